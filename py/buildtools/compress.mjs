// Packs a file with Zstandard, which Python has only from 3.14: node compress.mjs SOURCE TARGET
import { readFileSync, writeFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";

const [source, target] = process.argv.slice(2);
const params = { [constants.ZSTD_c_compressionLevel]: 19 };
const data = readFileSync(source);
// The decoder needs the size in the header.
writeFileSync(target, zstdCompressSync(data, { params, pledgedSrcSize: data.length }));

// Reading a clean card link without Python, as formats/handoff.py reads it. A browser test holds the two together.

import { crc32 } from "./crc32.js";
import { PLAIN_BYTES, plainCard, textOf } from "./plain.js";

/** An address, a fragment or the data alone, with no blank or escape that a mail program may have put in. */
const CLEAN = /^(?:https?:\/\/|#|v\d)[!-$&-~]*$/;
const DATA = /(?:^|[#?&](?:import|view)=)v(\d{1,3})\.([\w+/-]*)/i;
const CHECK_BYTES = 4;

/** @param {BlobPart[]} parts of one raw deflate stream */
async function inflate(...parts) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      if (size > PLAIN_BYTES) throw new RangeError("not a plain card");
      out.enqueue(chunk);
    },
  });
  const stream = new Blob(parts).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream.pipeThrough(limit)).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function shortJson(bytes) {
  const { dictionary, unfold } = await import("./short-form.js");
  // The browser takes no preset dictionary, so it goes in front of the stream, as a stored block.
  const size = dictionary.length;
  const header = Uint8Array.of(0, size, size >> 8, ~size, ~size >> 8);
  const text = (await inflate(header, dictionary, bytes.subarray(CHECK_BYTES))).subarray(size);
  if (crc32(text) !== new DataView(bytes.buffer).getUint32(0)) throw new RangeError("wrong checksum");
  return unfold(textOf(text));
}

/** @param {string} version @param {string} digits */
async function unpack(version, digits) {
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  const text = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  if (version === "1") return JSON.parse(textOf(await inflate(bytes)));
  return version === "2" ? JSON.parse(await shortJson(bytes)) : null;
}

/** The card in a link. Null for anything odd or damaged, which is Python's to read or explain. @param {string} text */
export async function cardInLink(text) {
  const link = text.replace(/^[ \r\n]+/, "").replace(/\r?\n$/, "");
  const found = link.length <= PLAIN_BYTES && CLEAN.test(link) && DATA.exec(link);
  return found ? plainCard(await unpack(found[1], found[2]).catch(() => null)) : null;
}

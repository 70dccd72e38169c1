// Downloads made by Python's workers, with their progress.

import { unzipSync } from "fflate";
import { decompress } from "./zstd.js";

/** @typedef {{path: string, size: number}} Download */
/** @typedef {Record<string, Uint8Array>} Tree files by their path */

const SITE = new URL("../", import.meta.url);
const REPORT_EVERY_MS = 100;
// The interpreter swaps the global one while Pyodide starts.
const { fetch } = globalThis;

/** @param {string} path from the site's root */
export const address = (path) => new URL(path, SITE).href;

/** The files in a bundle. @param {Uint8Array} bundle @returns {Promise<Tree>} */
export const unpack = async (bundle) => unzipSync(await decompress(bundle));

/** @param {Download} file @param {string} why */
const failure = (file, why) => new Error(`${file.path.split("/").pop()}: ${why}`);

/** The response, as soon as it starts. @param {Download} file @param {AbortSignal} [signal] */
async function open(file, signal) {
  const url = address(file.path);
  // A worker that started before the service worker did is not served by it, so it looks for itself.
  const response = await fetch(url, { signal })
    .catch(() => caches.match(url))
    .catch(() => undefined);
  if (!response) throw failure(file, "no connection");
  if (!response.ok) throw failure(file, `the server answered ${response.status}`);
  return response;
}

/** A set of files that the user waits for as one. */
export class Downloads {
  #received = 0;
  #reported = -Infinity;
  #wanted = new AbortController();

  /** @param {Download[]} files @param {(fraction: number) => void} onProgress */
  constructor(files, onProgress) {
    this.total = files.reduce((sum, file) => sum + file.size, 0);
    this.onProgress = onProgress;
  }

  /** @param {Download} file */
  async bytes(file) {
    return this.#read(file, await open(file, this.#wanted.signal));
  }

  /** The WebAssembly: as bytes, or as the response of the offline copy, which holds it unpacked. @param {Download} file */
  async wasm(file) {
    const response = await open(file, this.#wanted.signal);
    if (response.headers.get("Content-Type") !== "application/wasm") {
      return decompress(await this.#read(file, response));
    }
    this.#count(file.size);
    return response;
  }

  /** Ends the downloads that are still under way, and their reports. */
  stop() {
    this.#wanted.abort();
    this.onProgress = () => {};
  }

  /** @param {Download} file @param {Response} response */
  async #read(file, response) {
    const bytes = new Uint8Array(file.size);
    let size = 0;
    try {
      const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        bytes.set(part.value, size);
        size += part.value.length;
        this.#count(part.value.length);
      }
    } catch {
      size = -1;
    }
    if (size !== file.size) throw failure(file, "it came cut short or changed");
    return bytes;
  }

  /** @param {number} size */
  #count(size) {
    this.#received += size;
    if (this.#received === this.total || performance.now() - this.#reported > REPORT_EVERY_MS) {
      this.#reported = performance.now();
      this.onProgress(this.#received / this.total);
    }
  }
}

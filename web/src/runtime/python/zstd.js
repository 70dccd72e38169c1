// Unpacking Zstandard, by its reference decoder as WebAssembly: one in JavaScript would hold up Python's start.

import { ZSTDDecoder } from "zstddec";

const decoder = new ZSTDDecoder();
/** @type {Promise<void> | undefined} */
let ready;

/** Gets the decoder ready, for a caller that is waiting for its download anyway. */
export function prepare() {
  if (ready) return ready;
  // It fetches its own code from a data: address, which a content policy may forbid.
  const { fetch } = globalThis;
  globalThis.fetch = async (url) => {
    const text = atob(String(url).split(",")[1]);
    return new Response(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
  };
  ready = decoder.init();
  globalThis.fetch = fetch;
  return ready;
}

/** @param {Uint8Array} packed */
export async function decompress(packed) {
  await prepare();
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (decoder.decode(packed));
  if (!bytes.length) throw new Error("a download came damaged");
  return bytes;
}

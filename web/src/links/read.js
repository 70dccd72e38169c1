// Reading a clean card link without Python, as formats/handoff.py reads it. A browser test holds the two together.

import { PLAIN_BYTES, parseJson, plainCard } from "./plain.js";

/** An address, a fragment or the data alone, with no blank or escape that a mail program may have put in. */
const CLEAN = /^(?:https?:\/\/|#|v\d)[!-$&-~]*$/;
const DATA = /(?:^|[#?&](?:import|view)=)v(\d{1,3})\.([\w+/-]*)/i;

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

/** @param {string} version @param {string} digits */
async function unpack(version, digits) {
  const text = atob(digits.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  return version === "1" ? parseJson(await inflate(bytes)) : null;
}

/** The card in a link. Null for anything odd or damaged, which is Python's to read or explain. @param {string} text */
export async function cardInLink(text) {
  const link = text.replace(/^[ \r\n]+/, "").replace(/\r?\n$/, "");
  const found = link.length <= PLAIN_BYTES && CLEAN.test(link) && DATA.exec(link);
  return found ? plainCard(await unpack(found[1], found[2]).catch(() => null)) : null;
}

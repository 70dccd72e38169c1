// From what an element or a #view= address is given, to the card that it shows.
// A clean link or export of today's schema is only unwrapped, so a page of such cards never starts Python.
// All else, and every complaint, is Python's to work out.

import { isObject } from "../app/patches.js";
import { python } from "../runtime/python.js";
import { site } from "../runtime/site.js";
import { sendable } from "../runtime/window-card.js";

const LINK = /^\s*v\d+\.[\w-]{12,}\s*$|#.*(import|view)(=|%3D)/is;
const CLEAN_LINK = /(?:^|[#?](?:import|view)=)v1\.([\w-]+)$/;
// Well above any real card, and well below the limits that Python applies.
const PLAIN_BYTES = 256 * 1024;
const PLAIN_DEPTH = 16;

/** @param {unknown} value @returns {boolean} */
function isShallow(value, room = PLAIN_DEPTH) {
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.values(value).every((inner) => isShallow(inner, room - 1));
}

/** @param {any} value @returns {BridgeCard.CardRecord | null} */
function plainCard(value) {
  if (!isObject(value) || !isObject(value.card_data) || !isShallow(value)) return null;
  const { schema = site.schema, name, description = null, card_data } = value;
  const named = typeof name === "string" ? name.trim() : !card_data.metadata?.name;
  const current = schema === site.schema && [undefined, "1.0"].includes(card_data.schema_version);
  if (!named || !current || (description !== null && typeof description !== "string")) return null;
  return { name: typeof name === "string" ? name : null, description, card_data };
}

/** @param {string} data the part of a link after "v1." */
async function inflate(data) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      if (size > PLAIN_BYTES) throw new RangeError("not a plain card");
      out.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(stream.pipeThrough(limit)).arrayBuffer();
}

/** @param {unknown} input */
async function unwrap(input) {
  const data = typeof input === "string" && CLEAN_LINK.exec(input)?.[1];
  const bytes = data ? await inflate(data) : input;
  if (!(bytes instanceof ArrayBuffer) || bytes.byteLength > PLAIN_BYTES) return null;
  return plainCard(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
}

/** A copy of the card, if the input is plainly one. @param {unknown} input */
export function cardAtOnce(input) {
  try {
    const card = plainCard(input);
    return card && /** @type {BridgeCard.CardRecord} */ (JSON.parse(JSON.stringify(card)));
  } catch {
    return null;
  }
}

/** The card in anything that window.card reads. @param {unknown} given @returns {Promise<BridgeCard.CardRecord>} */
export async function readCard(given) {
  const input = await sendable(given);
  const plain = await unwrap(input).catch(() => null);
  if (plain) return plain;
  const { cards, diagnostics } = await python.call("convert.read", { input });
  if (!cards.length) throw new Error([diagnostics[0].message, diagnostics[0].hint].join(" ").trim());
  return cards[0];
}

/** A link holds its card, so it is never fetched. @param {string} src a link, or the address of a file */
export async function cardAt(src) {
  if (LINK.test(src)) return readCard(src.trim());
  const response = await fetch(src).catch(() => {
    throw new Error(`${src} could not be fetched. If it is on another site, that site must allow CORS.`);
  });
  if (!response.ok) throw new Error(`${src} could not be fetched: the server answered ${response.status}.`);
  return readCard(await response.blob());
}

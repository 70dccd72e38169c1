// Cards that need no reader: those already in today's schema, and far inside every limit.
// The card is exactly what formats/native.py gives. For anything else there is none, and Python is asked.

import { isObject } from "../app/patches.js";
import { site } from "../runtime/site.js";

/** Well above any real card, and well below the limits that Python applies. */
export const PLAIN_BYTES = 256 * 1024;
const PLAIN_DEPTH = 16;
const PLAIN_PATH = 200;
const HALF_A_PAIR = /\p{Surrogate}/u;
// Python's idea of blank differs from JavaScript's, but only in characters of these kinds.
const VISIBLE = /[^\s\p{Cc}]/u;

/** @param {unknown} value @returns {boolean} */
function isPlain(value, depth = 0, path = 0) {
  if (typeof value === "string") return !HALF_A_PAIR.test(value);
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if (typeof value !== "object" || value === null) return true;
  if (depth >= PLAIN_DEPTH || path > PLAIN_PATH) return false;
  return Object.entries(value).every(
    ([key, inner]) =>
      key.length <= PLAIN_PATH && isPlain(key) && isPlain(inner, depth + 1, path + key.length),
  );
}

/** @param {unknown} value an export or a record @returns {Required<BridgeCard.CardRecord> | null} */
export function plainCard(value) {
  if (!isObject(value) || !isObject(value.card_data) || !isPlain(value)) return null;
  const { schema = site.schema, description, card_data } = value;
  if (schema !== site.schema || ![undefined, "1.0"].includes(card_data.schema_version)) return null;
  const name =
    [value.name, card_data.metadata?.name].find((text) => text && typeof text === "string") ?? null;
  if (name !== null && !VISIBLE.test(name)) return null;
  return { name, description: typeof description === "string" ? description : null, card_data };
}

/** Throws unless the bytes are UTF-8. @param {AllowSharedBufferSource} bytes */
export function textOf(bytes) {
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
}

// Swaps one word for another, throughout a value.
import { isObject } from "../patches.js";

/** What is held under these names goes back to Python, or onto a card. */
const SENT_BACK = new Set(["key", "id", "values"]);

/** A word in a sentence, and not in a path or an ID. @param {string} word */
const pattern = (word) => new RegExp(`(?<![\\w./])${word}(?![\\w/]|\\.\\w)`, "g");

/** @param {any} value @param {[string, string][]} words @returns {any} */
export function reworded(value, words) {
  if (typeof value === "string")
    return words.reduce((text, [ours, hers]) => text.replace(pattern(ours), hers), value);
  if (Array.isArray(value)) return value.map((each) => reworded(each, words));
  if (!isObject(value) || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, SENT_BACK.has(key) ? each : reworded(each, words)]),
  );
}

/** @param {unknown} value @param {RegExp} word @returns {boolean} */
export function says(value, word) {
  if (typeof value === "string") return value.search(word) >= 0;
  return typeof value === "object" && value !== null && Object.values(value).some((each) => says(each, word));
}

/**
 * An answer may quote her, so a word that she has used herself, in `args`, is left as it is.
 * @param {unknown} value @param {unknown} args @param {Record<string, string>} local
 */
export function inLocalWords(value, args, local) {
  const words = Object.entries(local).filter(
    ([ours]) => says(value, pattern(ours)) && !says(args, pattern(ours)),
  );
  return words.length ? reworded(value, words) : value;
}

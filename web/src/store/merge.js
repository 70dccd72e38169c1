// Two changes to one JSON value, made into one. Two tabs' work, Undo and Bring back all rest on this.
import { child, fingerprint, isObject } from "../app/patches.js";
import { entryText, mergedText } from "./notes.js";

/** Lists whose items come and go one by one. Any other list is a single value. */
const BY_ITEM = new Set(["other_agreements", "files", "boards", "lines", "origins", "versions"]);
/** One tab's auction with another's cards would be no deal, nor one result with another's points a score. */
const WHOLE = new Set(["board", "lines[]", "outcome", "findings"]);

/** @typedef {{before?: any, after?: any}} Change */

/** @param {any[]} objects */
const keysOf = (...objects) => [...new Set(objects.flatMap((each) => Object.keys(each ?? {})))];

/** Of system notes. @param {any} value */
const isFile = (value) => ["name", "text"].every((key) => typeof child(value, key) === "string");

/** Equal as JSON, whatever the order of the keys. @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  // Plain loops, since whole cards are compared at every keystroke.
  for (const key in a) if (!same(a[key], Object.hasOwn(b, key) ? b[key] : undefined)) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/**
 * `theirs`, with what turned `base` into `mine` done to it too.
 * @param {any} base
 * @param {any} mine
 * @param {any} theirs
 * @param {boolean} [yielding] where both changed one value, theirs stands; otherwise mine does
 * @param {string} [name] the key that these values are under
 * @returns {any}
 */
export function merged(base, mine, theirs, yielding = false, name = "") {
  if (same(mine, base) || same(mine, theirs)) return theirs;
  if (same(theirs, base)) return mine;
  const given = [base, mine, theirs].filter((value) => value !== undefined);
  let result;
  if (!WHOLE.has(name) && given.every(isObject)) {
    const entries = keysOf(theirs, mine).map((key) => [
      key,
      merged(child(base, key), child(mine, key), child(theirs, key), yielding, key),
    ]);
    result = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    if (name === "files[]" && [mine, theirs].every(isFile))
      result.text = mergedText(isFile(base) ? base.text : "", mine.text, theirs.text, yielding);
    const files = name === "other_agreements[]" && child(result.notes, "files");
    if (Array.isArray(files) && files.every(isFile)) result.text = entryText(files);
  } else if (BY_ITEM.has(name) && given.every(Array.isArray)) {
    const before = identified(base);
    // Pairing can take a new line for an edited one, which is safe only where nothing of theirs is overwritten.
    const items = (/** @type {unknown[]} */ list) =>
      yielding ? paired(before, identified(list)) : identified(list);
    result = mergedItems(before, items(mine), items(theirs), yielding, `${name}[]`);
  } else {
    return yielding ? theirs : mine;
  }
  const removed = mine === undefined || theirs === undefined;
  return removed && !Object.keys(result).length ? undefined : result;
}

/** Like `merged`, for a record or a list's item: one that was both removed and changed stays, whole. @type {typeof merged} */
export function mergedItem(base, mine, theirs, yielding, name) {
  if (mine !== undefined && theirs !== undefined) return merged(base, mine, theirs, yielding, name);
  const left = mine ?? theirs;
  return same(left, base) ? undefined : left;
}

/**
 * An item is known by its `id`, and a file of notes by its name. A card is kept as it came, so its lines of free text get none, and are known by
 * their words. Twins are numbered.
 * @param {unknown[]} [items]
 */
function identified(items = []) {
  /** @type {Map<string, unknown>} */
  const found = new Map();
  for (const item of items) {
    let key = fingerprint(child(item, "id") ?? (isFile(item) ? child(item, "name") : [item]));
    while (found.has(key)) key += "+";
    found.set(key, item);
  }
  return found;
}

/** @typedef {Map<string, unknown>} Items */

/** A line with no id that stands where another has gone is that line, edited. @param {Items} base @param {Items} side @returns {Items} */
function paired(base, side) {
  const keys = [...base.keys()];
  let next = 0;
  return new Map(
    [...side].map(([key, item]) => {
      const gone = keys[next];
      const edited =
        !base.has(key) &&
        gone &&
        !side.has(gone) &&
        [item, base.get(gone)].every((one) => !child(one, "id") && !isFile(one));
      const known = edited ? gone : key;
      if (base.has(known)) next = keys.indexOf(known) + 1;
      return [known, item];
    }),
  );
}

/** @param {Items} base @param {Items} mine @param {Items} theirs @param {boolean} yielding @param {string} name */
function mergedItems(base, mine, theirs, yielding, name) {
  const among = (/** @type {Items} */ items, /** @type {Items} */ others) =>
    [...items.keys()].filter((key) => others.has(key));
  const reordered = !same(among(mine, base), among(base, mine));
  const [order, others] = (reordered ? [mine, theirs] : [theirs, mine]).map((items) => [...items.keys()]);
  others.forEach((key, at) => {
    if (!order.includes(key)) order.splice(order.indexOf(others[at - 1]) + 1, 0, key);
  });
  return order
    .map((key) => mergedItem(base.get(key), mine.get(key), theirs.get(key), yielding, name))
    .filter((item) => item !== undefined);
}

/** The two values without the parts that they share: all that `merged` needs of them. @param {any} before @param {any} after @returns {Change} */
export function changeOf(before, after) {
  if (!isObject(before) || !isObject(after)) return { before, after };
  const parts = keysOf(before, after)
    .filter((key) => !same(child(before, key), child(after, key)))
    .map((key) => {
      const [was, is] = [child(before, key), child(after, key)];
      return { key, ...(WHOLE.has(key) ? { before: was, after: is } : changeOf(was, is)) };
    });
  const side = (/** @type {keyof Change} */ name) =>
    Object.fromEntries(
      parts.filter((part) => part[name] !== undefined).map((part) => [part.key, part[name]]),
    );
  return { before: side("before"), after: side("after") };
}

/** Takes a change back, and leaves alone whatever has been changed since. @template T @param {T} now @param {Change} change @returns {T} */
export const undone = (now, { before, after }) => merged(after, before, now, true);

/** @template T @param {T} now @param {Change} change @returns {T} */
export const redone = (now, { before, after }) => merged(before, after, now, true);

// A backup is a bundle of cards, which any program that reads those can open. All else is under the key `bridgecard`.
import { isObject } from "../app/patches.js";
import { exportOf } from "../runtime/export.js";
import { site } from "../runtime/site.js";

/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {[KindName, any]} Entry a record, and its kind */
/** @typedef {typeof site.limits} Limits what our reader takes */

/** A file uses this share of each limit, which leaves room for what is around the records. */
const SHARE = 0.9;

/** @param {unknown} value @param {number} levels @param {number} letters @returns {boolean} */
function fits(value, levels, letters) {
  if (typeof value !== "object" || value === null) return letters >= 0;
  const room = (/** @type {string} */ key) => letters - (isObject(value) ? key.length : 0);
  return levels > 0 && Object.entries(value).every(([key, inner]) => fits(inner, levels - 1, room(key)));
}

/** A value that would break a limit once it is inside the file is written as text, which is read as well. @param {unknown} value @param {Limits} limits */
const packed = (value, { nesting, keyLength }) =>
  fits(value, Math.floor(nesting * SHARE), keyLength * SHARE) ? value : JSON.stringify(value);

/** @param {unknown} value @returns {any} */
function unpacked(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** @param {Entry} entry @param {Limits} limits */
function written([kind, record], limits) {
  if (kind !== "cards") return packed(record, limits);
  const { id, updated, name, description, card_data, ...rest } = record;
  const card = { ...exportOf(record), card_data: packed(card_data, limits) };
  return { ...card, id, updatedAt: updated, bridgecard: packed(rest, limits) };
}

/**
 * The text of each file: there are several only where one would be too large to read.
 * @param {Entry[]} entries
 * @param {Limits} [limits]
 */
export function backupTexts(entries, limits = site.limits) {
  /** @type {{lists: Record<string, unknown[]>, bytes: number, values: number, cards: number}[]} */
  const files = [];
  const measures = /** @type {const} */ (["bytes", "values", "cards"]);
  const measured = (/** @type {Entry} */ entry) => {
    const value = written(entry, limits);
    const text = JSON.stringify(value);
    // The reader counts these marks wherever they stand. Doubled, since it also limits the sum of all paths.
    const values = 2 * text.split(/[,[{]/).length;
    return { value, bytes: new Blob([text]).size, values, cards: Number(entry[0] === "cards") };
  };
  for (const entry of entries) {
    let size = measured(entry);
    // A huge card goes without its earlier versions, each as large; partner's changes are then asked about.
    if (measures.some((key) => size[key] > limits[key] * SHARE))
      size = measured([entry[0], { ...entry[1], versions: undefined }]);
    const last = files.at(-1);
    if (!last || measures.some((key) => last[key] + size[key] > limits[key] * SHARE))
      files.push({ lists: {}, bytes: 0, values: 0, cards: 0 });
    const file = files[files.length - 1];
    for (const key of measures) file[key] += size[key];
    file.lists[entry[0]] ??= [];
    file.lists[entry[0]].push(size.value);
  }
  const exportedAt = new Date().toISOString();
  return files.map(({ lists: { cards = [], ...others } }, at) =>
    JSON.stringify({
      schema: "bridge-classroom/cards@v1",
      exportedAt,
      cards,
      bridgecard: { version: 1, part: at + 1, parts: files.length, ...others },
    }),
  );
}

/** The records in a backup, not yet checked. @param {any} backup @param {KindName[]} kinds @returns {Entry[]} */
export function backupEntries({ cards, bridgecard }, kinds) {
  const cardRecord = (/** @type {any} */ card) => {
    if (!isObject(card)) return card;
    const { id, name, description, updatedAt: updated } = card;
    return {
      ...unpacked(card.bridgecard),
      id,
      name,
      description,
      updated,
      card_data: unpacked(card.card_data),
    };
  };
  return kinds.flatMap((kind) => {
    const values = [(kind === "cards" ? cards : bridgecard[kind]) ?? []].flat();
    return values.map(
      (value) => /** @type {Entry} */ ([kind, (kind === "cards" ? cardRecord : unpacked)(value)]),
    );
  });
}

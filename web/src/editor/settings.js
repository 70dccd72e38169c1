// A card's data by path. This follows ConventionCard in Python, and a browser test holds the two together.
import { child, isObject, patched } from "../app/patches.js";
import { learn } from "../meaning/lines.js";
import { isText, TABLES } from "../meaning/relations.js";
import { settle, withOwnCalls } from "../meaning/settling.js";
import { same } from "../store/merge.js";
import { asList, leftOut, pathIn, withSetting } from "./added.js";
import { CURRENT_PATH, FIELDS, FORM, normalise, PATHS } from "./form.js";

/** @typedef {import("./form.js").Value} Value */
/** @typedef {import("../app/cards.js").Card} Card */
/** @typedef {{path: string, keys: string[], value: unknown}} Leaf */

/** An edit leaves most of a card's objects as they were, so their leaves are remembered. @type {WeakMap<object, {path: string, leaves: Leaf[]}>} */
const walked = new WeakMap();

/** @param {Record<string, unknown>} node @param {string[]} keys @returns {Leaf[]} */
export function leavesOf(node, keys = []) {
  const path = JSON.stringify(keys);
  const known = walked.get(node);
  if (known?.path === path) return known.leaves;
  const leaves = Object.entries(node).flatMap(([key, value]) => {
    if (value === null || key.startsWith("_") || (!keys.length && FORM.notSettings.includes(key))) return [];
    const here = [...keys, key];
    if (isObject(value)) return leavesOf(value, here);
    return key === "skill_path" ? [] : [{ path: here.join("."), keys: here, value }];
  });
  walked.set(node, { path, leaves });
  return leaves;
}

/** Any value as text that a person can read. @param {unknown} value */
export function asText(value) {
  return typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "");
}

export class Settings {
  /** What is set and valid, by current path, and the conventions named, by ID. @type {Map<string, Value>} */
  stated = new Map();
  /** The words of each call that the pair has defined, by ID. @type {Map<string, string>} */
  ownCalls = new Map();
  /** What the card says, valid or not. @type {Map<string, unknown>} */
  written = new Map();
  /** @type {Leaf[]} */
  unknown = [];

  /** @param {Record<string, any>} data */
  constructor(data) {
    const agreements = child(data, PATHS.agreements);
    const added = (Array.isArray(agreements) ? agreements : []).flatMap((entry) => {
      const path = pathIn(entry);
      return path ? { path, keys: [PATHS.agreements], value: entry.setting.value } : [];
    });
    for (const leaf of [...leavesOf(data), ...added]) {
      const path = CURRENT_PATH.get(leaf.path);
      if (!path) {
        this.unknown.push(leaf);
        continue;
      }
      const value = normalise(FIELDS[path], leaf.value);
      if (typeof value === "string" && !value.trim()) this.stated.delete(path);
      else if (value !== undefined) this.stated.set(path, value);
      this.written.set(path, leaf.value);
    }
    /** What `other_agreements` holds besides settings, well formed or not. @type {unknown[]} */
    this.agreements = asList(agreements).filter((entry) => !pathIn(entry));
    this.names = asText(at(data, PATHS.names.split(".")));
    for (const entry of Array.isArray(agreements) ? agreements : []) {
      const [id, text] = [child(entry, "id"), child(entry, "text")];
      if (typeof id !== "string" || typeof text !== "string") continue;
      if (Object.hasOwn(TABLES.conventions, id)) this.stated.set(id, true);
      if (id.startsWith(TABLES.ownCalls)) this.ownCalls.set(id, text.replace(/^.*?: (?=.)/s, ""));
    }
    /** The meaning without the pair's own calls. */
    this.builtIn = settle(this.stated, misread(data, this.stated));
    /** What the card means, once its overlapping fields are settled. */
    this.values = this.ownCalls.size ? withOwnCalls(this.builtIn, this.ownCalls) : this.builtIn;
  }

  /** What the card means here, or else what it says that the field cannot hold. @param {string} path */
  shown(path) {
    return this.values.get(path) ?? (this.stated.has(path) ? undefined : this.written.get(path));
  }

  /** The setting, or its default. @param {string} path */
  get(path) {
    return this.values.get(path) ?? FIELDS[path].default;
  }

  /** Whether the card says anything here but "no". @param {string} path */
  says(path) {
    const written = this.shown(path);
    return written !== undefined && written !== false && written !== "";
  }

  /** A number with its plus or minus, such as "14+". @param {string} path */
  signed(path, value = this.shown(path)) {
    const signs = Object.entries(FIELDS[path].signs ?? {}).filter(([, other]) => this.get(other));
    const number = asText(value);
    return number && number + (signs[0]?.[0] ?? "");
  }
}

/** The paths of the texts whose reading the player has rejected. @param {Record<string, any>} data @param {Map<string, Value>} stated */
function misread(data, stated) {
  const stored = at(data, PATHS.verdicts.split("."));
  const verdicts = (Array.isArray(stored) ? stored : []).filter(isObject);
  const isRejected = (/** @type {string} */ path) => {
    const verdict = verdicts.find((entry) => entry.path === path && entry.text === stated.get(path));
    return verdict !== undefined && !verdict.right;
  };
  return verdicts.map(({ path }) => String(path)).filter((path) => isText(path) && isRejected(path));
}

/** @type {WeakMap<object, Settings>} */
let settled = new WeakMap();

/** @param {Card} card */
export function settingsOf({ card_data: data }) {
  const settings = settled.get(data) ?? new Settings(data);
  settled.set(data, settings);
  return settings;
}

/** Takes Python's readings of players' words. @param {import("../meaning/lines.js").Readings} readings @returns {boolean} whether a card may now mean something else */
export function takeReadings(readings) {
  const isNews = learn(readings);
  if (isNews) settled = new WeakMap();
  return isNews;
}

/** @param {unknown} data @param {string[]} keys @returns {unknown} */
function at(data, keys) {
  return keys.reduce(child, data);
}

/** Sets a value; whatever of another shape is in its way is kept aside. @param {Record<string, any>} data @param {string[]} keys @param {unknown} value */
function put(data, keys, value) {
  const inTheWay = keys
    .map((_, index) => keys.slice(0, index + 1))
    .map((place) => ({ path: place.join("."), value: at(data, place) ?? null }))
    .filter(({ value: there }, index) =>
      index < keys.length - 1
        ? there !== null && !isObject(there)
        : isObject(there) && !isObject(value) && Object.keys(there).length > 0,
    );
  const kept = { keys: [FORM.displaced], value: [data[FORM.displaced] ?? [], inTheWay].flat() };
  return patched(data, [{ keys, value }, ...(inTheWay.length ? [kept] : [])]);
}

/**
 * The card with each path set, or unset by null, in the place where the card already has it.
 * @template {Card} T
 * @param {T} card
 * @param {Record<string, unknown>} values
 * @returns {T}
 */
export function withValues(card, values) {
  const current = (/** @type {string} */ path) => CURRENT_PATH.get(path) ?? path;
  const leaves = leavesOf(card.card_data);
  const changes = new Map(Object.entries(values).map(([path, value]) => [current(path), value]));
  let data = card.card_data;
  const listed = child(data, PATHS.agreements);
  const given = changes.has(PATHS.agreements) ? changes.get(PATHS.agreements) : listed;
  const kept = leftOut(listed, given);
  const whole = [...asList(given), ...kept];
  let entries = whole;
  for (const [path, value] of [...changes].filter(([path]) => child(FIELDS, path)?.added)) {
    entries = withSetting(entries, path, value);
    changes.set(path, null);
  }
  if (kept.length || !same(entries, whole)) changes.set(PATHS.agreements, entries.length ? entries : null);
  // Removals go first, since a value may be moving to a place that one of them frees.
  for (const [path, value] of [...changes].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null))) {
    const places = leaves.filter((leaf) => current(leaf.path) === path).map((leaf) => ({ keys: leaf.keys }));
    const place = places.at(-1) ?? { keys: path.split(".") };
    data = patched(data, places.slice(0, -1));
    if (value !== null) data = put(data, place.keys, value);
    else if (places.length || !CURRENT_PATH.has(path)) data = patched(data, [place]);
  }
  return { ...card, card_data: data };
}

// A card's data by path. This follows ConventionCard in Python, and a browser test holds the two together.
import { child, isObject, patched } from "../app/patches.js";
import { CURRENT_PATH, FIELDS, FORM, PATHS } from "./form.js";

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

/** @param {import("./form.js").Field} field @param {unknown} value @returns {Value | undefined} */
function normalise({ kind, low = 0, high = 0, spellings }, value) {
  if (kind === "bool") return typeof value === "boolean" ? value : undefined;
  if (kind === "text") return typeof value === "string" ? value : undefined;
  const whole = typeof value === "number" && Number.isInteger(value);
  if (kind === "int") return whole && value >= low && value <= high ? value : undefined;
  if (!whole && typeof value !== "string") return undefined;
  return child(spellings, String(value).trim().replace(/[ -]/g, "_").toLowerCase());
}

/** Any value as text that a person can read. @param {unknown} value */
export function asText(value) {
  return typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "");
}

export class Settings {
  /** What is set and valid, by current path. @type {Map<string, Value>} */
  values = new Map();
  /** What the card says, valid or not. @type {Map<string, unknown>} */
  written = new Map();
  /** @type {Leaf[]} */
  unknown = [];

  /** @param {Record<string, any>} data */
  constructor(data) {
    for (const leaf of leavesOf(data)) {
      const path = CURRENT_PATH.get(leaf.path);
      if (!path) {
        this.unknown.push(leaf);
        continue;
      }
      const value = normalise(FIELDS[path], leaf.value);
      if (typeof value === "string" && !value.trim()) this.values.delete(path);
      else if (value !== undefined) this.values.set(path, value);
      this.written.set(path, leaf.value);
    }
    const agreements = at(data, PATHS.agreements.split("."));
    /** The entries of `other_agreements`, well formed or not. @type {unknown[]} */
    this.agreements = Array.isArray(agreements) ? agreements : [agreements ?? []].flat();
    this.names = asText(at(data, PATHS.names.split(".")));
  }

  /** The setting, or its default. @param {string} path */
  get(path) {
    return this.values.get(path) ?? FIELDS[path].default;
  }

  /** Whether the card says anything here but "no". @param {string} path */
  says(path) {
    const written = this.values.get(path) ?? this.written.get(path);
    return written !== undefined && written !== false && written !== "";
  }

  /** A number with its plus or minus, such as "14+". @param {string} path */
  signed(path) {
    const signs = Object.entries(FIELDS[path].signs ?? {}).filter(([, other]) => this.get(other));
    const number = asText(this.values.get(path) ?? this.written.get(path));
    return number && number + (signs[0]?.[0] ?? "");
  }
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

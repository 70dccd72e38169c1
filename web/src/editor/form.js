// What the build knows about cards (py/buildtools/form.py), so that one shows before Python is up.
import data from "../../generated/form.json";
import { child } from "../app/patches.js";

/** @typedef {boolean | number | string} Value */
/**
 * @typedef {object} Field
 * @property {string} label
 * @property {"bool" | "int" | "text" | "enum"} kind
 * @property {number} [low]
 * @property {number} [high]
 * @property {[string, string][]} [options] each stored value with its words
 * @property {Record<string, string>} [spellings] options by their folded spellings
 * @property {Value} [default]
 * @property {string[]} [conventions]
 * @property {string[]} [older]
 * @property {Record<string, string>} [signs] the fields that put a plus or minus after this number
 * @property {string[]} [cards] for a lead, the words for each card of the holding
 * @property {string} [help]
 * @property {boolean} [added] it is stored in `other_agreements`
 */
/**
 * @typedef {object} Control
 * @property {"tick" | "choice" | "option" | "number" | "range" | "text" | "lead"} kind
 * @property {string[]} paths
 * @property {number} level
 * @property {string} [words]
 * @property {string} [after]
 * @property {string[]} [labels] a choice's words, one for each path
 * @property {string} [holding]
 * @property {boolean} [menu]
 * @property {boolean} [small]
 */
/**
 * @typedef {object} Line
 * @property {Control[]} controls
 * @property {string[]} paths
 * @property {string} [words]
 * @property {string} [heading]
 * @property {number} [parent] the index of the line whose details these are
 * @property {boolean} [folded]
 * @property {boolean} [signs]
 */
/** @typedef {{id: string, title: string, lines: Line[]}} Section */
/**
 * @typedef {object} Convention
 * @property {string} id
 * @property {string} name
 * @property {number} [level]
 * @property {string} [summary]
 * @property {string} [section]
 * @property {string[]} [names] what else people call it
 * @property {string[]} [fields]
 * @property {boolean} [own] a call that the pair has defined
 */
/**
 * @typedef {object} Form
 * @property {Record<string, Field>} fields
 * @property {Section[]} sections
 * @property {Convention[]} conventions
 * @property {{filler: string[], same: Record<string, string[]>, phrases: Record<string, string[]>, ranges: Record<string, number[]>}} find see spec/find.toml
 * @property {string[]} notSettings top-level keys that hold no settings
 * @property {string} displaced the key for unknown values that stood in a setting's way
 * @property {{prefix: string, version: number, wordings: string}} added how the IDs of our own entries start
 * @property {Record<string, string>} suits symbols by their letters
 * @property {{names: string, agreements: string, system: string, verdicts: string}} paths
 */

export const FORM = /** @type {Form} */ (/** @type {unknown} */ (data));
export const { fields: FIELDS, sections: SECTIONS, paths: PATHS } = FORM;
/** It also holds the agreements and settings that have no field. */
export const LAST_SECTION = SECTIONS[SECTIONS.length - 1];
export const CONVENTIONS = new Map(FORM.conventions.map((convention) => [convention.id, convention]));

/** The current path of a field, by that or an older one. */
export const CURRENT_PATH = new Map(
  Object.entries(FIELDS).flatMap(([path, field]) => [path, ...(field.older ?? [])].map((old) => [old, path])),
);

/** The line that each field stands on. */
export const LINE_OF = new Map(
  SECTIONS.flatMap((section) => section.lines.flatMap((line) => line.paths.map((path) => [path, line]))),
);

/** The section that shows a path, whether or not it is a field. @param {string} path */
export function sectionOf(path) {
  const line = LINE_OF.get(path);
  return SECTIONS.find(({ lines }) => line && lines.includes(line)) ?? LAST_SECTION;
}

/** @param {string[]} paths */
export function conventionsOf(paths) {
  const ids = new Set(paths.flatMap((path) => FIELDS[path].conventions ?? []));
  return [...ids].flatMap((id) => CONVENTIONS.get(id) ?? []);
}

/** The words for a field's value. @param {string} path @param {Value} value */
export function wordsFor(path, value) {
  return FIELDS[path].options?.find(([option]) => option === value)?.[1] ?? String(value);
}

/** The value as this field means it, if it can hold it. @param {Field} field @param {unknown} value @returns {Value | undefined} */
export function normalise({ kind, low = 0, high = 0, spellings }, value) {
  if (kind === "bool") return typeof value === "boolean" ? value : undefined;
  if (kind === "text") return typeof value === "string" ? value : undefined;
  const whole = typeof value === "number" && Number.isInteger(value);
  if (kind === "int") return whole && value >= low && value <= high ? value : undefined;
  if (!whole && typeof value !== "string") return undefined;
  return child(spellings, String(value).trim().replace(/[ -]/g, "_").toLowerCase());
}

// Says what else an edit changed, since details and other lines may be out of sight.
import { TABLES } from "../meaning/relations.js";
import { FIELDS, LINE_OF, wordsFor } from "./form.js";

/** @typedef {import("./settings.js").Settings} Settings */

const NAMED_AT_MOST = 8;
const END_OF_LABEL = /( range)?[:,]? minimum( HCP)?$/;

/** The two ends of the range that a setting belongs to. @param {string} path */
const endsOf = (path) => Object.entries(TABLES.ranges).find((range) => range.includes(path));
const nameOfRange = (/** @type {string[]} */ [low]) => FIELDS[low].label.replace(END_OF_LABEL, "");

/** The ends of the ranges that an edit to something else emptied. @param {string[]} edited @param {Settings} before @param {Settings} after */
export function emptied(edited, before, after) {
  return Object.entries(TABLES.ranges)
    .filter((ends) => ends.some((end) => before.written.has(end)))
    .filter((ends) => !ends.some((end) => edited.includes(end) || after.values.has(end)))
    .flat();
}

/** A change in words, or nothing for one that only tidies up. @param {string} path @param {Settings} settings */
function inWords(path, { values }) {
  const { label, kind, cards } = FIELDS[path];
  const value = values.get(path);
  if (kind === "bool") return `${label} ${value ? "on" : "off"}`;
  const ends = endsOf(path);
  const [low, high] = ends?.map((end) => values.get(end)) ?? [];
  if (ends) return low ? `${nameOfRange(ends)} ${high ? `${low}–${high}` : `${low}+`}` : "";
  if (value === undefined) return "";
  // Each two-bid has a line called Description.
  const line = label.match(/^(.+): describe$/)?.[1] ?? LINE_OF.get(path)?.words ?? label;
  if (kind === "text") return `${line} “${value}”`;
  return `${label}: ${cards?.[Number(value) - 1] ?? wordsFor(path, value)}`;
}

/** A sentence, or nothing. @param {string[]} paths see `emptied` */
export function nowEmpty(paths) {
  const names = paths.filter((path) => path in TABLES.ranges).map((low) => nameOfRange([low]));
  return names.length ? `These ranges no longer fit, and were emptied: ${names.join("; ")}.` : "";
}

/** A sentence, or nothing. @param {string[]} edited @param {Settings} before @param {Settings} after */
export function alsoChanged(edited, before, after) {
  const tapped = edited.flatMap(
    (path) => LINE_OF.get(path)?.controls.find(({ paths }) => paths.includes(path))?.paths ?? [],
  );
  const changed = Object.keys(FIELDS).filter(
    (path) =>
      (before.values.get(path) || false) !== (after.values.get(path) || false) && !tapped.includes(path),
  );
  const said = [...new Set(changed.map((path) => inWords(path, after)))].filter(Boolean);
  const rest = said.length > NAMED_AT_MOST ? "; and more, which Undo takes back with the rest" : "";
  return said.length ? `Changed to match: ${said.slice(0, NAMED_AT_MOST).join("; ")}${rest}.` : "";
}

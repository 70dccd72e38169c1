// Says what else an edit changed, since details and other lines may be out of sight.
import { TABLES } from "../meaning/relations.js";
import { FIELDS, LINE_OF, wordsFor } from "./form.js";

/** @typedef {import("./settings.js").Settings} Settings */

const NAMED_AT_MOST = 8;
const END_OF_LABEL = /( range)?[:,]? minimum( HCP)?$/;

/** A change in words, or nothing for one that only tidies up. @param {string} path @param {Settings} settings */
function inWords(path, { values }) {
  const { label, kind, cards } = FIELDS[path];
  const value = values.get(path);
  if (kind === "bool") return `${label} ${value ? "on" : "off"}`;
  const ends = Object.entries(TABLES.ranges).find((range) => range.includes(path));
  const [low, high] = ends?.map((end) => values.get(end)) ?? [];
  if (ends)
    return low
      ? `${FIELDS[ends[0]].label.replace(END_OF_LABEL, "")} ${high ? `${low}–${high}` : `${low}+`}`
      : "";
  if (value === undefined) return "";
  if (kind === "text") return `${LINE_OF.get(path)?.words ?? label} “${value}”`;
  return `${label}: ${cards?.[Number(value) - 1] ?? wordsFor(path, value)}`;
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

// Says what an edit changed away from the line that the player is looking at.
import { FIELDS, LINE_OF, sectionOf, wordsFor } from "./form.js";

/** @typedef {import("./settings.js").Settings} Settings */

const NAMED_AT_MOST = 4;

/** A line and its details are seen together. @param {string} path */
function mainLine(path) {
  const line = LINE_OF.get(path);
  return sectionOf(path).lines[line?.parent ?? -1] ?? line;
}

/** @param {string} path @param {import("./form.js").Value | undefined} value */
function inWords(path, value) {
  const { label, kind, cards } = FIELDS[path];
  if (kind === "bool") return `${label} ${value ? "on" : "off"}`;
  return `${label}: ${value === undefined ? "not set" : (cards?.[Number(value) - 1] ?? wordsFor(path, value))}`;
}

/** A sentence, or nothing. @param {string[]} edited @param {Settings} before @param {Settings} after */
export function alsoChanged(edited, before, after) {
  const seen = edited.map(mainLine);
  const changed = Object.keys(FIELDS).filter(
    (path) =>
      (before.values.get(path) || false) !== (after.values.get(path) || false) &&
      FIELDS[path].kind !== "text" &&
      !seen.includes(mainLine(path)),
  );
  if (!changed.length) return "";
  const named = changed.slice(0, NAMED_AT_MOST).map((path) => inWords(path, after.values.get(path)));
  const rest = changed.length - named.length;
  return `Changed to match: ${named.join("; ")}${rest ? `; and ${rest} more` : ""}.`;
}

// How an added field is stored: as an entry of `other_agreements`. This follows card/added.py.
import { child } from "../app/patches.js";
import { FIELDS, FORM, normalise, wordsFor } from "./form.js";

const { prefix, version } = FORM.added;

/** The path of the setting that an entry holds, if it is sound and of our version. @param {unknown} entry @returns {string | undefined} */
export function pathIn(entry) {
  const [id, setting] = [child(entry, "id"), child(entry, "setting")];
  if (typeof id !== "string" || !id.startsWith(prefix) || typeof child(entry, "text") !== "string") return;
  const path = id.slice(prefix.length);
  const isSound = child(setting, "version") === version && (child(setting, "value") ?? null) !== null;
  return isSound && child(FIELDS, path)?.added ? path : undefined;
}

/** `other_agreements`, well formed or not. @param {unknown} entries @returns {any[]} */
export const asList = (entries) => [entries ?? []].flat();

/** @param {string} path @param {unknown} value */
function entryFor(path, value) {
  const { label, kind } = FIELDS[path];
  const meant = normalise(FIELDS[path], value);
  const words = typeof meant === "boolean" ? (meant ? "yes" : "no") : wordsFor(path, meant ?? "?");
  const text = label + (kind === "int" && label.includes(":") ? " " : ": ") + words;
  return { id: prefix + path, section: path.split(".")[0], text, setting: { version, value } };
}

/** An entry keeps its place in the list, and any further keys. @param {any[]} entries @param {string} path @param {unknown} value */
export function withSetting(entries, path, value) {
  const last = entries.map(pathIn).lastIndexOf(path);
  const made = value === null || value === "" ? [] : [{ ...entries[last], ...entryFor(path, value) }];
  if (last < 0) return [...entries, ...made];
  return entries.flatMap((entry, place) => (place === last ? made : pathIn(entry) === path ? [] : [entry]));
}

/** The settings in one list that another lacks. They are changed by path, so a new list keeps them. @param {unknown} old @param {unknown} given */
export function leftOut(old, given) {
  const paths = new Set([undefined, ...asList(given).map(pathIn)]);
  return asList(old).filter((entry) => !paths.has(pathIn(entry)));
}

// The notes on a card, as notes/stored.py keeps them, so that typing is saved without waiting for Python.
// A browser test holds the two together.
import { child } from "../app/patches.js";
import { PATHS } from "../editor/form.js";
import { settingsOf, withValues } from "../editor/settings.js";
import { TABLES } from "../meaning/relations.js";
import { entryText } from "../store/notes.js";

/** @typedef {import("../app/cards.js").Card} Card */
/** @typedef {Py.FileOfNotes} NotesFile */

const VERSION = 1;
/** @type {Record<NotesFile["format"], string>} */
export const FORMAT_NAMES = {
  bml: "BML",
  markdown: "markdown",
  bboalert: "BBOalert",
  bss: "Full Disclosure",
};

const isNotes = (/** @type {unknown} */ entry) => child(entry, "id") === TABLES.systemNotes;
const entryOn = (/** @type {Card} */ card) => settingsOf(card).agreements.find(isNotes);
const isFile = (/** @type {unknown} */ file) =>
  ["name", "format", "text"].every((key) => typeof child(file, key) === "string") &&
  Object.hasOwn(FORMAT_NAMES, child(file, "format"));

/** Null where the card has notes that are damaged, or from a later release. @param {Card} card @returns {NotesFile[] | null} */
export function filesOn(card) {
  const entry = entryOn(card);
  if (!entry) return [];
  const notes = child(entry, "notes");
  const files = child(notes, "files");
  return child(notes, "version") === VERSION && Array.isArray(files) && files.every(isFile) ? files : null;
}

/** The card with these notes and no others. @param {Card} card @param {NotesFile[]} files @returns {Card} */
export function withFiles(card, files) {
  const entry = {
    id: TABLES.systemNotes,
    section: "other_conventions",
    text: entryText(files),
    notes: { version: VERSION, files },
  };
  const { agreements } = settingsOf(card);
  const at = agreements.findIndex(isNotes);
  const entries = agreements.filter((other) => !isNotes(other));
  if (files.length) entries.splice(at < 0 ? entries.length : at, 0, entry);
  return withValues(card, { [PATHS.agreements]: entries.length ? entries : null });
}

/** Each added file takes the place of one of the same name. @param {NotesFile[]} files @param {NotesFile[]} added */
export function joined(files, added) {
  return [...new Map([...files, ...added].map((file) => [file.name, file])).values()];
}

/** All that Python needs in order to read them. @param {NotesFile[]} files */
export function notesAlone(files) {
  return withFiles({ card_data: {} }, files);
}

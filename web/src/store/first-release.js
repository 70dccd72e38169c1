// The first release kept the table and practice under a few keys of their own. They become records. This runs at
// every start, since a tab of that release may write them again.
import { child, isObject, patched } from "../app/patches.js";
import { preferences, tabMemory } from "../app/preferences.js";
import { setAside } from "./damage.js";
import { LOOSE } from "./database.js";
import { fresh, newId, salvage } from "./kinds.js";
import { merged } from "./merge.js";

/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {[KindName, unknown][]} Records */

/** @param {unknown} content @param {object} known */
const record = (content, known) => (isObject(content) ? fresh({ ...content, ...known }) : content);
/** Each is dated a moment before the next, to keep their order. @param {number} later how many come after it */
const dated = (later) => ({ updated: new Date(Date.now() - 1 - later).toISOString() });

/** @param {any} game @param {object} known */
function gameRecord(game, known) {
  // Only a deal that the table dealt, or one constructed with no name, has none of these.
  const dealt = game?.noteOpen === undefined && !game?.board?.title && !game?.board?.contract;
  return record(game, { line: game?.id, dealt, begun: true, ...known });
}

/** @param {any} lesson @param {string} id @param {number} later */
function lessonRecord(lesson, id, later) {
  const numbered = (/** @type {unknown} */ board, /** @type {number} */ at) =>
    isObject(board) ? { ...board, id: `${at}.${board.deal}` } : board;
  const boards = Array.isArray(lesson?.boards) ? lesson.boards.map(numbered) : lesson?.boards;
  return record(lesson, { id, boards, ...dated(later) });
}

/** By key: the kind that it mostly holds, the part that must be an object, and its records. @type {Record<string, [KindName, string, (stored: any) => Records]>} */
const KEYS = {
  "table.options": ["options", "", (options) => [["options", record(options, { id: "table" })]]],
  "table.sheet": [
    "sheets",
    "",
    (sheet) => ["rubber", "duplicate"].map((id) => ["sheets", fresh({ id, lines: sheet[id] })]),
  ],
  "table.seating": [
    "games",
    "",
    ({ game, before, dealt }) => [
      ["games", gameRecord(before, dated(1))],
      ["games", gameRecord(game, { before: before?.id, ...dated(0) })],
      ["options", fresh({ id: "table", dealt })],
    ],
  ],
  "practice.lessons": [
    "lessons",
    "items",
    ({ items }) =>
      Object.keys(items).map((id, at, ids) => ["lessons", lessonRecord(items[id], id, ids.length - at)]),
  ],
  // All cards shared these, so they are no one card's.
  "practice.tally": [
    "tallies",
    "items",
    ({ items }) =>
      Object.keys(items).map((topic) => ["tallies", record(items[topic], { id: newId(), card: "", topic })]),
  ],
};

/** @param {import("./keeper.js").Keeper} keeper */
export async function migrate(keeper) {
  const { db } = keeper;
  const keys = Object.keys(KEYS);
  const [marks, edits] = [preferences.get("practice.lesson"), tabMemory.get("unsaved")];
  const found = await Promise.all(keys.map((key) => db.get(LOOSE, key)));
  if (!marks && !edits && found.every((value) => value === undefined)) return;
  /** @type {KindName[]} */
  const damagedKinds = [];
  await db.change(async (transaction) => {
    /** @param {KindName} kind @param {unknown} value */
    async function putAside(kind, value) {
      await setAside(transaction, kind, value);
      damagedKinds.push(kind);
    }
    /** @param {KindName} kind @param {any} value */
    async function keep(kind, value) {
      const { record, damaged } = salvage(kind, value);
      if (damaged) await putAside(kind, value);
      if (!record) return;
      // Parts that were missing must not overrule those of a record that is here already.
      const given = damaged ? record : value;
      const there = await transaction.get(kind, record.id);
      await transaction.set(kind, record.id, merged(undefined, given, there, damaged));
    }
    for (const [key, [kind, part, recordsOf]] of Object.entries(KEYS)) {
      const stored = await transaction.get(LOOSE, key);
      if (stored === undefined) continue;
      if (isObject(part ? child(stored, part) : stored))
        for (const each of recordsOf(stored)) await keep(...each);
      else await putAside(kind, stored);
      await transaction.set(LOOSE, key, undefined);
    }
    if (marks) await keep("marks", fresh({ id: marks.key, at: marks.at, marks: marks.marks }));
    // Edits that the reload for this release cut off.
    for (const [id, patches] of edits ?? []) {
      const card =
        (await transaction.get("cards", id)) ?? [preferences.get("copy")].find((copy) => copy?.id === id);
      if (card) await transaction.set("cards", id, patched(card, patches));
    }
  });
  preferences.set("practice.lesson", null);
  tabMemory.set("unsaved", null);
  for (const kind of damagedKinds) keeper.report(kind, "damaged");
}

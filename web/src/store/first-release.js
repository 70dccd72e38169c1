// The first release kept the table and practice under a few keys of their own. They become records. A tab of that
// release may still be open, so the keys stay for a while, and what changes in them is carried over at each start.
import { child, isObject, patched } from "../app/patches.js";
import { preferences, tabMemory } from "../app/preferences.js";
import { isOld } from "./bin.js";
import { asText, damagedRecord } from "./damage.js";
import { LOOSE } from "./database.js";
import { fresh, salvage } from "./kinds.js";
import { same } from "./merge.js";

/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {[KindName, any][]} Records */
/** The keys as they last were, in JSON. @typedef {import("./kinds.js").Kept & {text: string}} Seen */

const SEEN = "first-release";
const MARKS = "practice.lesson";
const KEYS = ["table.options", "table.sheet", "table.seating", "practice.lessons", "practice.tally"];

/** What is not even an object is passed on, to be set aside. @param {unknown} content @param {object} known */
const record = (content, known) => (isObject(content) ? { ...content, ...known } : content);

/** @param {any} game @param {string} [before] */
function gameRecord(game, before) {
  // Only a deal that the table dealt, or one constructed with no name, has none of these.
  const dealt = game?.noteOpen === undefined && !game?.board?.title && !game?.board?.contract;
  return record(game, { line: game?.id, dealt, begun: true, before });
}

/** @param {any} lesson @param {string} id */
function lessonRecord(lesson, id) {
  const named = (/** @type {any} */ board, /** @type {number} */ at, /** @type {any[]} */ all) => {
    const twins = all.slice(0, at).filter((other) => other?.deal === board?.deal).length;
    return record(board, { id: `${twins}.${board?.deal}` });
  };
  return record(lesson, {
    id,
    boards: Array.isArray(lesson?.boards) ? lesson.boards.map(named) : lesson?.boards,
  });
}

/** The records that the keys stand for, the oldest first. @param {Record<string, any>} keys @returns {Records} */
function recordsOf(keys) {
  const [options, sheet, seating, lessons, tally] = KEYS.map((key) => keys[key]);
  /** @type {(kind: KindName, stored: unknown, parts: unknown, make: (part: any, key: string) => unknown) => Records} */
  const each = (kind, stored, parts, make) =>
    isObject(parts) ? Object.keys(parts).map((key) => [kind, make(parts[key], key)]) : [[kind, stored]];
  const sheets = isObject(sheet) && { rubber: sheet.rubber, duplicate: sheet.duplicate };
  const games = isObject(seating) && { before: seating.before, game: seating.game };
  /** @type {Records} */
  const all = [
    ["options", record(options ?? (seating && {}), { id: "table", dealt: child(seating, "dealt") })],
    ...each("sheets", sheet, sheets, (lines, id) => ({ id, lines })),
    ...each("games", seating, games, (game, key) =>
      gameRecord(game, key === "game" ? seating.before?.id : undefined),
    ),
    ...each("lessons", lessons, child(lessons, "items"), lessonRecord),
    // All cards shared these, so they are no one card's.
    ...each("tallies", tally, child(tally, "items"), (counts, topic) =>
      record(counts, { id: topic, card: "", topic }),
    ),
    ["marks", keys[MARKS] && { id: keys[MARKS].key, at: keys[MARKS].at, marks: keys[MARKS].marks }],
  ];
  return all.filter(([, value]) => value !== undefined);
}

/** @typedef {Record<KindName, import("./shelf.js").Shelf<any>>} Shelves */

/** @param {import("./keeper.js").Keeper} keeper @param {Shelves} shelves @param {Records} earlier @param {Records} latest */
function carryOver(keeper, shelves, earlier, latest) {
  latest.forEach(([kind, value], at) => {
    if (earlier.some((other) => same(other, [kind, value]))) return;
    const { record, damaged } = salvage(kind, value);
    if (damaged) {
      shelves.damaged.put(damagedRecord(kind, value));
      keeper.report(kind, "damaged");
    }
    if (!record) return;
    const before = earlier.find((other) => other[0] === kind && other[1]?.id === record.id)?.[1];
    // Each is dated a moment before the next, to keep their order.
    const updated = new Date(Date.now() - latest.length + at).toISOString();
    shelves[kind].carry(salvage(kind, before).record, { ...record, updated });
  });
}

/** Edits to cards that the reload for this release cut off. @param {import("./keeper.js").Keeper} keeper @param {Shelves} shelves */
async function finishEdits({ db }, shelves) {
  for (const [id, patches] of tabMemory.get("unsaved") ?? []) {
    const { record: stored } = salvage("cards", await db.get("cards", id));
    const card = stored ?? [preferences.get("copy")].find((copy) => copy?.id === id);
    if (card) shelves.cards.carry(stored, patched(card, patches));
  }
  tabMemory.set("unsaved", null);
}

/** With no room to store them, the records are still shown, and are in a backup. @param {import("./keeper.js").Keeper} keeper @param {Shelves} shelves */
export async function migrate(keeper, shelves) {
  const { db } = keeper;
  await finishEdits(keeper, shelves);
  const [stored, ...values] = await Promise.all([
    db.get("migrated", SEEN),
    ...KEYS.map((key) => db.get(LOOSE, key)),
  ]);
  const found = [...KEYS.map((key, at) => [key, values[at]]), [MARKS, preferences.get(MARKS) ?? undefined]];
  const keys = Object.fromEntries(
    found.filter(([, value]) => value !== undefined).map(([key, value]) => [key, JSON.parse(asText(value))]),
  );
  /** @type {Seen | undefined} */
  const seen = shelves.migrated.held(SEEN) ?? salvage("migrated", stored).record;
  const earlier = JSON.parse(seen?.text ?? "{}");
  if (!same(keys, earlier)) {
    keeper.together(() => {
      carryOver(keeper, shelves, recordsOf(earlier), recordsOf(keys));
      shelves.migrated.carry(seen, fresh({ id: SEEN, text: JSON.stringify(keys) }));
    });
  } else if (seen && !shelves.migrated.unsaved && isOld(seen)) {
    await db.change((transaction) =>
      Promise.all([
        transaction.set("migrated", SEEN, undefined),
        ...KEYS.map((key) => transaction.set(LOOSE, key, undefined)),
      ]),
    );
    preferences.set(MARKS, null);
  }
}

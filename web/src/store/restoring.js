// Records from a backup, put beside what is here. Nothing here is overwritten, and restoring twice adds nothing.
import { contentOf } from "../app/content.js";
import { fingerprint } from "../app/patches.js";
import { damagedRecord } from "./damage.js";
import { salvage } from "./kinds.js";
import { merged, same } from "./merge.js";

/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {import("./store.js").Store} Store */

/** All but what was removed. Cards come before the tallies and sessions that name them. @type {KindName[]} */
export const BACKED_UP = [
  "cards",
  "lessons",
  "marks",
  "results",
  "tallies",
  "deals",
  "sheets",
  "sessions",
  "biddings",
  "games",
  "options",
  "places",
  "damaged",
];

/** Of these, one that has changed since is restored beside it. Each gives what makes two of them the same. @type {Partial<Record<KindName, (record: any) => unknown>>} */
const CONTENT = {
  cards: contentOf,
  deals: ({ name, board }) => [name, board],
  lessons: ({ title, card, opponents, boards }) => [title, card, opponents, boards],
};

class Restoring {
  /** @type {Partial<Record<KindName, any[]>>} */
  added = {};
  /** How many were here already. */
  had = 0;
  damaged = 0;
  /** Score sheets that wait among the removed things, since those here have other scores. */
  waiting = 0;
  /** The card here that stands for one of the backup's. @type {Map<string, string>} */
  #cardIds = new Map();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {KindName} kind @param {unknown[]} values */
  async take(kind, values) {
    /** @type {import("./shelf.js").Shelf<any>} */
    const shelf = this.#store[kind];
    const here = await shelf.all();
    const content = CONTENT[kind];
    const twins = new Map(content && here.map((record) => [fingerprint(content(record)), record.id]));
    const added = [];
    for (const value of values) {
      const { record, damaged } = salvage(kind, value);
      if (damaged) this.#store.damaged.put(damagedRecord(kind, value));
      this.damaged += Number(damaged);
      if (!record) continue;
      const print = content && fingerprint(content(record));
      const twin = print && twins.get(print);
      const there = shelf.held(record.id);
      if (twin && !there && kind === "cards") this.#cardIds.set(`card:${record.id}`, `card:${twin}`);
      const next = twin ? undefined : this.#beside(kind, record, there, print);
      // A copy that was restored before may have been edited since.
      if (next && !(print && shelf.held(next.id))) added.push(next);
      else this.had++;
    }
    shelf.put(...added);
    this.added[kind] = added;
  }

  /** What to store for a record, given the one of its id that is here. @param {KindName} kind @param {any} record @param {any} there @param {string} [print] */
  #beside(kind, record, there, print) {
    if (kind === "sessions") return this.#session(record, there);
    if (!there)
      return kind === "tallies" ? { ...record, card: this.#cardIds.get(record.card) ?? record.card } : record;
    if (print) return { ...record, id: `${record.id}~${print}` };
    if (kind === "places" || kind === "results") return undefined;
    // Python merges two copies of a set, when it is next opened.
    if (kind === "biddings")
      return [there.state, ...there.restored].includes(record.state)
        ? undefined
        : { ...there, restored: [...there.restored, record.state] };
    if (kind === "sheets") return this.#sheet(record, there);
    if (kind === "marks") {
      const marks = merged(undefined, record.marks, there.marks, true);
      const places = Object.keys({ ...record.tries, ...there.tries });
      const both = places.map((place) => [place, { ...record.tries?.[place], ...there.tries?.[place] }]);
      const tries = both.length ? Object.fromEntries(both) : there.tries;
      return same([marks, tries], [there.marks, there.tries]) && there.link
        ? undefined
        : { ...record, marks, tries };
    }
    // The table stores its options unasked, so those of a new browser are no choice of hers.
    if (kind === "options") {
      const usual = salvage(kind, { id: record.id }).record;
      const options = merged(usual, record, there, true);
      return same(options, there) ? undefined : options;
    }
    return (kind === "tallies" ? record.deals > there.deals : record.updated > there.updated)
      ? record
      : undefined;
  }

  /** One that is here gains the boards that it lacks, and those that it has not finished. @param {any} session @param {any} there */
  #session(session, there) {
    if (!there) return { ...session, cardId: this.#cardIds.get(session.cardId) ?? session.cardId };
    /** @type {Map<string, any>} */
    const boards = new Map(there.boards.map((/** @type {any} */ each) => [each.id, each]));
    for (const each of session.boards)
      if (!boards.has(each.id) || (each.outcome && !boards.get(each.id).outcome)) boards.set(each.id, each);
    const whole = { ...there, boards: [...boards.values()] };
    return same(whole, there) ? undefined : whole;
  }

  /** Two rubbers' scores make no one rubber, so she decides. @param {any} sheet @param {any} there */
  #sheet(sheet, there) {
    const within = (/** @type {any} */ some, /** @type {any} */ all) =>
      some.lines.every((/** @type {unknown} */ line, /** @type {number} */ at) => same(line, all.lines[at]));
    if (within(sheet, there)) return undefined;
    if (within(there, sheet)) return sheet;
    const change = { id: sheet.id, before: { lines: sheet.lines }, after: { lines: [] } };
    const title = `The ${sheet.id} scores of a backup`;
    this.#store.bin.keep({ id: fingerprint(change), kind: "sheets", changes: [change], title, alone: true });
    this.waiting++;
    return undefined;
  }
}

/** @param {Store} store @param {import("./backup-file.js").Entry[]} entries */
export async function restoreEntries(store, entries) {
  const restoring = new Restoring(store);
  for (const kind of BACKED_UP) {
    const values = entries.filter((entry) => entry[0] === kind).map(([, value]) => value);
    await restoring.take(kind, values);
  }
  await store.keeper.settled();
  return restoring;
}

// Records from a backup, put beside what is here. Nothing here is overwritten, and restoring twice adds nothing.
import { fingerprint } from "../app/patches.js";
import { damagedRecord } from "./damage.js";
import { salvage } from "./kinds.js";
import { REJOINING } from "./rejoining.js";

/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {import("./store.js").Store} Store */

export const BACKED_UP = /** @type {KindName[]} */ (Object.keys(REJOINING));

class Restoring {
  /** @type {Partial<Record<KindName, any[]>>} */
  added = {};
  /** How many were here already. */
  had = 0;
  damaged = 0;
  /** Score sheets that wait among the removed things, since those here have other scores. */
  waiting = 0;
  /** @type {Map<string, string>} */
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
    const { content, arriving, meeting } = REJOINING[kind] ?? {};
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
      const next = twin
        ? undefined
        : there
          ? meeting?.(record, there, this)
          : (arriving?.(record, this) ?? record);
      // A copy that was restored before may have been edited since.
      if (next && !(print && shelf.held(next.id))) added.push(next);
      else this.had++;
    }
    shelf.put(...added);
    this.added[kind] = added;
  }

  /** The card here that stands for one of the backup's. @param {string} id */
  cardFor(id) {
    return this.#cardIds.get(id) ?? id;
  }

  /** Among the removed things, for her to decide. @param {Parameters<Store["bin"]["keep"]>[0]} removal */
  setAside(removal) {
    this.#store.bin.keep(removal);
    this.waiting++;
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

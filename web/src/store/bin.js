// Whatever a visitor removes or resets can be brought back for a month, from any tab.
import { fresh, KINDS, newId } from "./kinds.js";
import { changeOf, same, undone } from "./merge.js";

/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {import("./merge.js").Change & {id: string}} RecordChange with no `after`, the whole record went */
/** @typedef {import("./kinds.js").Kept & {title: string, kind: KindName, changes: RecordChange[]}} Removal */
/** @typedef {import("./shelf.js").Shelf<any>} AnyShelf */

export const DAYS_KEPT = 30;

export class Bin {
  #shelves;

  /** @param {Record<KindName, AnyShelf>} shelves */
  constructor(shelves) {
    this.#shelves = shelves;
    /** @type {import("./shelf.js").Shelf<Removal>} */
    this.shelf = shelves.removed;
  }

  /** Removes whole records. @param {AnyShelf} shelf @param {string[]} ids @param {string} title */
  remove(shelf, ids, title) {
    const changes = ids.map((id) => ({ id, before: shelf.held(id) })).filter(({ before }) => before);
    const removal = this.keep(shelf.kind, changes, title);
    shelf.erase(...ids);
    return removal;
  }

  /** A change that takes something from a record. @template {import("./kinds.js").Kept} T @param {import("./shelf.js").Shelf<T>} shelf @param {string} id @param {Partial<T>} parts @param {string} title */
  takeOut(shelf, id, parts, title) {
    const before = shelf.held(id);
    const after = { ...before, ...parts };
    const changes = before && !same(before, after) ? [{ id, ...changeOf(before, after) }] : [];
    const removal = this.keep(shelf.kind, changes, title);
    shelf.change(id, parts);
    return removal;
  }

  /** @param {KindName} kind @param {RecordChange[]} changes @param {string} title @param {string} [id] */
  keep(kind, changes, title, id = newId()) {
    /** @type {Removal} */
    const removal = fresh({ id, title, kind, changes });
    if (changes.length) this.shelf.put(removal);
    return removal;
  }

  /** What has been done since is kept too. Rejects with the reason if it cannot be. @param {string} id a removal's */
  async bringBack(id) {
    const { kind, changes = [] } = this.shelf.held(id) ?? {};
    if (!kind) return;
    const shelf = this.#shelves[kind];
    await shelf.all();
    if (!this.shelf.held(id)) return;
    if (changes.some((change) => change.after && !shelf.held(change.id)))
      throw new Error(`Its ${KINDS[kind].noun} has been deleted. Bring that back first.`);
    for (const change of changes) {
      const there = shelf.held(change.id);
      if (change.after) shelf.replace(undone(there, change));
      else if (!there) shelf.put(change.before);
      else if (!same(there, change.before)) shelf.put({ ...change.before, id: newId() });
    }
    this.shelf.erase(id);
  }

  async emptyOld() {
    const oldest = new Date(Date.now() - DAYS_KEPT * 24 * 60 * 60 * 1000).toISOString();
    const old = (await this.shelf.all()).filter(({ updated }) => updated < oldest);
    this.shelf.erase(...old.map(({ id }) => id));
  }
}

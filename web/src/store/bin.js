// Whatever a visitor removes or resets can be brought back for a month, from any tab.
import { fresh, KINDS, newId } from "./kinds.js";
import { changeOf, merged, same, undone } from "./merge.js";

/** @typedef {import("./kinds.js").Kept} Kept */
/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {import("./merge.js").Change & {id: string}} RecordChange with no `after`, the whole record went */
/**
 * `alone`: it does not mix with what has been put in its place, as two rubbers' scores make no one rubber.
 * `along`: a change to a record of another kind, which is taken back with it if that record is still there.
 * @typedef {Kept & {title: string, kind: KindName, changes: RecordChange[], alone?: boolean, along?: RecordChange & {kind: KindName}}} Removal
 */
/** @typedef {{kind: KindName, id: string, parts: object}} Along */
/** @typedef {{alone?: boolean, along?: Along}} How */
/** @typedef {import("./shelf.js").Shelf<any>} AnyShelf */

export const DAYS_KEPT = 30;
const DISPLACED = "What had taken the place of: ";

/** @param {Kept} record */
export const isOld = ({ updated }) => Date.now() - Date.parse(updated) > DAYS_KEPT * 24 * 60 * 60 * 1000;

export class Bin {
  #keeper;
  #shelves;

  /** @param {import("./keeper.js").Keeper} keeper @param {Record<KindName, AnyShelf>} shelves */
  constructor(keeper, shelves) {
    this.#keeper = keeper;
    this.#shelves = shelves;
    /** @type {import("./shelf.js").Shelf<Removal>} */
    this.shelf = shelves.removed;
  }

  /** Removes whole records. @param {AnyShelf} shelf @param {string[]} ids @param {string} title */
  remove(shelf, ids, title) {
    const changes = ids.map((id) => ({ id, before: shelf.held(id) })).filter(({ before }) => before);
    return this.#keeper.together(() => {
      const removal = this.keep({ kind: shelf.kind, changes, title });
      shelf.erase(...ids);
      return removal;
    });
  }

  /**
   * A change that takes something from a record.
   * @template {Kept} T
   * @param {import("./shelf.js").Shelf<T>} shelf
   * @param {string} id
   * @param {Partial<T>} parts
   * @param {string} title
   * @param {How} [how]
   */
  takeOut(shelf, id, parts, title, { alone, along } = {}) {
    const before = shelf.held(id);
    const after = { ...before, ...parts };
    const changes = before && !same(before, after) ? [{ id, ...changeOf(before, after) }] : [];
    const other = along && this.#shelves[along.kind].held(along.id);
    const also = other && {
      kind: along.kind,
      id: along.id,
      ...changeOf(other, { ...other, ...along.parts }),
    };
    return this.#keeper.together(() => {
      const removal = this.keep({ kind: shelf.kind, changes, title, alone, along: also });
      shelf.change(id, parts);
      if (along) this.#shelves[along.kind].change(along.id, along.parts);
      return removal;
    });
  }

  /** @param {Omit<Removal, keyof Kept> & {id?: string}} content @returns {Removal} */
  keep(content) {
    const removal = fresh(content);
    if (content.changes.length) this.shelf.put(removal);
    return removal;
  }

  /** What has been done since stays, or goes into the bin in turn. Rejects with the reason if it cannot be. @param {string} id a removal's */
  async bringBack(id) {
    const kind = this.shelf.held(id)?.kind;
    if (!kind) return;
    const shelf = this.#shelves[kind];
    const { along } = this.shelf.held(id) ?? {};
    await Promise.all([shelf.all(), along && this.#shelves[along.kind].read(along.id)]);
    const removal = this.shelf.held(id);
    if (!removal) return;
    if (removal.changes.some((change) => change.after && !shelf.held(change.id)))
      throw new Error(`Its ${KINDS[kind].noun} has been deleted. Bring that back first.`);
    this.#keeper.together(() => {
      for (const change of removal.changes) {
        if (change.after) this.#putPartBack(shelf, removal, change);
        else putBack(shelf, change.before);
      }
      this.shelf.erase(id);
    });
  }

  /** @param {AnyShelf} shelf @param {Removal} removal @param {RecordChange} change */
  #putPartBack(shelf, { title, alone, along: also }, change) {
    const there = shelf.held(change.id);
    const back = alone ? { ...there, ...change.before } : merged(change.after, change.before, there);
    const other = also && this.#shelves[also.kind].held(also.id);
    /** @type {Along | undefined} */
    const along = other && { kind: also.kind, id: also.id, parts: merged(also.after, also.before, other) };
    if (same(back, undone(there, change))) {
      if (along) this.#shelves[along.kind].replace(along.parts);
      return shelf.replace(back);
    }
    const swapped = title.startsWith(DISPLACED) ? title.slice(DISPLACED.length) : DISPLACED + title;
    this.takeOut(shelf, change.id, back, swapped, { alone, along });
  }

  async emptyOld() {
    this.shelf.erase(...(await this.shelf.all()).filter(isOld).map(({ id }) => id));
  }
}

/** @param {AnyShelf} shelf @param {Kept} record */
function putBack(shelf, record) {
  const there = shelf.held(record.id);
  // A lesson's marks are found by its link, so there is one record of them.
  if (!there || shelf.kind === "marks") shelf.put(merged(undefined, record, there));
  else if (!same(there, record)) shelf.put({ ...record, id: newId() });
}

// What the shelves share: the order of their work in the database, and word of how it went.
import { KINDS } from "./kinds.js";

/** @typedef {import("./kinds.js").KindName} KindName */
/** @typedef {{kind: KindName, fault: "damaged" | "unreadable"}} Fault */

/** Before a reload, and on going out of sight, since a tablet may then drop the tab unwarned. @param {() => void} leave */
export function whenLeaving(leave) {
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

export class Keeper {
  /** Why the latest changes are in this page only. @type {"full" | "refused" | null} */
  trouble = null;
  /** @type {import("./shelf.js").Shelf<any>[]} */
  shelves = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<(fault?: Fault) => void>} */
  #listeners = new Set();

  /** @type {object | undefined} */
  #jointLot;

  /** @param {import("./database.js").Database} db */
  constructor(db) {
    this.db = db;
    whenLeaving(() => {
      for (const shelf of this.shelves) shelf.noteUnsaved();
    });
    // A tablet does not wake a tab for other tabs' messages.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) for (const shelf of this.shelves) shelf.refresh();
    });
  }

  /** Whether closing the page would lose something that matters. */
  get atRisk() {
    return (
      Boolean(this.trouble) && this.shelves.some(({ unsaved, kind }) => unsaved && !("minor" in KINDS[kind]))
    );
  }

  /** Calls back after each try at saving, and for each record that could not be used. @param {(fault?: Fault) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Changes that have one lot are stored together or not at all. */
  get lot() {
    return this.#jointLot ?? {};
  }

  get isJoint() {
    return Boolean(this.#jointLot);
  }

  /** Puts the changes that `work` makes, on any shelves, into one lot. @template T @param {() => T} work */
  together(work) {
    const outer = this.#jointLot;
    this.#jointLot ??= {};
    try {
      return work();
    } finally {
      this.#jointLot = outer;
    }
  }

  /** Waits for the work so far, and says whether every change is stored. */
  async settled() {
    await this.#queue;
    return !this.trouble;
  }

  save() {
    this.inTurn(async () => {
      /** @type {unknown} */
      let failure;
      for (const lot of new Set(this.shelves.flatMap((shelf) => shelf.lots))) {
        try {
          const written = await this.db.change((transaction) =>
            Promise.all(this.shelves.map((shelf) => shelf.write(transaction, lot))),
          );
          for (const finish of written) finish();
        } catch (error) {
          failure = error;
        }
      }
      const full = failure instanceof DOMException && failure.name === "QuotaExceededError";
      this.trouble = full ? "full" : failure || !(await this.db.lasting()) ? "refused" : null;
      this.#announce();
    });
  }

  /** @param {KindName} kind @param {Fault["fault"]} fault */
  report(kind, fault) {
    this.#announce({ kind, fault });
  }

  /** @param {Fault} [fault] */
  #announce(fault) {
    for (const listener of [...this.#listeners]) listener(fault);
  }
}

// The records of one kind. A change shows at once, and is merged into the stored record inside one transaction,
// so two tabs never overwrite each other. What cannot be stored stays here, and is tried again.
import { tabMemory } from "../app/preferences.js";
import { setAside } from "./damage.js";
import { KINDS, now, salvage } from "./kinds.js";
import { mergedItem, same } from "./merge.js";

/** @template {import("./kinds.js").Kept} T */
export class Shelf {
  /** @type {Map<string, T>} */
  #records = new Map();
  /**
   * For each changed record: what it was when last stored, and what was `sent` to be stored since, with no answer yet.
   * @type {Map<string, {base?: T, sent?: T, lot: object}>}
   */
  #unsaved = new Map();
  /** @type {T[] | undefined} */
  #sorted;
  /** @type {Promise<void> | undefined} */
  #listed;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #keeper;
  #channel;
  #yielding;

  /** @param {import("./kinds.js").KindName} kind @param {import("./keeper.js").Keeper} keeper */
  constructor(kind, keeper) {
    this.kind = kind;
    this.#keeper = keeper;
    this.#yielding = "yielding" in KINDS[kind];
    this.#channel = new BroadcastChannel(`bridgecard.${kind}`);
    this.#channel.onmessage = ({ data }) => keeper.inTurn(() => this.#read(data));
    // Changes that a reload cut off on their way to the database.
    for (const [id, { base, sent, held }] of tabMemory.get(`unsaved.${kind}`) ?? []) {
      this.#hold(id, held);
      this.#unsaved.set(id, { base, sent, lot: keeper.lot });
    }
  }

  get unsaved() {
    return this.#unsaved.size > 0;
  }

  /** Those that have been read so far, the last changed first. */
  get list() {
    this.#sorted ??= [...this.#records.values()].sort((a, b) =>
      (a.updated === b.updated ? a.id < b.id : a.updated < b.updated) ? 1 : -1,
    );
    return [...this.#sorted];
  }

  /** Calls back after any change, here or in another tab. @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async all() {
    this.#listed ??= this.#keeper.inTurn(() => this.#readAll());
    await this.#listed;
    return this.list;
  }

  /** @param {string} id */
  async get(id) {
    if (!this.#records.has(id)) await this.read(id);
    return this.held(id);
  }

  /** A record that has been read. Treat it as immutable. @param {string} id */
  held(id) {
    return this.#records.get(id);
  }

  /** @param {string} id */
  read(id) {
    return this.#keeper.inTurn(() => this.#read([id]));
  }

  /** Holds a copy from elsewhere, until the record has been read. @param {T} record */
  presume(record) {
    if (!this.#unsaved.has(record.id)) this.#hold(record.id, record);
  }

  /** Catches up, for a tab that may have slept through another's messages. */
  refresh() {
    return this.#keeper.inTurn(() =>
      this.#listed ? this.#readAll() : this.#read([...this.#records.keys()]),
    );
  }

  /** Keeps whole records. @param {T[]} records */
  put(...records) {
    // Filled out as they will be when read, so that reading one back is not taken for another tab's change.
    const filled = records.map((given) => ({ given, ...salvage(this.kind, given) }));
    this.#set(filled.map(({ given, record, damaged }) => [given.id, damaged ? given : record]));
  }

  /** Makes a change that was made elsewhere, from `base` to `record`, to whatever is stored. @param {T | undefined} base @param {T} record */
  carry(base, record) {
    if (this.#unsaved.has(record.id)) return;
    this.#hold(record.id, base);
    this.put(record);
  }

  /** Changes some parts of a record that has been read. @param {string} id @param {Partial<T>} parts */
  change(id, parts) {
    const record = this.held(id);
    if (record) this.replace({ ...record, ...parts });
  }

  /** @param {T} record */
  replace(record) {
    if (!same(record, this.held(record.id))) this.put({ ...record, updated: now() });
  }

  /** For good. What a visitor removes goes through `Bin`. @param {string[]} ids */
  erase(...ids) {
    this.#set(ids.map((id) => [id, undefined]));
  }

  /** Notes what is unsaved, in case the page is reloaded. */
  noteUnsaved() {
    const changes = [...this.#unsaved].map(([id, { base, sent }]) => [
      id,
      { base, sent, held: this.held(id) },
    ]);
    tabMemory.set(`unsaved.${this.kind}`, changes.length ? changes : null);
  }

  get lots() {
    return [...this.#unsaved.values()].map(({ lot }) => lot);
  }

  /**
   * Writes this shelf's part of a lot, for the keeper.
   * @param {import("./database.js").Transaction} transaction
   * @param {object} lot
   * @returns {Promise<() => void>} to be called once the transaction is done
   */
  async write(transaction, lot) {
    const ids = [...this.#unsaved].filter(([, change]) => change.lot === lot).map(([id]) => id);
    const writeOne = async (/** @type {string} */ id) => {
      const theirs = await this.#sound(transaction, id);
      const [base, sent] = [this.#baseOf(id, theirs), this.held(id)];
      Object.assign(this.#unsaved.get(id) ?? {}, { base, sent });
      const stored = mergedItem(base, sent, theirs, this.#yielding);
      await transaction.set(this.kind, id, stored);
      return { id, sent, stored };
    };
    const written = await Promise.all(ids.map(writeOne));
    return () => {
      if (!written.length) return;
      const news = written.map(({ id, sent, stored }) => {
        if (this.held(id) === sent) this.#unsaved.delete(id);
        else Object.assign(this.#unsaved.get(id) ?? {}, { base: sent, sent: undefined });
        return this.#take(id, stored);
      });
      if (!this.unsaved) this.noteUnsaved();
      this.#channel.postMessage(ids);
      if (news.includes(true)) this.#announce();
    };
  }

  /** A reload can come between a write and its answer. @param {string} id @param {T | undefined} stored */
  #baseOf(id, stored) {
    const { base, sent } = this.#unsaved.get(id) ?? {};
    return sent && same(sent, stored) ? sent : base;
  }

  /** @param {[string, T | undefined][]} entries */
  #set(entries) {
    if (!entries.length) return;
    const { lot, isJoint } = this.#keeper;
    for (const [id, record] of entries) {
      const earlier = this.#unsaved.get(id);
      // A further edit waits with the rest of its lot. Erasing does not, since it may be what makes room.
      const stays = earlier && record && !isJoint;
      this.#unsaved.set(id, { base: this.held(id), ...earlier, lot: stays ? earlier.lot : lot });
      this.#hold(id, record);
    }
    this.#keeper.save();
    this.#announce();
  }

  async #readAll() {
    const ids = await this.#keeper.db.ids(this.kind).catch(() => {
      this.#listed = undefined;
      this.#keeper.report(this.kind, "unreadable");
      return [];
    });
    await this.#read([...new Set([...ids, ...this.#records.keys()])]);
  }

  /** @param {string[]} ids */
  async #read(ids) {
    const { db } = this.#keeper;
    const readOne = async (/** @type {string} */ id) => {
      const { record, damaged } = salvage(this.kind, await db.get(this.kind, id));
      // With no room to set it aside, it stays where it is.
      if (damaged) await db.change((transaction) => this.#sound(transaction, id)).catch(() => {});
      return record;
    };
    // One by one, since the browser may be unable to read one of them at all.
    const results = await Promise.allSettled(ids.map(readOne));
    const news = results.map(
      (result, at) => result.status === "fulfilled" && this.#take(ids[at], result.value),
    );
    if (results.some(({ status }) => status === "rejected")) this.#keeper.report(this.kind, "unreadable");
    if (news.includes(true)) this.#announce();
  }

  /** The stored record; a damaged one is set aside, and what is left of it takes its place. @param {import("./database.js").Transaction} transaction @param {string} id */
  async #sound(transaction, id) {
    const stored = await transaction.get(this.kind, id);
    const { record, damaged } = salvage(this.kind, stored);
    if (damaged) {
      await setAside(transaction, this.kind, stored);
      await transaction.set(this.kind, id, record);
      this.#keeper.report(this.kind, "damaged");
    }
    return record;
  }

  /** Takes a record from storage, with this tab's unsaved changes on top. Says whether that was news. @param {string} id @param {T | undefined} stored */
  #take(id, stored) {
    const [unsaved, held] = [this.#unsaved.get(id), this.held(id)];
    const record = unsaved ? mergedItem(this.#baseOf(id, stored), held, stored, this.#yielding) : stored;
    if (unsaved) Object.assign(unsaved, { base: stored, sent: undefined });
    // An equal record is not swapped in, so that screens can tell a change by identity.
    if (same(record, held)) return false;
    this.#hold(id, record);
    return true;
  }

  /** @param {string} id @param {T | undefined} record */
  #hold(id, record) {
    this.#sorted = undefined;
    if (record) this.#records.set(id, record);
    else this.#records.delete(id);
  }

  #announce() {
    for (const listener of [...this.#listeners]) listener();
  }
}

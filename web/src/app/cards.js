// The visitor's cards and the one that is open. Every change is saved at once, as patches made to the
// stored record inside one transaction, so two tabs never overwrite each other.
import { contentOf } from "./content.js";
import { History } from "./history.js";
import { patched } from "./patches.js";
import { preferences, tabMemory } from "./preferences.js";

export { titleOf } from "./content.js";

/** @typedef {import("./patches.js").Patch} Patch */
/** @typedef {{name?: string | null, description?: string | null, card_data: Record<string, any>}} Card */
/**
 * @typedef {object} CardRecord
 * @property {1} version
 * @property {string} id
 * @property {string | null} name
 * @property {string | null} description
 * @property {Record<string, any>} card_data
 * @property {string} created
 * @property {string} updated
 * @property {string[]} origins fingerprints of the links that it came from
 */

const now = () => new Date().toISOString();

/** @param {Card} card @param {Partial<CardRecord>} [known] @returns {CardRecord} */
export function newRecord(card, known = {}) {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
  return { version: 1, id, ...contentOf(card), created: now(), updated: now(), origins: [], ...known };
}

export class CardStore {
  /** The open card. Treat it as immutable. @type {CardRecord | null} */
  current;
  /** Why the latest changes are in this page only. @type {"full" | "refused" | null} */
  trouble = null;

  #db;
  /** @type {Map<string, CardRecord>} */
  #records = new Map();
  /** @type {Promise<void> | undefined} */
  #listed;
  /** Changes not stored yet, by card; an empty list stands for a new card. @type {Map<string, Patch[]>} */
  #unsaved = new Map();
  /** @type {Map<string, History>} */
  #histories = new Map();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** Storage work runs in order. @type {Promise<unknown>} */
  #queue;
  #channel = new BroadcastChannel("bridgecard.cards");

  /** @param {import("./database.js").Database} db */
  constructor(db) {
    this.#db = db;
    // A copy of the last open card lets it show, and be edited, before the database has opened.
    const id = tabMemory.get("open") ?? preferences.get("open");
    const copy = preferences.get("copy");
    this.current = copy?.card_data && copy.id === id ? copy : null;
    if (this.current) this.#records.set(this.current.id, this.current);
    // Edits that a reload cut off on their way to the database.
    this.#unsaved = new Map(tabMemory.get("unsaved") ?? []);
    if (this.current) this.#keep(this.current);
    this.#queue = this.ready = this.#start(id);
    if (this.#unsaved.size) this.#save();
    this.#channel.onmessage = ({ data }) => this.#inTurn(() => this.#reload(data));
  }

  /** @param {string | null} id */
  async #start(id) {
    if (!(await this.#db.lasting())) this.trouble = "refused";
    const stored = id ? await this.#db.get("cards", id).catch(() => undefined) : undefined;
    if (stored) this.#keep(stored);
    if (!this.current || this.current.id === id) {
      if (id && !stored && !this.#unsaved.has(id)) this.#records.delete(id);
      this.current = this.#records.get(id ?? "") ?? null;
    }
    this.#announce();
  }

  /** Calls back after any change to any card, here or in another tab. @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Every card, the last changed first. */
  async all() {
    this.#listed ??= this.#inTurn(async () => {
      for (const record of await this.#db.getAll("cards")) this.#keep(record);
    });
    await this.#listed;
    return [...this.#records.values()].sort((a, b) =>
      a.updated < b.updated ? 1 : a.updated > b.updated ? -1 : 0,
    );
  }

  /** @param {string} id @returns {Promise<CardRecord | undefined>} */
  async get(id) {
    await this.ready;
    if (!this.#records.has(id)) await this.#inTurn(() => this.#reload([id]));
    return this.#records.get(id);
  }

  /** @param {string | null} id */
  async open(id) {
    this.#setOpen((id && (await this.get(id))) || null);
  }

  /** @param {Card} card @param {{open?: boolean}} [options] */
  async add(card, { open = true } = {}) {
    const record = newRecord(card);
    await this.insert([record], { open });
    return record;
  }

  /** Stores whole records: new ones, or one that was deleted. @param {CardRecord[]} records */
  async insert(records, { open = false } = {}) {
    await this.ready;
    for (const record of records) this.#records.set(record.id, record);
    if (open && records.length) this.#setOpen(records[0]);
    await this.#inTurn(async () => {
      try {
        await this.#db.putAll("cards", records);
        this.#channel.postMessage(records.map((record) => record.id));
      } catch (error) {
        for (const { id } of records) this.#unsaved.set(id, this.#unsaved.get(id) ?? []);
        this.#failed(error);
      }
    });
    this.#announce();
  }

  /** @param {string} id */
  async remove(id) {
    await this.#inTurn(() => this.#db.delete("cards", id));
    this.#forget(id);
    this.#channel.postMessage([id]);
    this.#announce();
  }

  /**
   * Gives a card new content, as one step that can be undone.
   * @param {Card} card
   * @param {{id?: string, run?: string}} [options] `id`: a card got from this store, by default the open one
   */
  change(card, { id = this.current?.id, run } = {}) {
    const before = id && this.#records.get(id);
    if (before) this.patch(id, this.history(id).record(contentOf(before), contentOf(card), run));
  }

  /** @param {string} id */
  history(id) {
    const history = this.#histories.get(id) ?? new History();
    this.#histories.set(id, history);
    return history;
  }

  undo(id = this.current?.id) {
    if (id) this.patch(id, this.history(id).undo());
  }

  redo(id = this.current?.id) {
    if (id) this.patch(id, this.history(id).redo());
  }

  /** Changes a record outside its undo history. @param {string} id @param {Patch[]} patches */
  patch(id, patches) {
    const record = this.#records.get(id);
    if (!record || !patches.length) return;
    const stamped = [...patches, { keys: ["updated"], value: now() }];
    this.#unsaved.set(id, [...(this.#unsaved.get(id) ?? []), ...stamped]);
    tabMemory.set("unsaved", [...this.#unsaved]);
    this.#hold(patched(record, stamped));
    this.#announce();
    this.#save();
  }

  /** Resolves when every change so far has been stored, or has failed to be. */
  async saved() {
    await this.#queue;
  }

  #save() {
    this.#inTurn(async () => {
      const before = this.trouble;
      for (const [id, patches] of [...this.#unsaved]) {
        try {
          await this.#store(id, patches);
        } catch (error) {
          this.#failed(error);
        }
      }
      if (!this.#unsaved.size && (await this.#db.lasting())) this.trouble = null;
      tabMemory.set("unsaved", this.#unsaved.size ? [...this.#unsaved] : null);
      if (this.trouble !== before) this.#announce();
    });
  }

  /** @param {string} id @param {Patch[]} patches */
  async #store(id, patches) {
    // A card that another tab has just deleted comes back, rather than the edit being lost.
    const ours = this.#records.get(id) ?? (await this.#db.get("cards", id));
    const stored = ours && (await this.#db.update("cards", id, (theirs) => patched(theirs ?? ours, patches)));
    const later = this.#unsaved.get(id)?.slice(patches.length) ?? [];
    if (later.length) this.#unsaved.set(id, later);
    else this.#unsaved.delete(id);
    const held = this.#records.get(id);
    if (stored) this.#keep(stored);
    // The stored record may have held another tab's change that we had not heard of.
    if (this.#records.get(id) !== held) this.#announce();
    if (stored && id === this.current?.id) this.#remember();
    this.#channel.postMessage([id]);
  }

  /** @param {string[]} ids */
  async #reload(ids) {
    const stored = await Promise.all(ids.map((id) => this.#db.get("cards", id)));
    ids.forEach((id, index) => {
      if (stored[index]) this.#keep(stored[index]);
      else if (!this.#unsaved.has(id)) this.#forget(id);
    });
    this.#announce();
  }

  /** Takes a record from storage, with this tab's unsaved changes on top. @param {CardRecord} stored */
  #keep(stored) {
    const record = patched(stored, this.#unsaved.get(stored.id) ?? []);
    const held = this.#records.get(record.id);
    // An equal record is not swapped in, so that screens can tell a change by identity.
    if (!held || JSON.stringify(held) !== JSON.stringify(record)) this.#hold(record);
  }

  /** @param {CardRecord} record */
  #hold(record) {
    this.#records.set(record.id, record);
    if (record.id === this.current?.id) this.current = record;
  }

  /** @param {string} id */
  #forget(id) {
    this.#records.delete(id);
    this.#unsaved.delete(id);
    if (preferences.get("copy")?.id === id) preferences.set("copy", null);
    if (id === this.current?.id) this.#setOpen(null);
  }

  /** @param {CardRecord | null} record */
  #setOpen(record) {
    this.current = record;
    this.#remember();
    this.#announce();
  }

  #remember() {
    tabMemory.set("open", this.current?.id ?? null);
    preferences.set("open", this.current?.id ?? null);
    preferences.set("copy", this.current);
  }

  /** @param {unknown} error */
  #failed(error) {
    this.trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #announce() {
    for (const listener of [...this.#listeners]) listener();
  }
}

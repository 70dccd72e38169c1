// The visitor's cards: the one that is open, and each one's Undo.
import { History } from "../store/history.js";
import { whenLeaving } from "../store/keeper.js";
import { fresh, now, salvage } from "../store/kinds.js";
import { contentOf, titleOf } from "./content.js";
import { patched } from "./patches.js";
import { preferences, tabMemory } from "./preferences.js";

export { titleOf } from "./content.js";

/** @typedef {import("./patches.js").Patch} Patch */
/** @typedef {Py.CardJson} Card */
/**
 * @typedef {object} CardRecord
 * @property {number} version
 * @property {string} id
 * @property {string | null} name
 * @property {string | null} description
 * @property {Card["card_data"]} card_data
 * @property {string} created
 * @property {string} updated
 * @property {string[]} origins fingerprints of the links that it came from
 * @property {string} [family] shared by all the copies that Share's links have made of it
 * @property {import("./partners/versions.js").Version[]} [versions] those that partner may have started from
 * @property {{version: 1, by: "link" | "file"}} [arrival]
 * @property {import("./partners/offers.js").Offer} [offer] to update the card of hers that this is a version of
 */

/** @param {Card} card @param {Partial<CardRecord>} [known] @returns {CardRecord} */
export function newRecord(card, known = {}) {
  return fresh({ ...contentOf(card), created: now(), origins: [], ...known });
}

export class CardStore {
  /** @type {string | null} */
  #openId = tabMemory.get("open") ?? preferences.get("open");
  /** @type {Map<string, History>} */
  #histories = new Map();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** The last copy written to `preferences`. @type {CardRecord | null | undefined} */
  #copied;
  #store;
  #shelf;

  /** @param {import("../store/store.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.#shelf = store.cards;
    // A copy of the last open card lets it show, and be edited, before the database has opened.
    const { record: copy } = salvage("cards", preferences.get("copy"));
    if (copy?.id === this.#openId) this.#shelf.presume(copy);
    this.ready = this.#start();
    for (const [id, steps] of tabMemory.get("undo") ?? []) this.#histories.set(id, new History(steps));
    whenLeaving(() => tabMemory.set("undo", [...this.#histories]));
    this.#shelf.subscribe(() => this.#announce());
    let trouble = this.trouble;
    store.keeper.subscribe(() => {
      this.#copy();
      if (trouble !== this.trouble) this.#announce();
      trouble = this.trouble;
    });
  }

  async #start() {
    if (typeof this.#openId === "string") await this.#shelf.read(this.#openId);
    else await this.saved();
    this.#announce();
  }

  /** The open card. Treat it as immutable. */
  get current() {
    return this.#shelf.held(this.#openId ?? "") ?? null;
  }

  /** It stays while another tab has the card in the bin. */
  get openId() {
    return this.#openId;
  }

  /** Why the latest changes are in this page only. */
  get trouble() {
    return this.#store.keeper.trouble;
  }

  /** Calls back after any change to any card, here or in another tab. @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Every card, the last changed first. */
  all() {
    return this.#shelf.all();
  }

  /** @param {string} id */
  get(id) {
    return this.#shelf.get(id);
  }

  /** @param {string | null} id */
  async open(id) {
    this.#setOpen(id && (await this.get(id)) ? id : null);
  }

  /** @param {Card} card @param {{open?: boolean}} [options] */
  async add(card, { open = true } = {}) {
    const record = newRecord(card);
    await this.insert([record], { open });
    return record;
  }

  /** Stores whole records. @param {CardRecord[]} records */
  async insert(records, { open = false } = {}) {
    await this.ready;
    this.#shelf.put(...records);
    if (open && records.length) this.#setOpen(records[0].id);
    await this.saved();
  }

  /** Puts a card among the things that can be brought back. @param {string} id */
  async remove(id) {
    const record = await this.get(id);
    if (id === this.#openId) this.#setOpen(null);
    const removal = this.#store.bin.remove(this.#shelf, [id], record ? titleOf(record) : "");
    await this.saved();
    return removal;
  }

  /**
   * Gives a card new content, as one step that can be undone.
   * @param {Card} card
   * @param {{id?: string, run?: string}} [options] `id`: a card got from this store, by default the open one
   */
  change(card, { id = this.current?.id, run } = {}) {
    this.#rewrite(id, (before, history) => {
      history.record(before, contentOf(card), run);
      return contentOf(card);
    });
  }

  /** @param {string} id */
  history(id) {
    const history = this.#histories.get(id) ?? new History();
    this.#histories.set(id, history);
    return history;
  }

  undo(id = this.current?.id) {
    this.#rewrite(id, (card, history) => history.undo(card));
    // A step that another tab has overtaken changes only the buttons.
    this.#announce();
  }

  redo(id = this.current?.id) {
    this.#rewrite(id, (card, history) => history.redo(card));
    this.#announce();
  }

  /** Changes what is kept beside a card: no step of its Undo, and no new date. @param {string} id @param {Patch[]} patches */
  patch(id, patches) {
    const record = this.#shelf.held(id);
    if (record) this.#shelf.put(patched(record, patches));
  }

  /** Resolves when every change so far has been stored, or has failed to be. */
  async saved() {
    await this.#store.keeper.settled();
  }

  /** @param {string | undefined} id @param {(card: Required<Card>, history: History) => Required<Card>} rewrite */
  #rewrite(id, rewrite) {
    const record = id && this.#shelf.held(id);
    if (record) this.#shelf.change(id, rewrite(contentOf(record), this.history(id)));
  }

  /** @param {string | null} id */
  #setOpen(id) {
    this.#openId = id;
    tabMemory.set("open", id);
    preferences.set("open", id);
    this.#copy();
    this.#announce();
  }

  #copy() {
    if (this.#copied !== this.current && preferences.get("open") === this.#openId)
      preferences.set("copy", this.current);
    this.#copied = this.current;
  }

  #announce() {
    for (const listener of [...this.#listeners]) listener();
  }
}

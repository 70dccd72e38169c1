// The page's one IndexedDB. Its layout is the first release's, so a tab of that release can stay open beside ours.
import { openDB } from "idb";

const NAME = "bridgecard";
const VERSION = 1;
/** Each is keyed by its records' `id`. Every other kind of record lies in `kv`, under `kind/id`. */
const OWN_STORES = ["cards", "deals"];
/** The kind of the values in `kv` that are no records, and have a bare key. */
export const LOOSE = "";

/**
 * @typedef {object} Transaction
 * @property {(kind: string, id: string) => Promise<any>} get
 * @property {(kind: string, id: string, value: unknown) => Promise<unknown>} set undefined deletes
 */

/** @param {string} kind */
const storeOf = (kind) => (OWN_STORES.includes(kind) ? kind : "kv");
/** @param {string} kind */
const prefixOf = (kind) => (kind === LOOSE || OWN_STORES.includes(kind) ? "" : `${kind}/`);
/** A damaged record's id may be no text. @param {string} kind @param {string} id */
const keyOf = (kind, id) => (prefixOf(kind) ? prefixOf(kind) + id : id);

export class Database {
  /** @type {Promise<import("idb").IDBPDatabase | null> | undefined} */
  #connection;

  #open() {
    // Safari drops the connection of a page left in the background; the next call opens another.
    const forget = () => {
      this.#connection = undefined;
    };
    this.#connection ??= (async () => {
      try {
        const connection = await openDB(NAME, VERSION, {
          upgrade(db) {
            for (const name of OWN_STORES) db.createObjectStore(name, { keyPath: "id" });
            db.createObjectStore("kv");
          },
          blocking() {
            connection.close();
            forget();
          },
          terminated: forget,
        });
        return connection;
      } catch {
        return null;
      }
    })();
    return this.#connection;
  }

  /** Whether the browser lets the page store anything. */
  async lasting() {
    return (await this.#open()) !== null;
  }

  /** @param {string} kind @param {string} id @returns {Promise<any>} */
  async get(kind, id) {
    return (await this.#open())?.get(storeOf(kind), keyOf(kind, id));
  }

  /** @param {string} kind @returns {Promise<string[]>} */
  async ids(kind) {
    const prefix = prefixOf(kind);
    const range = prefix ? IDBKeyRange.bound(prefix, `${prefix}\uffff`) : undefined;
    const keys = /** @type {string[]} */ (
      (await (await this.#open())?.getAllKeys(storeOf(kind), range)) ?? []
    );
    return prefix ? keys.map((key) => key.slice(prefix.length)) : keys;
  }

  /** Rejects when storage is full or refused. @type {Transaction["set"]} */
  set(kind, id, value) {
    return this.change((transaction) => transaction.set(kind, id, value));
  }

  /**
   * Does all of the work or none, and no other tab comes between.
   * @template T
   * @param {(transaction: Transaction) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async change(work) {
    const db = await this.#open();
    if (!db) throw new Error("This browser does not let the page save.");
    const transaction = db.transaction([...OWN_STORES, "kv"], "readwrite");
    const working = work({
      get: async (kind, id) => transaction.objectStore(storeOf(kind)).get(keyOf(kind, id)),
      async set(kind, id, value) {
        const [store, key] = [transaction.objectStore(storeOf(kind)), keyOf(kind, id)];
        return value === undefined ? store.delete(key) : store.put(value, store.keyPath ? undefined : key);
      },
    });
    // Aborting throws if the failure has aborted it already.
    working.catch(() => transaction.abort()).catch(() => {});
    const [value] = await Promise.all([working, transaction.done]);
    return value;
  }
}

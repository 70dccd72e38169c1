// The page's one IndexedDB. Where the browser refuses storage, the same calls work on memory.
import { openDB } from "idb";

const NAME = "bridgecard";
const VERSION = 1;

/** @typedef {"cards" | "deals" | "kv"} StoreName `cards` and `deals` are keyed by `id`; `kv` by a given key. */

export class Database {
  /** @type {Promise<import("idb").IDBPDatabase | null> | undefined} */
  #connection;
  /** @type {Record<StoreName, Map<string, any>>} */
  #memory = { cards: new Map(), deals: new Map(), kv: new Map() };

  #open() {
    // Safari drops the connection of a page left in the background; the next call opens another.
    const forget = () => {
      this.#connection = undefined;
    };
    this.#connection ??= (async () => {
      try {
        const connection = await openDB(NAME, VERSION, {
          upgrade(db) {
            db.createObjectStore("cards", { keyPath: "id" });
            db.createObjectStore("deals", { keyPath: "id" });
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

  /** Whether what is stored will outlast this page. */
  async lasting() {
    return (await this.#open()) !== null;
  }

  /** @param {StoreName} store @param {string} key @returns {Promise<any>} */
  async get(store, key) {
    const db = await this.#open();
    return db ? db.get(store, key) : this.#memory[store].get(key);
  }

  /** @param {StoreName} store @returns {Promise<any[]>} */
  async getAll(store) {
    const db = await this.#open();
    return db ? db.getAll(store) : [...this.#memory[store].values()];
  }

  /** Rejects when storage is full. @param {StoreName} store @param {any} value @param {string} [key] for `kv` only */
  async put(store, value, key) {
    const db = await this.#open();
    if (db) await db.put(store, value, key);
    else this.#memory[store].set(key ?? value.id, value);
  }

  /** Stores all of the records or none. @param {"cards" | "deals"} store @param {{id: string}[]} records */
  async putAll(store, records) {
    const db = await this.#open();
    if (!db) {
      for (const record of records) this.#memory[store].set(record.id, record);
      return;
    }
    const transaction = db.transaction(store, "readwrite");
    await Promise.all([transaction.done, ...records.map(async (record) => transaction.store.put(record))]);
  }

  /** @param {StoreName} store @param {string} key */
  async delete(store, key) {
    const db = await this.#open();
    if (db) await db.delete(store, key);
    else this.#memory[store].delete(key);
  }

  /**
   * Reads, changes and writes in one transaction, so that no other tab comes between.
   * @template T
   * @param {StoreName} store
   * @param {string} key
   * @param {(stored: T | undefined) => T} change
   * @returns {Promise<T>}
   */
  async update(store, key, change) {
    const db = await this.#open();
    if (!db) {
      this.#memory[store].set(key, change(this.#memory[store].get(key)));
      return this.#memory[store].get(key);
    }
    const transaction = db.transaction(store, "readwrite");
    const write = async () => {
      const value = change(await transaction.store.get(key));
      await transaction.store.put(value, store === "kv" ? key : undefined);
      return value;
    };
    const [value] = await Promise.all([write(), transaction.done]);
    return value;
  }
}

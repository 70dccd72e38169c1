/**
 * PyScript opens an IndexedDB database of packages before it starts Python, and fails where storage is refused.
 * We keep nothing there, and a page that only shows cards must store nothing. So the worker gets a stand-in
 * that is always empty.
 */
export function withoutStorage() {
  /** @param {unknown} result */
  const succeeds = (result) => {
    const request = { result, onsuccess: (/** @type {unknown} */ _event) => {} };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeeds([]), clear: () => succeeds(undefined) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeeds(database) } });
}

/**
 * PyScript opens IndexedDB databases before it starts Python, and fails where storage is refused. We keep
 * nothing in them, and a page that embeds cards must store nothing. So PyScript's frame and worker each get
 * a stand-in that is always empty.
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

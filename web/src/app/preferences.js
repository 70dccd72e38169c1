// Small values that must be at hand before the database has opened. Losing one does no harm.

const PREFIX = "bridgecard.v1.";

/** @param {() => Storage} storage a getter, since even naming the storage throws where it is refused */
function shelf(storage) {
  return {
    /** @param {string} key @returns {any} */
    get(key) {
      try {
        return JSON.parse(storage().getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value null removes it */
    set(key, value) {
      try {
        const text = value === null ? null : JSON.stringify(value);
        if (text === storage().getItem(PREFIX + key)) return;
        // Removed first, so that an old value does not stay where there is no room for the new.
        storage().removeItem(PREFIX + key);
        if (text !== null) storage().setItem(PREFIX + key, text);
      } catch {
        // Full or refused: the page works without.
      }
    },
  };
}

/** Shared by every tab. */
export const preferences = shelf(() => localStorage);
/** This tab's own; it survives a reload. */
export const tabMemory = shelf(() => sessionStorage);

// What practice keeps between visits. Everything stored carries a version.

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../table/store.js").Board} Board */
/** @typedef {import("../table/store.js").CardChoice} CardChoice */
/** Deals bid, and those bid with no departure from the card, by convention. @typedef {Record<string, {deals: number, right: number}>} Tally */
/**
 * As Python's `practice/lesson.py` writes it.
 * @typedef {object} Lesson
 * @property {1} version
 * @property {string} title
 * @property {CardChoice} card
 * @property {string | null} opponents a stock card's name
 * @property {Board[]} boards
 */
/** A teacher's own lesson. @typedef {Lesson & {cardName: string}} Draft */

/** @template T @param {string} key */
function shelf(key) {
  return {
    /** @param {App} app @returns {Promise<Record<string, T>>} */
    async all(app) {
      return (await app.db.get("kv", key))?.items ?? {};
    },
    /**
     * One transaction, so that another tab's change is not lost. A failure is reported, and work goes on.
     * @param {App} app @param {string} id @param {(old: T | undefined) => T | undefined} change undefined removes it
     */
    async change(app, id, change) {
      const changed = (/** @type {{items: Record<string, T>} | undefined} */ stored) => {
        const { [id]: old, ...others } = stored?.items ?? {};
        const item = change(old);
        return { version: 1, items: item ? { ...stored?.items, [id]: item } : others };
      };
      await app.db.update("kv", key, changed).catch(() => {
        app.notify("This browser's storage is full, so this will not be remembered.", {
          lasting: true,
          kind: "error",
          topic: "practice",
        });
      });
    },
  };
}

export const tallies = /** @type {ReturnType<typeof shelf<Tally[string]>>} */ (shelf("practice.tally"));
export const drafts = /** @type {ReturnType<typeof shelf<Draft>>} */ (shelf("practice.lessons"));

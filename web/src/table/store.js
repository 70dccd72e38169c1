// What the table keeps between visits. Everything stored carries a version.

/** @typedef {import("../app/shell.js").App} App */
/**
 * A board as Python's `table/stored.py` writes it. Only `deal` is needed.
 * @typedef {{deal: string, dealer?: string, vul?: string, title?: string, commentary?: string} & Record<string, any>} Board
 */
/** A convention card: a stock card's name, or a card itself. @typedef {string | {name?: string | null, card_data: object}} CardChoice */
/**
 * Boards given by another screen, to be played in order.
 * @typedef {object} BoardSet
 * @property {Board[]} boards
 * @property {string} [title]
 * @property {CardChoice} [ours] in place of the open card
 * @property {CardChoice} [theirs] in place of the opponents' usual card
 * @property {{address: string, label: string}} [back] the screen to return to
 */
/**
 * The deal on the table. A replay keeps its `id`, so that its score replaces the first.
 * @typedef {{id: string, board: Board, set?: BoardSet, at?: number, noteOpen?: boolean}} Game
 */
/** @typedef {{version: 1, game?: Game, before?: Game, dealt: number}} Seating */
/** @typedef {{id: string, result: string} & Record<string, any>} Line */
/** @typedef {{version: 1, rubber: Line[], duplicate: Line[]}} Sheet */
/** @typedef {{version: 1, id: string, name: string, saved: string, board: Board, result: string, ways: string[]}} SavedDeal */

export const DEFAULT_OPTIONS = {
  version: 1,
  scoring: /** @type {"rubber" | "duplicate"} */ ("rubber"),
  laws: "current",
  /** "" for the open card, "stock:NAME" or "card:ID". */
  partner: "",
  /** "" for the same card as ours. */
  opponents: "",
  /** Seconds that a finished trick stays; 0 waits for the player. */
  hold: 3,
  /** The least seconds between the robots' moves. */
  pace: 0.7,
  fourColours: false,
  confirmCards: false,
};
/** @typedef {typeof DEFAULT_OPTIONS} Options */

/** @type {Seating} */
export const NO_SEATING = { version: 1, dealt: 0 };
/** @type {Sheet} */
export const EMPTY_SHEET = { version: 1, rubber: [], duplicate: [] };

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}

/** @template T @param {App} app @param {"seating" | "sheet" | "options"} key @param {T} empty @returns {Promise<T>} */
export async function load(app, key, empty) {
  return { ...empty, ...(await app.db.get("kv", `table.${key}`)) };
}

/** A failure is reported, and play goes on. @param {App} app @param {"seating" | "options"} key @param {object} value */
export async function keep(app, key, value) {
  await app.db.put("kv", value, `table.${key}`).catch(() => {
    app.notify("This browser's storage is full, so the table will not be remembered.", {
      kind: "error",
      lasting: true,
    });
  });
}

/** One transaction, so that a score added in another tab is not lost. @param {App} app @param {(sheet: Sheet) => Sheet} change */
export function changeSheet(app, change) {
  return app.db.update("kv", "table.sheet", (/** @type {Sheet | undefined} */ sheet) =>
    change(sheet ?? EMPTY_SHEET),
  );
}

/** The deal that gives way is kept, to go back to. @param {Seating} seating @param {Game} game @returns {Seating} */
export function seated(seating, game) {
  return { ...seating, game, before: seating.game?.id === game.id ? seating.before : seating.game };
}

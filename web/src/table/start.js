// How another screen sends the player to the table.
import { gameOfThisTab, newGame, seat } from "./store.js";

/** @param {import("./store.js").BoardSet} set @param {number} at */
export function gameOf(set, at) {
  return newGame({ board: set.boards[at], set, at, noteOpen: true });
}

/**
 * Opens the table on these boards. A board's `commentary` is shown beside it as a note.
 * @param {import("./store.js").App} app
 * @param {import("./store.js").BoardSet} set
 * @param {number} [at] the board to begin with
 */
export async function startTable(app, set, at = 0) {
  seat(app, gameOf(set, at), await gameOfThisTab(app));
  app.navigate("table");
}

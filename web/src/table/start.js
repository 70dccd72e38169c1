// How another screen sends the player to the table.
import { keep, load, NO_SEATING, newId, seated } from "./store.js";

/** @param {import("./store.js").BoardSet} set @param {number} at @returns {import("./store.js").Game} */
export function gameOf(set, at) {
  return { id: newId(), board: set.boards[at], set, at, noteOpen: true };
}

/**
 * Opens the table on these boards. A board's `commentary` is shown beside it as a note.
 * @param {import("./store.js").App} app
 * @param {import("./store.js").BoardSet} set
 * @param {number} [at] the board to begin with
 */
export async function startTable(app, set, at = 0) {
  await keep(app, "seating", seated(await load(app, "seating", NO_SEATING), gameOf(set, at)));
  app.navigate("table");
}

// How another screen sends the player to the table.
import { same } from "../store/merge.js";
import { matchGame, nextBoard } from "./in-match.js";
import { visitReview } from "./review-history.js";
import { gameOfThisTab, newGame, seat } from "./store.js";

/** @param {import("./store.js").BoardSet} set @param {number} at */
export function gameOf(set, at) {
  return newGame({
    board: set.boards[at],
    set,
    at,
    noteOpen: true,
    help: set.replayed ? ["replay"] : undefined,
  });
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

/** @typedef {{board: Py.BoardJson, seat: string, way?: "bid" | "play", calls?: number, cards?: Py.TableCards}} Replay `calls` are made already; `cards` are its own, in place of the set's */

/**
 * Opens the table on boards that have been played before, each turned so that the player has the cards of its `seat`.
 * `ours` is the card of that seat's side.
 * @param {import("./store.js").App} app
 * @param {Omit<import("./store.js").BoardSet, "boards"> & {boards: Replay[]}} set
 * @param {number} [at]
 */
export async function replayAtTable(app, set, at = 0) {
  const boards = await Promise.all(
    set.boards.map(({ board, seat, way = "bid", calls = 0 }) =>
      app.python.call("table.replay", { board, seat, way, calls }),
    ),
  );
  // A card is bulky, so each pair of them is kept once.
  const [cards, cardsAt] = /** @type {[Py.TableCards[], number[]]} */ ([[], []]);
  for (const { cards: pair } of set.boards) {
    if (pair && !cards.some((each) => same(each, pair))) cards.push(pair);
    cardsAt.push(cards.findIndex((each) => same(each, pair)));
  }
  const first = set.boards.map(({ board, seat }) => ({ board, seat }));
  await startTable(app, { ...set, boards, cards, cardsAt, first, replayed: true }, at);
}

/**
 * Steps through a board with all four hands face up. Back returns to the screen that asked.
 * @param {import("./store.js").App} app
 * @param {Py.BoardJson} board
 * @param {Py.TableCards} cards `ours` is that of the player's side
 * @param {string} [seat] the player's
 */
export async function reviewAtTable(app, board, { ours, theirs }, seat = "S") {
  const side = Number(seat === "E" || seat === "W");
  // Its own address, so that the masthead's link to the table still leads somewhere.
  app.navigate("table=review");
  visitReview(board, side ? { ours: theirs, theirs: ours } : { ours, theirs }, side);
}

/** Takes up a match at the first board that has no score. @param {import("./store.js").App} app @param {string} id its session's */
export async function playMatch(app, id) {
  const before = await gameOfThisTab(app);
  const session = (await app.store.sessions.all()).find((each) => each.id === id);
  const entry = session && nextBoard(session);
  if (!entry) return app.navigate(`match=${id}`);
  seat(app, matchGame(app, session, entry), before);
  app.navigate("table");
}

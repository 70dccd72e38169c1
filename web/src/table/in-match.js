// A board of a match, at the table. Each move goes into the session, so that leaving a board never deals it afresh.
import { changeBoard } from "../partnership/sessions.js";
import { fresh } from "../store/kinds.js";

/** @typedef {import("./store.js").App} App */
/** @typedef {import("./store.js").Game} Game */
/** @typedef {import("../partnership/sessions.js").Session} Session */
/** @typedef {{session: Session, entry: Py.SessionBoardJson}} MatchBoard */

/** @param {Py.SessionBoardJson} entry */
export const isScored = ({ outcome, field }) => Boolean(outcome && field.length);

/** @param {Session} session */
export const nextBoard = ({ boards }) => boards.find((entry) => !isScored(entry));

/** One board has one game, so that two tabs play it together. @param {Session} session @param {Py.SessionBoardJson} entry */
const gameId = (session, entry) => `match-${session.playerId}-${entry.id}`;

/** Once its match is deleted, a board is a deal like any other. @param {App} app @param {Game} [game] @returns {MatchBoard | undefined} */
export function matchBoardOf({ store }, game) {
  const session = store.sessions.held(game?.match ?? "");
  const entry = session?.boards.find((each) => gameId(session, each) === game?.id);
  return session && entry && { session, entry };
}

/** Needs every session to have been read. @param {App} app @param {Session} session @param {Py.SessionBoardJson} entry @returns {Game} */
export function matchGame({ store }, session, entry) {
  const { id, title, ours, theirs, cardId } = session;
  /** @type {Session[]} */
  const deleted = store.removed.list
    .filter(({ kind }) => kind === "sessions")
    .flatMap(({ changes }) => changes.map(({ before }) => before));
  const playedBefore = [...store.sessions.list.filter((other) => other.id !== id), ...deleted].some((other) =>
    other?.boards?.some(({ board, outcome }) => outcome && board.deal === entry.board.deal),
  );
  /** @type {import("./store.js").BoardSet} */
  const set = {
    boards: [entry.board],
    title,
    ours,
    theirs,
    cardId,
    scoring: session.scoring === "imps" ? "duplicate" : "matchpoints",
    back: { address: `match=${id}`, label: "Back to the match" },
  };
  const help = playedBefore ? withHelp(entry.help, "replay") : entry.help;
  const game = gameId(session, entry);
  return fresh({ id: game, line: game, board: entry.board, match: id, set, help });
}

/** @param {Py.SessionBoardJson["help"]} help @param {NonNullable<Py.SessionBoardJson["help"]>} more */
export const withHelp = (help = [], ...more) => [...new Set([...help, ...more])];

/** The first result stands. @param {App} app @param {Game} game */
export function keepMove(app, game) {
  const { session, entry } = matchBoardOf(app, game) ?? {};
  if (!session || !entry || entry.outcome) return;
  const help = game.help && withHelp(entry.help, ...game.help);
  changeBoard(app, session.id, entry.id, { board: game.board, ...(help && { help }) });
}

/** @param {import("./sitting.js").Sitting} sitting whose board is over @param {MatchBoard} board */
export async function scoreMatchBoard(sitting, { session, entry }) {
  if (isScored(entry)) return;
  const field = entry.field.length ? entry.field : await sitting.whileCurrent(sitting.otherTables());
  if (!field) return;
  const { outcome } = await sitting.app.python.call("sessions.scored", { entry: { ...entry, field } });
  changeBoard(sitting.app, session.id, entry.id, { field, outcome });
}

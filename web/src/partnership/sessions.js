// The sessions that a visitor keeps. table/session.py says what one holds.
import { titleOf } from "../app/content.js";
import { day } from "../app/dates.js";
import { MENUS } from "../app/menus.js";
import { fresh, now } from "../store/kinds.js";

/** @typedef {import("../app/shell.js").App} App */
/** `created` orders the sessions of one day. @typedef {import("../store/kinds.js").Kept & Py.SessionJson & {created: string}} Session */

/** By the visitor's own clock, as a session's `date`. */
export function today() {
  const time = new Date();
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const SCORINGS = { imps: "IMPs", matchpoints: "matchpoints", rubber: "rubber bridge" };

/** At noon, so that no time zone moves it. @param {Session} session */
export const dayOf = ({ date }) => day(`${date}T12:00`);

/** @param {Session} a @param {Session} b */
export const latestFirst = (a, b) => b.date.localeCompare(a.date) || b.created.localeCompare(a.created);

/** @param {Session["ours"]} card */
export const cardNameOf = (card) =>
  typeof card === "string" ? (MENUS.stock.find(({ id }) => id === card)?.name ?? card) : titleOf(card);

/** The boards whose hands may be seen: in a match, only those that have been played. @param {Py.SessionJson} session */
export const shownBoards = ({ source, boards }) =>
  boards.filter(({ outcome }) => outcome || source !== "match");

/** What a file keeps of how each board went. @param {Py.SessionJson} session */
const record = (session) =>
  shownBoards(session)
    .map(({ seat, board, outcome }) => [seat, board.deal, board.auction, board.cards, outcome?.contract])
    .join("|");

/** Keeps a session, unless it is here already: by its id, or as the one that its file was made from. Gives the one that is kept. @param {App} app @param {Py.SessionJson} session */
export async function keepSession({ store: { sessions } }, session) {
  const arriving = session.source === "file" && record(session);
  const isOriginal = (/** @type {Session} */ each) => each.source !== "file" && record(each) === arriving;
  const original = arriving && (await sessions.all()).find(isOriginal);
  if (original) return original;
  if (!(await sessions.get(session.id)))
    sessions.put(fresh({ ...session, date: session.date || today(), created: now() }));
  return /** @type {Session} */ (sessions.held(session.id));
}

/**
 * Changes some parts of one board of a session that has been read.
 * @param {App} app
 * @param {string} id the session's
 * @param {string} boardId
 * @param {Partial<Py.SessionBoardJson>} parts
 */
export function changeBoard({ store: { sessions } }, id, boardId, parts) {
  const boards = sessions
    .held(id)
    ?.boards.map((each) => (each.id === boardId ? { ...each, ...parts } : each));
  sessions.change(id, { boards });
}

/** What follows the `=` of the address: a stored session's id, or a link's data. */
export function addressed() {
  const rest = location.hash.split("=").slice(1).join("=");
  return /^v\d+\./.test(rest) ? { link: location.hash, id: "" } : { link: "", id: rest };
}

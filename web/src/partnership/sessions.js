// The sessions that a visitor keeps. table/session.py says what one holds.
import { fresh, now } from "../store/kinds.js";

/** @typedef {import("../app/shell.js").App} App */
/** `created` orders the sessions of one day. @typedef {import("../store/kinds.js").Kept & Py.SessionJson & {created: string}} Session */

/** By the visitor's own clock, as a session's `date`. */
export function today() {
  const time = new Date();
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Keeps a session, unless one with its id is here already. Gives the one that is kept. @param {App} app @param {Py.SessionJson} session */
export async function keepSession({ store: { sessions } }, session) {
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
  const boards = sessions.held(id)?.boards.map((each) => (each.id === boardId ? { ...each, ...parts } : each));
  sessions.change(id, { boards });
}

/** What follows the `=` of the address: a stored session's id, or a link's data. */
export function addressed() {
  const rest = location.hash.split("=").slice(1).join("=");
  return /^v\d+\./.test(rest) ? { link: location.hash, id: "" } : { link: "", id: rest };
}

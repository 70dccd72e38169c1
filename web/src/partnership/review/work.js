// Reviewing a kept session: the bidding of every board first, then par and the play. Findings are kept as they come.
import { LongWork } from "../../notes/long-work.js";
import { drive } from "../../solver/index.js";
import { same } from "../../store/merge.js";

/** @typedef {import("../sessions.js").App} App */
/** @typedef {import("../sessions.js").Session} Session */

/** @param {Py.SessionJson} one @param {Py.SessionJson} other */
export const haveTheSameCards = (one, other) =>
  same([one.ours, one.theirs, one.partners], [other.ours, other.theirs, other.partners]);

/** @param {Py.SessionJson} session */
export const withoutFindings = ({ boards }) => boards.map(({ findings: _, ...rest }) => rest);

/** Reviews a few more boards, and says whether none was left. @param {App} app @param {string} id @param {AbortSignal} signal */
export async function reviewMore({ python, store: { sessions } }, id, signal) {
  const session = sessions.held(id);
  if (!session) return true;
  const bid = await python.call("review.bidding", { session });
  const done = bid.length ? bid : await drive(python, "review.play", { session }, signal);
  const now = sessions.held(id);
  // Meanwhile another tab may have changed the card, or replayed a board.
  if (done.length && now && haveTheSameCards(now, session)) {
    const isAsItWas = (/** @type {Py.SessionBoardJson} */ { id, board }) =>
      same(board, session.boards.find((each) => each.id === id)?.board);
    const boards = now.boards.map((entry) => {
      const parts = done.find((each) => each.id === entry.id);
      return parts && isAsItWas(entry) ? { ...entry, ...parts } : entry;
    });
    sessions.change(id, { boards });
  }
  return !done.length;
}

/**
 * The session must have been read from its shelf.
 * @param {App} app
 * @param {string} id
 * @param {() => unknown} [between] awaited after each piece, so that its rows are drawn before the next is begun
 */
export function reviewing(app, id, between = () => {}) {
  return new LongWork(async (signal) => {
    const isDone = await reviewMore(app, id, signal);
    await between();
    return isDone;
  });
}

// A review is a step in the browser's history, at the table's own address: Back closes it, and Forward or a reload
// opens it again.

/** The board that this step of the history reviews. @returns {Py.BoardJson | null} */
export function reviewedBoard() {
  return history.state?.version === 1 ? (history.state.review ?? null) : null;
}

/** The cards that it was played with, if they may not be the table's. @returns {Py.TableCards | undefined} */
export const reviewedCards = () => history.state?.cards;

/** One review takes the place of another, so the table is always one step back. @param {Py.BoardJson} board @param {Py.TableCards} [cards] */
export function enterReview(board, cards) {
  history[reviewedBoard() ? "replaceState" : "pushState"]({ version: 1, review: board, cards }, "");
}

/** For another screen, which has just gone to the table's address: it is that screen which is one step back. @param {Py.BoardJson} board @param {Py.TableCards} cards @param {number} side */
export function visitReview(board, cards, side) {
  history.replaceState({ version: 1, review: board, cards, visit: { side } }, "");
}

/** @returns {{side: number} | undefined} */
export const visit = () => history.state?.visit;

export function leaveReview() {
  if (reviewedBoard()) history.back();
}

// A review is a step in the browser's history, at the table's own address: Back closes it, and Forward or a reload
// opens it again.

/** The board that this step of the history reviews. @returns {Py.BoardJson | null} */
export function reviewedBoard() {
  return history.state?.version === 1 ? (history.state.review ?? null) : null;
}

/** One review takes the place of another, so the table is always one step back. @param {Py.BoardJson} board */
export function enterReview(board) {
  history[reviewedBoard() ? "replaceState" : "pushState"]({ version: 1, review: board }, "");
}

export function leaveReview() {
  if (reviewedBoard()) history.back();
}

// A board of "Retry my mistakes", at the table. History checks the try, and drops a board that she has put right.
import { changeBoard } from "../partnership/sessions.js";

/** @param {import("./store.js").App} app @param {import("./store.js").Game} game @param {Py.TableView} view */
export function keepSecondTry(app, { set, at = 0, board, help = [] }, { stage }) {
  const { deal, seat, way } = set?.retrying?.[at] ?? {};
  const isDone = way === "bid" ? stage !== "bidding" && !board.cards : stage === "over";
  if (!way || !isDone || help.some((kind) => kind !== "replay")) return;
  for (const session of app.store.sessions.list)
    for (const entry of session.boards)
      if (entry.findings && entry.board.deal === deal && entry.seat === seat)
        changeBoard(app, session.id, entry.id, {
          findings: { ...entry.findings, second_try: { way, board } },
        });
}

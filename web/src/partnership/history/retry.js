// "Retry my mistakes": the boards that a review marked, at the table again.
import { html, nothing } from "lit";
import { drive } from "../../solver/index.js";
import { replayAtTable } from "../../table/start.js";
import { changeBoard } from "../sessions.js";

/** @typedef {import("./view.js").Row} Row */

/** An evening's worth. */
export const MOST_RETRIED = 16;

/** Each deal once, as it was last played, with the cards that were played then. @param {Row[]} rows the latest first */
export function mistakes(rows) {
  const all = rows.flatMap(({ session: { boards, ours, theirs }, summary }) =>
    (summary?.retries ?? []).flatMap(({ id, ...start }) => {
      const entry = boards.find((each) => each.id === id);
      return entry ? [{ board: entry.board, seat: entry.seat, ...start, cards: { ours, theirs } }] : [];
    }),
  );
  return all.filter((each, at) => all.findIndex(({ board }) => board.deal === each.board.deal) === at);
}

/** Checks the boards that she has tried again. @param {import("../sessions.js").App} app @param {Row["session"]} session */
export async function checkSecondTries(app, session) {
  for (const { id, findings } of session.boards) {
    if (!(/** @type {Py.Findings | undefined} */ (findings)?.second_try)) continue;
    changeBoard(app, session.id, id, {
      findings: await drive(app.python, "review.second_try", { session, id }),
    });
  }
}

/** @param {import("./view.js").Context} context @param {Row[]} rows @param {string} label @param {string} [spoken] */
export function retryButton({ app, attempt }, rows, label, spoken) {
  if (!rows.some(({ summary }) => summary?.retries.length)) return nothing;
  const back = { address: "history", label: "Back to History" };
  const retry = () => {
    const boards = mistakes(rows).slice(0, MOST_RETRIED);
    const retrying = boards.map(({ board, seat, way }) => ({ deal: board.deal, seat, way }));
    return replayAtTable(app, {
      title: "My mistakes",
      boards,
      retrying,
      cardId: rows[0].session.cardId,
      back,
    });
  };
  return html`<button class="button ${spoken ? "" : "primary"}" aria-label=${spoken ?? nothing} @click=${() => attempt(retry)}>${label}</button>`;
}

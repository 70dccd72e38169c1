// How a board of a match went: at the table when it is over, and on the match's own page.
import { html, nothing } from "lit";
import { nextBoard } from "./in-match.js";
import { headings } from "./matchpoints.js";
import { numbered, signed, words } from "./pieces.js";

const HELP = {
  undo: "Undo",
  hint: "a hint",
  claim: "a second try at a claim",
  replay: "a deal seen before",
};
const AND = new Intl.ListFormat("en-GB");

/** @param {Py.MatchBoardView["help"]} help */
export const helpWords = (help) => (help.length ? `with ${AND.format(help.map((kind) => HELP[kind]))}` : "");

/** @param {Py.MatchBoardView} board @param {Py.SessionJson["scoring"]} scoring */
export function matchTraveller({ number, traveller, friends }, scoring) {
  const row = (/** @type {Py.MatchRow | Py.FriendRow} */ line) =>
    html`<tr class=${"ours" in line && line.ours ? "ours" : ""}>
      <th scope="row">${line.table || "Another table"}</th><td>${words(line.contract)}</td>
      <td>${signed(line.score)}</td><td>${line.worth.replace(/ IMPs?$/, "")}</td>
    </tr>`;
  return html`<table class="duplicate-sheet traveller" aria-label="Traveller of board ${number}">
    ${headings(["Table", "Contract", "N–S", scoring === "imps" ? "IMPs" : "Score"])}
    <tbody>${traveller.map(row)}</tbody>
    ${friends.length ? html`<tbody><tr><th class="traveller-part" scope="rowgroup" colspan="4">Friends, against the same field</th></tr>${friends.map(row)}</tbody>` : nothing}
  </table>`;
}

/**
 * @param {import("./sitting.js").Sitting} sitting
 * @param {Py.TableView} view
 * @param {import("./in-match.js").MatchBoard} board
 * @param {{attempt: (work: () => Promise<unknown>) => unknown, review: () => void}} screen
 */
export function matchResult(sitting, view, { session, entry }, { attempt, review }) {
  const { app, game, scorer, trouble } = sitting;
  const shown = scorer.match?.boards.find(({ id }) => id === entry.id);
  const ours = shown?.ours;
  const toMatch = () => app.navigate(`match=${session.id}`);
  const set = game.set && { ...game.set, first: [{ board: game.board, seat: "S" }] };
  const practise = (/** @type {"bid" | "play"} */ way) => () =>
    attempt(() => sitting.open({ board: game.board, set, help: ["replay"] }, way));
  const isLast = Boolean(ours && !nextBoard(session));
  /** @type {import("./pieces.js").Choice[]} */
  const choices = [
    isLast
      ? { label: "See the final result", run: toMatch, primary: true }
      : { label: "Next board", run: () => attempt(() => sitting.nextDeal()), primary: true, disabled: !ours },
    { label: "Bid it again, for practice", run: practise("bid") },
    { label: "Play it again, for practice", run: practise("play"), disabled: !view.contract },
    { label: "Review the deal", run: review },
    ...(isLast ? [] : [{ label: "Stop for now", run: toMatch }]),
  ];
  const figures = ours
    ? html`<ul class="plain-list">
        <li><b>We score ${signed(ours.score)}</b></li>
        <li><b>${ours.worth}</b> on this board ${helpWords(shown.help)}</li>
      </ul>`
    : trouble || "Working out the score…";
  return html`<section class="result stack" aria-label="Result">
    <h2>${words(view.result)}</h2>
    <div role="status">${figures}</div>
    ${trouble ? html`<p><button class="button" @click=${() => sitting.carryOn()}>Try again</button></p>` : nothing}
    <div class="table-choices">${choices.map((choice, index) => numbered(index + 1, choice))}</div>
    ${ours ? matchTraveller(shown, session.scoring) : nothing}
  </section>`;
}

// A board's traveller, and a session's sheet at matchpoints.
import { html, nothing } from "lit";
import { signed, words } from "./pieces.js";

export const THE_FIELD = html`<p class="muted small">
  The other tables are robots, each bidding by a different system. Their contracts are played double dummy, with
  all four hands in view. You get 2 matchpoints for each score that you beat, and 1 for a tie.
</p>`;

export const headings = (/** @type {string[]} */ names) =>
  html`<thead><tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>`;

/** @param {Py.MatchpointLine} line */
export function traveller(line) {
  const row = (/** @type {Py.TravellerRow} */ { table, contract, score, matchpoints, ours }) =>
    html`<tr class=${ours ? "ours" : ""}>
      <th scope="row">${table}</th><td>${words(contract)}</td><td>${signed(score)}</td><td>${matchpoints}</td>
    </tr>`;
  return html`<table class="duplicate-sheet traveller" aria-label="Traveller">
    ${headings(["Table", "Contract", "N–S", "MPs"])}
    <tbody>${line.traveller.map(row)}</tbody>
  </table>`;
}

/** Each board opens to show its traveller. @param {import("./store.js").LineOf["matchpoints"][]} lines @param {string} percent @param {import("./sheet.js").ToBoard} toBoard */
export function matchpointSheet(lines, percent, toBoard) {
  const row = (/** @type {(typeof lines)[0]} */ line) =>
    html`<details class="matchpoint-line">
      <summary>
        <span>${line.number ? `Board ${line.number}: ` : ""}${words(line.result)}</span>
        <span>${signed(line.score)}</span> <b>${line.percent}</b>
      </summary>
      ${toBoard(line, "Review this board", nothing)} ${traveller(line)}
    </details>`;
  return html`<div role="group" aria-label="Matchpoint score">
      ${lines.map(row)}
      <p class="matchpoint-total"><b>The session</b> <b>${percent || "–"}</b></p>
    </div>
    ${THE_FIELD}`;
}

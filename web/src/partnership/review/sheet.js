// A reviewed session, on the screen and on paper: the summary, and a row for each board.
import { html, nothing } from "lit";
import { auctionTable } from "../../bridge/auction.js";
import { handDiagram } from "../../bridge/hand.js";
import { SEAT_NAMES } from "../../bridge/names.js";
import { words } from "../../table/pieces.js";

/** @param {number} figure */
const tone = (figure) => (figure > 0 ? "gain" : figure < 0 ? "loss" : "");

/** @param {Py.PointsShare[]} shares @param {string} total */
function shareBars(shares, total) {
  const most = Math.max(...shares.map(({ value }) => Math.abs(value)), 1);
  const row = (/** @type {Py.PointsShare} */ { label, value, text }) =>
    html`<tr>
      <th scope="row">${label}</th>
      <td class="figure ${tone(value)}">${text}</td>
      <td aria-hidden="true" class="session-bar">
        <svg viewBox="-100 0 200 10" preserveAspectRatio="none">
          <rect class=${tone(value)} x=${Math.min(0, (100 * value) / most)} y="1.5" width=${(100 * Math.abs(value)) / most} height="7" />
          <line y2="10" />
        </svg>
      </td>
    </tr>`;
  return html`<table class="session-shares" aria-label="Where the points went">
      <tbody>${shares.map(row)}</tbody>
    </table>
    <p class="muted small">Together: ${total}. Luck is what only all four hands would have shown, in the bidding or the play.</p>`;
}

/** @param {Py.SessionReview} review @param {(id: string) => void} practise */
export function summary({ summary, rows }, practise) {
  const hasBidding = rows.every((row) => row.hasBidding);
  const hasPlay = rows.every((row) => row.hasPlay);
  const agreement = (/** @type {Py.AgreementWords} */ { id, name, text }) =>
    html`<li>
      <p><b>${words(name)}</b><br /><span class="muted">${text}</span></p>
      <button class="button not-printed" @click=${() => practise(id)}>Practise<span class="visually-hidden"> ${words(name)}</span></button>
    </li>`;
  const unshared = hasPlay
    ? "No board has both a contract and its result to account for."
    : "What the bidding and the play each won or lost shows here once every board is checked.";
  return html`<div class="session-summary">
    <section class="panel stack">
      <h3>Where the points went</h3>
      ${summary.headline ? html`<p><b class="session-total">${summary.headline}</b> ${summary.against}</p>` : nothing}
      ${summary.shares.length ? shareBars(summary.shares, summary.sharesTotal) : html`<p class="muted">${unshared}</p>`}
      ${summary.tricks ? html`<p>${summary.tricks}</p>` : nothing}
    </section>
    <section class="panel stack">
      <h3>Your agreements</h3>
      <p class=${hasBidding ? "" : "muted"}>${hasBidding ? summary.departures : "The count of calls that left the card shows here once every board is checked."}</p>
      <ul class="plain-list session-agreements">${summary.agreements.map(agreement)}</ul>
    </section>
  </div>`;
}

/** @param {Py.PrintedDeal} deal @param {Py.ReviewRemark[]} remarks */
function printedDeal({ hands, dealer, vulnerable, calls }, remarks) {
  const hand = (/** @type {string} */ seat) =>
    html`<div><b>${SEAT_NAMES[seat]}</b>${hands[seat].length ? handDiagram(hands[seat], { label: SEAT_NAMES[seat] }) : html`<p>Not known</p>`}</div>`;
  const departs = remarks.filter(({ kind }) => kind === "departure").map(({ step }) => step - 1);
  const made = calls.map((call, at) => ({
    call,
    flag: departs.includes(at) ? "departs from the card" : null,
  }));
  return html`<div class="session-deal">
    ${["W", "N", "E", "S"].map(hand)} ${calls.length ? auctionTable(made, { dealer, vulnerable }) : nothing}
  </div>`;
}

/** @param {Py.ReviewRow[]} rows @param {(id: string, step: number) => void} open */
export function boardRows(rows, open) {
  const hasOthers = rows.some((row) => row.others);
  const cell = (/** @type {string} */ label, /** @type {string} */ main, under = "", kind = "") =>
    html`<td role="cell" data-label=${label}>
      <span class="figure ${kind}">${words(main)}</span>${under ? html`<span class="muted small">${words(under)}</span>` : nothing}
    </td>`;

  /** @param {Py.ReviewRow} row @param {number} place */
  function board(row, place) {
    const name = `Board ${row.number || place + 1}`;
    const remark = (/** @type {Py.ReviewRemark} */ { step, kind, label, text }) =>
      html`<li>
        <button class="session-remark" @click=${() => open(row.id, step)}>
          <b class="session-tag ${kind}">${label}</b> <span>${words(text)}</span>
        </button>
      </li>`;
    return html`<tbody role="rowgroup" data-board=${row.id}>
      <tr role="row">
        <th role="rowheader" scope="row">
          <button class="button" aria-label="Step through ${name}" @click=${() => open(row.id, 0)}>${name}</button>
        </th>
        ${cell("Contract", row.contract, `You sat ${row.seat}`)} ${cell("Score", row.score || "–")}
        ${cell("Par", row.par || (row.hasPlay ? "–" : "…"), row.parContract)}
        ${hasOthers ? cell("Others", row.others || "–", row.othersContract) : nothing}
        ${cell("Result", row.result || (row.hasPlay ? "–" : "…"), row.resultNote, tone(row.gain))}
      </tr>
      ${
        row.findings.length
          ? html`<tr role="row" class="session-remarks">
            <td role="cell" colspan=${hasOthers ? 6 : 5}><ul class="plain-list">${row.findings.map(remark)}</ul>${row.deal ? printedDeal(row.deal, row.findings) : nothing}</td>
          </tr>`
          : nothing
      }
    </tbody>`;
  }

  const others = rows.every((row) => !row.others || row.isOtherRoom) ? "Other room" : "The field";
  const headings = ["Board", "Contract", "Score", "Par", ...(hasOthers ? [others] : []), "Result"];
  // The roles keep it a table for a screen reader, where a narrow window lays it out otherwise.
  return html`<table role="table" class="session-boards" aria-label="Boards">
    <thead role="rowgroup"><tr role="row">${headings.map((name) => html`<th role="columnheader" scope="col">${name}</th>`)}</tr></thead>
    ${rows.map(board)}
  </table>`;
}

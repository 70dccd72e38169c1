// Progress over time with one card: the score, departures from the card and tricks lost, as charts and a table.
import { html, nothing } from "lit";
import { menu } from "../../app/fields.js";
import { labelsFor } from "../../app/labels.js";
import { counted } from "../../app/parts.js";
import { signed, words } from "../../table/pieces.js";
import { cardNameOf, dayOf, shownBoards } from "../sessions.js";
import { chart } from "./chart.js";
import { checking } from "./checking.js";
import { titleOf } from "./list.js";
import { MOST_RETRIED, mistakes, retryButton } from "./retry.js";

/** @typedef {Required<import("./view.js").Row>} Row */

const ROWS_SHOWN = 5;

/** A session from a link names no stored card. @param {import("./view.js").Row} row */
const cardKey = ({ session }) => session.cardId || `named:${cardNameOf(session.ours)}`;
const tenths = (/** @type {number} */ value) => Math.round(10 * value) / 10;

/** Sessions differ in length, so each figure is for a board, or for ten. @param {Row[]} rows the oldest first */
function charts(rows) {
  /** @param {(row: Row) => number | null} figure @param {(value: number) => string} said */
  const series = (figure, said) =>
    rows.flatMap((row) => {
      const value = figure(row);
      return value === null ? [] : [{ value, label: said(value), day: dayOf(row.session) }];
    });
  const score = (/** @type {string} */ scoring, /** @type {(value: number) => string} */ said) =>
    series(({ session, summary: { total } }) => {
      if (session.scoring !== scoring || total.figure === null) return null;
      return scoring === "matchpoints" ? total.figure : total.figure / total.boards;
    }, said);
  const faults = (/** @type {"departures" | "tricksLost"} */ name) =>
    series(
      ({ summary }) => (summary[name].boards ? (10 * summary[name].count) / summary[name].boards : null),
      (value) => String(tenths(value)),
    );
  /** @type {Parameters<typeof chart>[]} */
  const all = [
    [
      "Matchpoints",
      "the line is 50%",
      score("matchpoints", (value) => `${Math.round(value)}%`),
      { base: 50 },
    ],
    ["IMPs a board", "higher is better", score("imps", (value) => signed(tenths(value)))],
    ["Rubber points a deal", "higher is better", score("rubber", (value) => signed(Math.round(value)))],
    ["Departures from the card", "in ten boards; lower is better", faults("departures"), { kind: "faults" }],
    ["Tricks lost", "in ten boards; lower is better", faults("tricksLost"), { kind: "faults" }],
  ];
  const drawn = all.filter(([, , points]) => points.length > 1);
  return drawn.length
    ? html`<div class="charts">${drawn.map((each) => chart(...each))}</div>`
    : html`<p class="muted">The charts begin with your second session.</p>`;
}

/** @param {Row} row */
function tableRow({ session, summary: { total, departures, tricksLost } }) {
  const all = shownBoards(session).length;
  const tally = (/** @type {Py.Tally} */ { count, boards }) =>
    !boards ? "–" : boards < all ? `${count} in ${counted(boards, "board")}` : count;
  return html`<tr>
    <th scope="row">${dayOf(session)}<span class="muted small">${words(titleOf(session))}, ${counted(all, "board")}</span></th>
    <td>${total.words || "–"}</td><td>${tally(departures)}</td><td>${tally(tricksLost)}</td>
  </tr>`;
}

/** @param {import("./view.js").Context} context */
export function progressPanel(context) {
  const { app, draw } = context;
  const checks = checking(context);
  let [chosen, whole] = ["", false];

  /** @param {import("./view.js").Row[]} all */
  function cardsIn(all) {
    const stored = app.store.cards.list;
    const labelOf = labelsFor(stored);
    /** @type {Map<string, string>} */
    const labels = new Map();
    for (const row of all) {
      const record = stored.find(({ id }) => `card:${id}` === cardKey(row));
      if (!labels.has(cardKey(row)))
        labels.set(cardKey(row), record ? labelOf(record).label : cardNameOf(row.session.ours));
    }
    return [...labels].map(([value, label]) => ({ value, label }));
  }

  /** @param {import("./view.js").Row[]} all the latest first */
  function template(all) {
    const begun = /** @type {Row[]} */ (
      all.filter(({ session, summary }) => summary && shownBoards(session).length)
    );
    const cards = cardsIn(begun);
    const card = cards.find(({ value }) => value === chosen) ?? cards[0];
    if (!card) return nothing;
    const rows = begun.filter((row) => cardKey(row) === card.value);
    const choose = (/** @type {string} */ value) => {
      chosen = value;
      checks.stop();
      draw();
    };
    const showAll = () => {
      whole = true;
      draw();
    };
    const marked = mistakes(rows).length;
    const which = marked > MOST_RETRIED ? `the latest ${MOST_RETRIED} boards` : counted(marked, "board");
    return html`<section class="panel stack" aria-label="Progress">
      <div class="row page-head">
        <h2>Progress with ${words(card.label)}</h2>
        ${cards.length > 1 ? menu("Card", cards, card.value, choose) : nothing}
      </div>
      ${checks.template(rows)}
      ${marked ? html`<p>${retryButton(context, rows, `Retry my mistakes: ${which}`)}</p>` : nothing}
      ${charts([...rows].reverse())}
      <table class="duplicate-sheet progress-table" aria-label="Progress">
        <thead><tr>${["Session", "Score", "Left the card", "Tricks lost"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${rows.slice(0, whole ? undefined : ROWS_SHOWN).map(tableRow)}</tbody>
      </table>
      ${!whole && rows.length > ROWS_SHOWN ? html`<p><button class="button" @click=${showAll}>Show all ${rows.length}</button></p>` : nothing}
      <p class="muted small">
        Tricks lost are your own mistakes and concessions. A play that loses only with all four hands in view is not counted.
      </p>
    </section>`;
  }

  return { template, stop: checks.stop };
}

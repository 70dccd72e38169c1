// The score sheet, and the result of a deal.
import { html, nothing } from "lit";
import { openDialog } from "../app/dialog.js";
import { removedPanel } from "../app/removed.js";
import { keptBoard } from "./kept.js";
import { matchpointSheet, THE_FIELD, traveller } from "./matchpoints.js";
import { numbered, Outcome, signed, words } from "./pieces.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** Makes words lead to a line's board, where that is kept. @typedef {(line: {id: string}, label: unknown, otherwise?: unknown) => unknown} ToBoard */

const SIDES = ["We", "They"];

/** @param {Py.RubberView} rubber */
function rubberSheet({ above, games, totals }) {
  const figure = (/** @type {Py.EntryJson} */ { points, reason }) =>
    html`<p><b>${points}</b> <span>for ${words(reason)}</span></p>`;
  const row = (
    /** @type {Py.EntryJson[][]} */ columns,
    /** @type {string} */ kind,
    /** @type {string} */ name,
  ) =>
    html`<tr class=${kind}>
      ${columns.map((entries) => html`<td><span class="visually-hidden">${name}:</span>${entries.map(figure)}</td>`)}
    </tr>`;
  return html`<table class="rubber-sheet" aria-label="Rubber score">
    <thead><tr>${SIDES.map((side) => html`<th scope="col">${side}</th>`)}</tr></thead>
    <tbody>
      ${row(above, "above", "Above the line")}${games.map((game, at) => row(game, "below", `Below the line, game ${at + 1}`))}
    </tbody>
    <tfoot><tr>${totals.map((total) => html`<td><p><b>${total}</b> <span>in all</span></p></td>`)}</tr></tfoot>
  </table>`;
}

/** @param {import("./store.js").LineOf["duplicate"][]} lines @param {number} total @param {ToBoard} toBoard */
function duplicateSheet(lines, total, toBoard) {
  const row = (/** @type {(typeof lines)[0]} */ { id, number, result, score, par, imps }) =>
    html`<tr>
      <td>${toBoard({ id }, html`${number ? `${number}. ` : ""}${words(result)}`)}</td>
      ${[score, par, imps].map((figure) => html`<td>${signed(figure)}</td>`)}
    </tr>`;
  return html`<table class="duplicate-sheet" aria-label="Duplicate score">
    <thead><tr>${["Board", "We", "Par", "IMPs"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${lines.map(row)}</tbody>
    <tfoot><tr><th scope="row" colspan="3">In all</th><td>${signed(total)}</td></tr></tfoot>
  </table>`;
}

/** The sheet beside the table. @param {Sitting} sitting @param {ToBoard} [toBoard] for the whole sheet, with every line */
export function scoreSheet({ scorer, options }, toBoard) {
  const { view, lines } = scorer;
  if (!view) return nothing;
  const table =
    options.scoring === "rubber"
      ? rubberSheet(view.rubber)
      : !toBoard
        ? nothing
        : options.scoring === "duplicate"
          ? duplicateSheet(scorer.linesOf("duplicate"), view.duplicate.imps, toBoard)
          : matchpointSheet(scorer.linesOf("matchpoints"), view.matchpoints.percent, toBoard);
  return html`<p class="sheet-standing" role="status">${view[options.scoring].standing}</p>${lines.length || toBoard ? table : nothing}`;
}

/** @param {Sitting} sitting @param {(board: Py.BoardJson, cards: Py.TableCards) => Promise<void>} review */
export function openSheet(sitting, review) {
  const { scorer, app } = sitting;
  const outcome = new Outcome();
  let asking = false;
  const dialog = openDialog("Score sheet", ({ draw, close }) => {
    const { scoring } = sitting.options;
    const ask = (/** @type {boolean} */ on) => {
      asking = on;
      draw();
    };
    const run = (/** @type {() => Promise<void>} */ work) => outcome.of(work, () => ask(false));
    const earlier = scoring === "rubber" ? (scorer.view?.rubber.earlier ?? []) : [];
    const none = !scorer.lines.length;
    /** @type {ToBoard} */
    const toBoard = ({ id }, label, otherwise = label) => {
      const { session, entry } = keptBoard(sitting, id) ?? {};
      if (!session || !entry) return otherwise;
      const open = () =>
        run(() => review(entry.board, { ours: session.ours, theirs: session.theirs }).then(close));
      return html`<button class="link sheet-board" @click=${open}>${label}</button>`;
    };
    const deals = scoring === "rubber" ? scorer.lines : [];
    // The buttons are above the sheet, so that they stay where they are as it shrinks.
    return html`<div class="row">
        <button class="button" ?disabled=${none} @click=${() => (asking ? ask(false) : run(() => scorer.takeOffLast()))}>
          ${asking ? "Keep the scores" : "Take off the last deal"}
        </button>
        <button class="button danger" ?disabled=${none} @click=${() => (asking ? run(() => scorer.zero()) : ask(true))}>
          ${asking ? "Yes, zero it" : "Zero the score sheet"}
        </button>
      </div>
      ${asking ? html`<p class="callout warning" role="alert">This rubs out every score on the sheet. History keeps the boards.</p>` : nothing}
      ${outcome.template()} ${scoreSheet(sitting, toBoard)}
      ${deals.length ? html`<h3>The deals</h3><ol class="sheet-deals">${deals.map((line) => html`<li>${toBoard(line, words(line.result))}</li>`)}</ol>` : nothing}
      ${earlier.length ? html`<h3>Earlier rubbers</h3><ol>${earlier.map((text) => html`<li>${text}</li>`)}</ol>` : nothing}
      ${removedPanel(app, { only: ({ kind, changes }) => kind === "sheets" && changes[0].id === scoring })}`;
  });
  dialog.follow([app.store.sheets, app.store.sessions, app.store.removed], () => sitting.settled());
  return dialog;
}

/** @param {import("./store.js").Line} line */
function figures(line) {
  if ("entries" in line) {
    const { entries } = line;
    const item = (/** @type {Py.EntryJson} */ { side, points, reason, below }) =>
      html`<li><b>${SIDES[side]} ${points}</b> ${below ? "below" : "above"} the line, for ${words(reason)}</li>`;
    return html`<ul class="plain-list">${entries.length ? entries.map(item) : html`<li>No score.</li>`}</ul>`;
  }
  if ("traveller" in line) {
    return html`<ul class="plain-list">
      <li><b>We score ${signed(line.score)}</b></li>
      <li><b>${line.percent}</b>: ${line.matchpoints} of ${line.top} matchpoints</li>
    </ul>`;
  }
  const { score, par, parWords, imps } = line;
  return html`<ul class="plain-list">
    <li><b>We score ${signed(score)}</b></li>
    <li>Par is ${signed(par)}: ${words(parWords)}</li>
    <li><b>${signed(imps)} ${Math.abs(imps) === 1 ? "IMP" : "IMPs"}</b> against par</li>
  </ul>`;
}

/**
 * The finished deal's score, and what can be done next.
 * @param {Sitting} sitting
 * @param {Py.TableView} view
 * @param {{attempt: (work: () => Promise<unknown>) => unknown, review: () => void}} screen
 */
export function resultPanel(sitting, view, { attempt, review }) {
  const { scorer, game } = sitting;
  const { set, at = 0 } = game;
  const back = set && at + 1 === set.boards.length && set.back;
  /** A pupil's marks and next task are on the lesson's page, so the way there comes first. @param {import("./pieces.js").Choice[]} choices */
  const listed = (choices) => {
    const lesson = set?.lesson && set.back;
    const all = lesson
      ? [
          { label: lesson.label, run: () => sitting.app.navigate(lesson.address), primary: true },
          ...choices
            .filter(({ label }) => label !== lesson.label)
            .map((each) => ({ ...each, primary: false })),
        ]
      : choices;
    return html`<div class="table-choices">${all.map((choice, index) => numbered(index + 1, choice))}</div>`;
  };
  const entered = scorer.result ? scorer.entered : "no";
  const add = {
    no: "Add to the score sheet",
    earlier: "Replace the earlier score",
    yes: "On the score sheet",
  }[entered];
  const again = (/** @type {"bid" | "play" | "set"} */ way) =>
    sitting.open({ ...game, help: ["replay"] }, way);
  const done = entered === "yes";
  /** @type {import("./pieces.js").Choice[]} */
  const choices = [
    { label: add, run: () => attempt(() => scorer.add()), primary: !done, disabled: done || !scorer.result },
    { label: "Bid it again", run: () => attempt(() => again("bid")) },
    {
      label: "Play it again",
      run: () => attempt(() => again("play")),
      disabled: !view.contract,
    },
    { label: "Review the deal", run: review },
    back
      ? { label: back.label, run: () => sitting.app.navigate(back.address), primary: done }
      : {
          label: entered === "no" ? "Next deal, without scoring" : "Next deal",
          run: () => attempt(() => sitting.nextDeal()),
          primary: done,
        },
  ];
  if (view.setAs && !set)
    choices.push({ label: `Play it as set: ${view.setAs}`, run: () => attempt(() => again("set")) });
  if (sitting.firstTime && !view.isEnding) {
    const [, bid, play, look, next] = choices;
    const instead = [{ ...next, label: back ? back.label : "Next board", primary: true }, bid, play, look];
    const { replay } = scorer;
    return html`<section class="result stack" aria-label="Result">
      <h2>${words(view.result)}</h2>
      <div role="status">
        ${replay ? html`<p><b>We score ${signed(replay.score)}</b></p><p>${words(replay.first)}</p>` : sitting.trouble || "Working out the score…"}
      </div>
      ${listed(instead)}
    </section>`;
  }
  if (view.isEnding) {
    const [, , play, , next] = choices;
    const instead = [
      play,
      { label: "Review the ending", run: review },
      { ...next, label: back ? back.label : "Next deal", primary: true },
    ];
    return html`<section class="result stack" aria-label="Result">
      <h2 aria-live="polite">${scorer.ending || sitting.trouble || "Counting the tricks…"}</h2>
      <p>What is there is counted with best play by both sides. An ending does not go on the score sheet.</p>
      ${listed(instead)}
    </section>`;
  }
  return html`<section class="result stack" aria-label="Result">
    <h2>${words(view.result)}</h2>
    <div role="status">${scorer.result ? figures(scorer.result) : sitting.trouble || "Working out the score…"}</div>
    ${listed(choices)}
    ${scorer.result && "traveller" in scorer.result ? html`${traveller(scorer.result)}${THE_FIELD}` : nothing}
  </section>`;
}

// Reviewing the boards that have had no review, session after session, so that the progress is whole.
import { html, nothing } from "lit";
import { counted } from "../../app/parts.js";
import { LongWork } from "../../notes/long-work.js";
import { reviewMore } from "../review/work.js";
import { shownBoards } from "../sessions.js";

/** @typedef {import("./view.js").Row} Row */

/** @param {Row[]} rows */
const unreviewed = (rows) =>
  rows
    .flatMap(({ session }) => shownBoards(session))
    .filter(({ findings }) => !(/** @type {{play?: unknown} | undefined} */ (findings)?.play)).length;

/** @param {import("./view.js").Context} context */
export function checking({ app, draw }) {
  /** The sessions still to do. @type {string[]} */
  let queue = [];
  let all = 0;
  const work = new LongWork(async (signal) => {
    const mine = queue;
    if (mine.length && (await reviewMore(app, mine[0], signal)) && !signal.aborted) mine.shift();
    return !mine.length;
  });
  work.draw = draw;

  /** @param {Row[]} rows */
  function template(rows) {
    const left = unreviewed(rows);
    const start = () => {
      queue = rows.filter((row) => unreviewed([row])).map(({ session }) => session.id);
      all = left;
      work.start();
    };
    if (!left) return nothing;
    if (work.isRunning || work.error)
      return work.progress(all - left, all, `${counted(left, "board")} to go.`);
    return html`<div class="callout row page-head">
      <p>${counted(left, "board")} ${left === 1 ? "has" : "have"} not been checked for mistakes.</p>
      <button class="button" @click=${start}>Check the boards</button>
    </div>`;
  }

  return { template, stop: work.stop };
}

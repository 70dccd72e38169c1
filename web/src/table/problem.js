// A declarer problem at the table: its theme is the first hint, and its point is told at the end.
import { html, nothing } from "lit";
import { words } from "./pieces.js";

/** @typedef {import("./store.js").Game} Game */

const TASK =
  "Count your top tricks, and make a plan before you play from dummy. The first Hint tells you the theme.";

const problemOf = (/** @type {Game} */ game) => game.set?.problems?.[game.at ?? 0];
const isHinted = (/** @type {Game} */ game) => Boolean(game.help?.includes("hint"));

/** The hint's first sentence, since the note has all of it. Later hints are a robot's. @param {Game} game */
export const themeHint = (game) => (isHinted(game) ? undefined : problemOf(game)?.hint.split(/(?<=\.) /)[0]);

/** The view with the task, or the hint that she has asked for, as its note. @param {Py.TableView} view @param {Game} game */
export function withTask(view, game) {
  const problem = problemOf(game);
  if (!problem || view.stage !== "play") return view;
  return { ...view, commentary: isHinted(game) ? problem.hint : TASK };
}

/** @param {Game} game a finished one */
export function thePoint(game) {
  const problem = problemOf(game);
  if (!problem) return nothing;
  return html`<section class="result stack deal-point" aria-label="The point of the deal">
    <h2>The point of the deal</h2>
    <p>${words(problem.point)}</p>
  </section>`;
}

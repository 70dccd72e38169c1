// A declarer problem at the table: its theme is the first hint, and its point is told at the end.
import { html, nothing } from "lit";
import { words } from "./pieces.js";

/** @typedef {import("./store.js").Game} Game */

const TASK =
  "Count your top tricks, and make a plan before you play from dummy. The first Hint tells you the theme.";

const problemOf = (/** @type {Game} */ game) => game.set?.problems?.[game.at ?? 0];
const hintOf = (/** @type {Game} */ game) =>
  problemOf(game)?.hint ?? game.set?.lesson?.taught[game.at ?? 0]?.hint;
const isHinted = (/** @type {Game} */ game) => Boolean(game.help?.includes("hint"));

/** The hint's first sentence, since the note has all of it. Later hints are a robot's. @param {Game} game */
export const themeHint = (game) => (isHinted(game) ? undefined : hintOf(game)?.split(/(?<=\.) /)[0]);

/** The view with the task, or the hint that she has asked for, as its note, above any of a teacher's. @param {Py.TableView} view @param {Game} game */
export function withTask(view, game) {
  const hint = hintOf(game);
  if (!hint || view.stage !== "play") return view;
  const task = problemOf(game) ? TASK : "The first Hint tells you what to look for.";
  return {
    ...view,
    commentary: [isHinted(game) ? hint : task, view.commentary].filter(Boolean).join("\n\n"),
  };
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

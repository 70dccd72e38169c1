// What the check finds: shown at its field, and in a list.
import { html, nothing } from "lit";
import { suits } from "../app/suits.js";

/** @typedef {import("./editing.js").Editing} Editing */

/** @param {Py.Problem} problem @param {Editing} editing @param {(path: string) => void} [goTo] */
export function problemTemplate(problem, editing, goTo) {
  const { severity, text, path, fixes } = problem;
  const mend = (/** @type {Record<string, unknown>} */ values) => {
    editing.show({ problems: editing.problems.filter((other) => other !== problem) });
    editing.mend(values);
  };
  return html`<div class="card-problem callout ${severity} row">
    <p>${suits(text)}</p>
    <div class="row">
      ${fixes.map(({ label, values }) => html`<button type="button" class="button" @click=${() => mend(values)}><span>${suits(label)}</span></button>`)}
      ${goTo ? html`<button type="button" class="button quiet" @click=${() => goTo(path)}>Show me</button>` : nothing}
    </div>
  </div>`;
}

/** @param {number} count */
export function countOfProblems(count) {
  return count === 1 ? "1 problem" : `${count} problems`;
}

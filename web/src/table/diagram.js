// What can be done with an ending, or a deal with unknown cards, while it is shown.
import { html, nothing } from "lit";
import { openConstruct } from "./construct.js";
import { openShare } from "./dialogs.js";

/**
 * @param {import("./sitting.js").Sitting} sitting
 * @param {Py.BoardJson} board
 * @param {Py.ReviewView} view
 * @param {(work: () => unknown) => unknown} attempt
 */
export function diagramActions(sitting, board, { unknown, isEnding, contract }, attempt) {
  if (!unknown.length && !isEnding) return nothing;
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ work, kind = "") =>
    html`<button class="button ${kind}" @click=${() => attempt(work)}>${label}</button>`;
  const sit = (/** @type {"play" | "resume" | "bid"} */ way) => () =>
    sitting.open({ board, noteOpen: true }, way);
  const dealAnd = (/** @type {string} */ verb) =>
    unknown.length ? `Deal the rest and ${verb}` : "Play the ending";
  return html`<div class="row diagram-actions not-printed">
    ${contract ? button(dealAnd("play"), sit("play"), "primary") : nothing}
    ${isEnding ? nothing : button(dealAnd("bid"), sit(contract ? "bid" : "resume"), contract ? "" : "primary")}
    ${button("Save or share", () => openShare(sitting, { board }))}
    ${button(isEnding && !contract ? "Set the trumps and the lead" : "Edit", () => openConstruct(sitting, { board }))}
  </div>`;
}

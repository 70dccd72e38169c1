// Small templates that the practice pages share.
import { html, nothing } from "lit";
import { printOptions } from "../app/output/preview.js";
import { PAPERS } from "../app/output/print.js";
import { choices } from "../app/parts.js";
import { preferences } from "../app/preferences.js";
import { handDiagram } from "../bridge/hand.js";
import { SEAT_NAMES } from "../bridge/names.js";

/**
 * What each page of the screen is given.
 * @typedef {object} Context
 * @property {import("./store.js").App} app
 * @property {() => void} draw
 * @property {HTMLElement} element
 * @property {import("./store.js").CardChoice} card the card being practised
 * @property {string} cardKey "card:ID" or "stock:NAME"
 * @property {string} cardName
 */
/** @typedef {() => unknown} Page gives its template */

/** @type {{value: import("./store.js").Role, label: string}[]} */
export const ROLES = [
  { value: "start", label: "Start it" },
  { value: "answer", label: "Answer it" },
  { value: "both", label: "Some of each" },
];

/** @param {{title: string}} lesson */
export const titleOfLesson = ({ title }) => title || "Untitled lesson";

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** The paper that the card is printed on serves here too. @param {() => void} changed */
export function paperChoice(changed) {
  return choices("Paper", PAPERS, printOptions().paper, (paper) => {
    preferences.set("print", { ...preferences.get("print"), paper });
    changed();
  });
}

/** @param {Pick<Py.Shown, "hands" | "points"> & {unknown?: string[]}} shown */
export function fourHands({ hands, points, unknown = [] }) {
  const about = (/** @type {string} */ seat) =>
    unknown.includes(seat)
      ? `, ${hands[seat].length ? "partly" : "not"} known`
      : hands[seat].length < 13
        ? ""
        : `, ${points[seat]} HCP`;
  const hand = (/** @type {string} */ seat) =>
    html`<div class="practice-seat-${seat}">
      <p class="muted small">${SEAT_NAMES[seat]}${about(seat)}</p>
      ${hands[seat].length ? handDiagram(hands[seat], { label: SEAT_NAMES[seat] }) : nothing}
    </div>`;
  return html`<div class="practice-deal">${["N", "W", "E", "S"].map(hand)}</div>`;
}

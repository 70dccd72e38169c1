// The bidding box. Every call has its own place, spent or not, so nothing moves under a finger.
// Given too little height for all seven levels (see bridge.css), it asks for the level first and then the suit.
import { html, nothing } from "lit";
import { moveWithArrows } from "./arrows.js";
import { callName, callText, pip, saidAs } from "./names.js";

const LEVELS = ["1", "2", "3", "4", "5", "6", "7"];
const STRAINS = ["C", "D", "H", "S", "NT"];

/**
 * @typedef {object} BoxOptions
 * @property {string[]} legal the calls that may be made, from Python
 * @property {(call: string) => void} onPick
 * @property {string | null} [chosen] a call shown pressed
 * @property {boolean} [twice] a call is made by a second tap
 * @property {string[]} [marked] calls shown with a dot, such as those with an agreed meaning
 * @property {string | null} [level] the level whose bids a short box shows, unless a bid is chosen
 * @property {(level: string) => void} [onLevel] asks for that `level`; a box that may be short needs it
 */

/** @param {BoxOptions} options */
export function biddingBox({
  legal,
  onPick,
  chosen = null,
  twice = false,
  marked = [],
  level = null,
  onLevel,
}) {
  const shown = LEVELS.find((each) => each === chosen?.[0]) ?? level;
  const tabStop = chosen && legal.includes(chosen) ? chosen : "P";
  const button = (/** @type {string} */ call) =>
    html`<button
      class="bid bid-${call} ${marked.includes(call) ? "marked" : ""}"
      aria-pressed=${call === chosen}
      ?data-repeats=${twice && call !== chosen}
      tabindex=${call === tabStop ? 0 : -1}
      ?disabled=${!legal.includes(call)}
      @click=${() => onPick(call)}
    >
      ${saidAs(callText(call), callName(call))}
      ${call === "XX" ? html`<span class="bid-abridged" aria-hidden="true">Rdbl</span>` : nothing}
    </button>`;
  const levelButton = (/** @type {string} */ each) =>
    html`<button
      class="bid"
      aria-label="Level ${each}"
      data-repeats
      aria-pressed=${each === shown}
      tabindex="-1"
      ?disabled=${!legal.includes(`${each}NT`)}
      @click=${() => onLevel?.(each)}
    >
      ${each}
    </button>`;
  const row = (/** @type {string} */ each) =>
    html`<div class="bid-row bid-strains ${each === shown ? "shown" : ""}">${STRAINS.map((strain) => button(each + strain))}</div>`;
  const awaited = html`<div class="bid-row bid-strains bid-awaited" aria-hidden="true">
    ${STRAINS.map((strain) => html`<button class="bid" disabled>${pip(strain)}</button>`)}
  </div>`;
  return html`<div class="bidding-box" role="group" aria-label="Bidding box" @keydown=${moveWithArrows}>
    <div class="bid-rows">
      <div class="bid-row bid-others">${button("P")}${button(legal.includes("XX") ? "XX" : "X")}</div>
      <div class="bid-row bid-levels">${LEVELS.map(levelButton)}</div>
      ${LEVELS.map(row)}${shown ? nothing : awaited}
    </div>
  </div>`;
}

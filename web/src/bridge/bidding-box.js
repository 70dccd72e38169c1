// The bidding box. Levels that are spent are left out, and the highest are folded away until wanted.
import { html, nothing } from "lit";
import { moveWithArrows } from "./arrows.js";
import { callName, callText, saidAs } from "./names.js";

const LEVELS = ["1", "2", "3", "4", "5", "6", "7"];
const STRAINS = ["C", "D", "H", "S", "NT"];
const LEVELS_SHOWN = 4;

/**
 * @typedef {object} BoxOptions
 * @property {string[]} legal the calls that may be made, from Python
 * @property {(call: string) => void} onPick
 * @property {string | null} [chosen] a call shown pressed
 * @property {string[]} [marked] calls shown with a dot, such as those with an agreed meaning
 * @property {boolean} [everyLevel]
 * @property {() => void} [onEveryLevel] asks for `everyLevel`; without it, every level shows
 */

/** @param {BoxOptions} options */
export function biddingBox({ legal, onPick, chosen = null, marked = [], everyLevel = false, onEveryLevel }) {
  const open = LEVELS.filter((level) => legal.includes(`${level}NT`));
  const folded = onEveryLevel && !everyLevel && !open.slice(LEVELS_SHOWN).includes(chosen?.[0] ?? "");
  const levels = folded ? open.slice(0, LEVELS_SHOWN) : open;
  const tabStop = chosen && legal.includes(chosen) ? chosen : "P";
  const button = (/** @type {string} */ call) =>
    html`<button
      class="bid bid-${call} ${marked.includes(call) ? "marked" : ""}"
      aria-pressed=${call === chosen}
      tabindex=${call === tabStop ? 0 : -1}
      ?disabled=${!legal.includes(call)}
      @click=${() => onPick(call)}
    >
      ${saidAs(callText(call), callName(call))}
    </button>`;
  const higher = html`<button class="bid bid-higher" aria-label="Higher bids" tabindex="-1" @click=${onEveryLevel}>
    Higher
  </button>`;
  return html`<div class="bidding-box" role="group" aria-label="Bidding box" @keydown=${moveWithArrows}>
    <div class="bid-row">
      ${button("P")}${button(legal.includes("XX") ? "XX" : "X")}${levels.length < open.length ? higher : nothing}
    </div>
    ${levels.map((level) => html`<div class="bid-row">${STRAINS.map((strain) => button(level + strain))}</div>`)}
  </div>`;
}

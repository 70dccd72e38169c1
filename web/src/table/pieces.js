// Parts that the table, the result and the review share.
import { html, nothing } from "lit";
import { menu } from "../app/fields.js";
import { messageOf } from "../app/notices.js";
import { handDiagram, playingCard } from "../bridge/hand.js";
import { SEAT_NAMES, saidAs, spoken, withPips } from "../bridge/names.js";

/** Words from Python, with suits coloured for the eye and named for the ear. @param {string} text */
export function words(text) {
  return /[♠♥♦♣]/.test(text) ? saidAs(withPips(text), spoken(text)) : text;
}

/** @param {number} score */
export function signed(score) {
  return score > 0 ? `+${score}` : score < 0 ? `−${-score}` : "0";
}

/** The cards of a trick, each in front of its player. @param {Py.TrickView | null} trick @param {string} label */
export function trickCross(trick, label) {
  const placed = (/** @type {{seat: string, card: string}} */ { seat, card }) =>
    html`<div class="trick-${seat} ${seat === trick?.winner ? "won" : ""}">
      <span class="visually-hidden">${SEAT_NAMES[seat]}${seat === trick?.winner ? " won with" : ":"}</span>
      ${playingCard(card)}
    </div>`;
  return html`<div class="trick" role="group" aria-label=${label}>${trick?.plays.map(placed)}</div>`;
}

/**
 * All four hands, as in a newspaper.
 * @param {(Py.TableView | Py.ReviewView) & Partial<Pick<Py.ReviewView, "players" | "unknown">>} view
 * @param {{gone?: string[], centre?: unknown}} [options]
 */
export function compass(view, { gone = [], centre = nothing } = {}) {
  const isUnknown = (/** @type {string} */ seat) => Boolean(view.unknown?.includes(seat));
  const hand = (/** @type {string} */ seat) =>
    html`<div class="compass-hand compass-${seat}">
      <p class="compass-name">
        <b class=${view.vulnerable.includes(seat) ? "vulnerable" : ""}>${SEAT_NAMES[seat]}</b>
        <span class="muted">${isUnknown(seat) ? "unknown" : view.isEnding ? "" : `${view.points[seat]} HCP`}</span>
      </p>
      ${view.players?.[seat] ? html`<p class="muted small compass-player">${view.players[seat]}</p>` : nothing}
      ${handDiagram(view.hands[seat], { label: `${SEAT_NAMES[seat]}'s hand`, gone, partly: isUnknown(seat) })}
    </div>`;
  return html`<div class="compass">${Object.keys(SEAT_NAMES).map(hand)}<div class="compass-centre">${centre}</div></div>`;
}

/** A button with the number key that also presses it. @param {number} key @param {Choice} choice */
export function numbered(key, { label, run, primary = false, disabled = false }) {
  return html`<button
    class="button numbered ${primary ? "primary" : ""}"
    data-key=${key}
    aria-keyshortcuts=${key}
    aria-disabled=${disabled ? "true" : nothing}
    @click=${() => disabled || run()}
  >
    <kbd aria-hidden="true">${key}</kbd>${label}
  </button>`;
}
/** @typedef {{label: string, run: () => unknown, primary?: boolean, disabled?: boolean}} Choice */

/** Presses the button that has this key's number. @param {KeyboardEvent} event @param {ParentNode} within */
export function pressNumbered(event, within) {
  const button = /^[1-9]$/.test(event.key) && within.querySelector(`[data-key="${event.key}"]`);
  if (!(button instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  button.click();
}

/**
 * A menu, from pairs.
 * @param {string} label
 * @param {string | number} value
 * @param {(string | number)[][]} options each a value and its words
 * @param {(value: string) => unknown} change
 */
export function chooser(label, value, options, change) {
  const listed = options.map(([each, text]) => ({ value: String(each), label: String(text) }));
  return menu(label, listed, String(value), change);
}

/** What was wrong in the files of deals that were read. @param {string[]} problems */
export function problemList(problems, shown = 5) {
  if (!problems.length) return nothing;
  const more = problems.length - shown;
  return html`<ul class="callout warning plain-list" role="list">
    ${problems.slice(0, shown).map((problem) => html`<li>${words(problem)}</li>`)}
    ${more > 0 ? html`<li>And ${more} more.</li>` : nothing}
  </ul>`;
}

/** The line in a dialog that tells how the last action went; a notice would be hidden behind it. */
export class Outcome {
  text = "";
  failed = false;

  /** Runs the work and keeps the words that it returns, or its error. @param {() => Promise<string | void>} work @param {() => void} draw */
  async of(work, draw) {
    try {
      this.text = (await work()) ?? "";
      this.failed = false;
    } catch (error) {
      this.text = messageOf(error);
      this.failed = true;
    }
    draw();
    // Near a dialog's foot the words would lie over the buttons that were just used.
    const said = document.querySelector("dialog[open] .table-outcome");
    const dialog = said?.closest("dialog");
    if (
      said &&
      dialog &&
      dialog.scrollHeight - dialog.scrollTop - dialog.clientHeight < 3 * said.clientHeight
    )
      dialog.scrollTop = dialog.scrollHeight;
  }

  /** @param {unknown} [action] a button to go with the words */
  template(action = nothing) {
    return html`<div role="status" class="table-outcome">
      ${this.text ? html`<div class="callout row ${this.failed ? "error" : ""}"><p>${words(this.text)}</p>${action}</div>` : nothing}
    </div>`;
  }
}

// A hand of cards: as faces to tap, or as a diagram like a newspaper's.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { moveWithArrows } from "./arrows.js";
import { cardName, pip, rankText, SUIT_NAMES, saidAs } from "./names.js";

/** More cards than this across a phone are too narrow for a finger. */
const LONGEST_ROW = 8;

/** @param {string} card */
export function cardFace(card) {
  return html`<span class="playing-face"><span class="playing-rank">${rankText(card)}</span>${pip(card[0])}</span>`;
}

/** One card, face up. @param {string} card */
export function playingCard(card) {
  return html`<span class="playing-card of-${card[0]}" role="img" aria-label=${cardName(card)}>${cardFace(card)}</span>`;
}

/**
 * @typedef {object} HandOptions
 * @property {string} label whose hand it is, for a screen reader
 * @property {string[]} [legal] the cards that may be played now; the others are dimmed
 * @property {string | null} [chosen] a card shown raised
 * @property {boolean} [twice] a card is played by a second tap
 * @property {(card: string) => void} [onPick] makes the cards buttons
 * @property {string[]} [dealt] the hand before any was played: a card that has gone leaves a gap, so the rest stay put
 * @property {boolean} [bySuit] a row for each suit, as dummy is laid out at the side
 */

/** @param {string[]} cards in the order to show @param {HandOptions} options */
export function handOfCards(
  cards,
  { label, legal = [], chosen = null, twice = false, onPick, dealt = cards, bySuit = false },
) {
  const playable = cards.filter((card) => legal.includes(card));
  const tabStop = chosen && cards.includes(chosen) ? chosen : (playable[0] ?? cards[0]);
  const button = (/** @type {string} */ card) =>
    html`<button
      class="playing-card of-${card[0]} ${card === chosen ? "chosen" : ""}"
      aria-disabled=${playable.includes(card) ? nothing : "true"}
      ?data-repeats=${twice && card !== chosen}
      tabindex=${card === tabStop ? 0 : -1}
      @click=${() => onPick?.(card)}
    >
      ${saidAs(cardFace(card), cardName(card))}
    </button>`;
  const place = (/** @type {string} */ card) =>
    !cards.includes(card) ? html`<span class="card-gap"></span>` : onPick ? button(card) : playingCard(card);
  const suit = (/** @type {string[]} */ held) =>
    html`<span class="hand-suit">${repeat(held, String, place)}</span>`;
  const rows = bySuit ? [dealt] : inTwoRows(dealt);
  return html`<div
    class="hand ${bySuit ? "by-suit" : "in-line"} ${onPick ? "to-tap" : ""} ${playable.length ? "to-play" : ""}"
    role="group"
    aria-label=${label}
    @keydown=${moveWithArrows}
  >
    ${rows.map((row) => html`<span class="hand-row">${inSuits(row).map(suit)}</span>`)}
  </div>`;
}

/** @param {string[]} cards */
function inSuits(cards) {
  const suits = new Set(cards.map((card) => card[0]));
  return [...suits].map((suit) => cards.filter((card) => card[0] === suit));
}

/** Two rows, for a screen too narrow for one. A suit is broken only to keep a row short. @param {string[]} cards */
function inTwoRows(cards) {
  const longer = (/** @type {number} */ at) => Math.max(at, cards.length - at);
  const breaks = inSuits(cards).map(([first]) => cards.indexOf(first));
  const [split = Math.ceil(cards.length / 2)] = breaks
    .filter((at) => longer(at) <= LONGEST_ROW)
    .sort((a, b) => longer(a) - longer(b) || b - a);
  return [cards.slice(0, split), cards.slice(split)].filter((row) => row.length);
}

/**
 * @param {string[]} cards highest first in each suit
 * @param {{label: string, gone?: string[], partly?: boolean}} options `gone`: cards already played, shown struck out; `partly`: it has other cards, which are not known
 */
export function handDiagram(cards, { label, gone = [], partly = false }) {
  const line = (/** @type {string} */ suit) => {
    const held = cards.filter((card) => card[0] === suit);
    const ranks = held.map((card) =>
      gone.includes(card) ? html`<s>${rankText(card)}</s>` : html`<b>${rankText(card)}</b>`,
    );
    const left = held.filter((card) => !gone.includes(card)).map((card) => cardName(card).split(" ")[0]);
    const said = `${SUIT_NAMES[suit]}: ${[...left, ...(partly ? ["unknown cards"] : [])].join(", ") || "none"}.`;
    return html`<div>${saidAs(html`${pip(suit)}<span class="ranks">${ranks}${partly ? html`<b>?</b>` : held.length ? nothing : "—"}</span>`, said)}</div>`;
  };
  return html`<div class="hand-diagram" role="group" aria-label=${label}>${Object.keys(SUIT_NAMES).map(line)}</div>`;
}

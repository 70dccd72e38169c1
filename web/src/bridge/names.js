// How cards, calls and seats are drawn and spoken. They arrive from Python as text: "SQ", "1NT", "N".
import { html } from "lit";
import "./bridge.css";

/** @type {Record<string, string>} */
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
export const PIPS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
/** @type {Record<string, string>} */
const CALL_NAMES = { P: "Pass", X: "Double", XX: "Redouble" };

/** A suit's symbol in its colour; "NT" stays as it is. @param {string} suit */
export function pip(suit) {
  return suit in PIPS ? html`<span class="suit pip pip-${suit}">${PIPS[suit]}</span>` : suit;
}

/** Text with its suit symbols coloured. @param {string} text */
export function withPips(text) {
  const letters = Object.keys(PIPS);
  return text
    .split(/([♠♥♦♣])\ufe0f?/)
    .map((part, index) => (index % 2 ? pip(letters["♠♥♦♣".indexOf(part)]) : part));
}

/** Text for a screen reader, which would say "black spade suit". @param {string} text */
export function spoken(text) {
  return text.replace(/(\b1)?([♠♥♦♣])/g, (_, one, symbol) => {
    const name = Object.values(SUIT_NAMES)["♠♥♦♣".indexOf(symbol)];
    return one ? `1 ${name.slice(0, -1)} ` : ` ${name} `;
  });
}

/** @param {string} card */
export function rankText(card) {
  return card[1] === "T" ? "10" : card[1];
}

/** "queen of spades". @param {string} card */
export function cardName(card) {
  return `${RANK_NAMES[card[1]] ?? card[1]} of ${SUIT_NAMES[card[0]]}`;
}

/** "1 spade", "3 notrump", "Pass". @param {string} call */
export function callName(call) {
  if (call in CALL_NAMES) return CALL_NAMES[call];
  const suit = SUIT_NAMES[call[1]];
  return `${call[0]} ${!suit ? "notrump" : call[0] === "1" ? suit.slice(0, -1) : suit}`;
}

/** A call as it is printed. @param {string} call @param {{short?: boolean}} [options] X and XX for doubles */
export function callText(call, { short = false } = {}) {
  if (call in CALL_NAMES) return short && call !== "P" ? call : CALL_NAMES[call];
  return html`${call[0]}${pip(call.slice(1))}`;
}

/** What is shown, with other words for a screen reader. @param {unknown} shown @param {string} said */
export function saidAs(shown, said) {
  return html`<span aria-hidden="true">${shown}</span><span class="visually-hidden">${said}</span>`;
}

/** A card in running text. @param {string} card */
export function cardText(card) {
  return saidAs(html`${pip(card[0])}${rankText(card)}`, cardName(card));
}

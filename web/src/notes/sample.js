// A sample hand and its auction, for the check and for a line's examples.
import { html } from "lit";
import { auctionTable } from "../bridge/auction.js";
import { handDiagram } from "../bridge/hand.js";
import { SUIT_NAMES } from "../bridge/names.js";
import styles from "./check.css" with { type: "text" };
import { adoptStyles } from "./styles.js";

adoptStyles(document, styles);

/** @type {Record<string, string[]>} */
const VULNERABLE = { None: [], NS: ["N", "S"], EW: ["E", "W"], All: ["N", "E", "S", "W"] };

/** @param {Py.ExampleJson} example */
export function sampleHand({ hand, hcp }) {
  const held = hand.split(".");
  const cards = Object.keys(SUIT_NAMES).flatMap((suit, at) => [...held[at]].map((rank) => suit + rank));
  return html`<div class="sample-hand">
    ${handDiagram(cards, { label: "Sample hand" })}
    <p class="muted small">${hcp} HCP</p>
  </div>`;
}

/** Up to the hand's turn. @param {Py.ExampleJson} example */
export function sampleAuction({ auction, dealer, vul }) {
  const calls = auction.split(" ").flatMap((call) => (call ? [{ call }] : []));
  return auctionTable(calls, { dealer, vulnerable: VULNERABLE[vul], open: true });
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

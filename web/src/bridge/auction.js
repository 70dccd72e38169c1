// The auction, in the four columns of a bridge book.
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { moveWithArrows } from "./arrows.js";
import { callName, callText, SEAT_NAMES, saidAs } from "./names.js";

const COLUMNS = ["W", "N", "E", "S"];

/**
 * @typedef {object} MadeCall
 * @property {string} call
 * @property {boolean} [alert]
 * @property {string | null} [announcement] such as "15 to 17"
 * @property {boolean} [noted] a teacher has a note on it
 * @property {string | null} [flag] why the call is marked, such as "departs from the card"
 */
/**
 * @typedef {object} AuctionOptions
 * @property {string} dealer
 * @property {string[]} [vulnerable] seats
 * @property {boolean} [open] whether to show a question mark for the call to come
 * @property {number | null} [chosen] the place of a call shown pressed
 * @property {boolean} [fitted] it keeps to its parent's height: the rows close up, and then the earliest scroll away
 * @property {(index: number) => void} [onPick] makes the calls buttons
 */

/** A label for a call that is alerted or announced. @param {{alert?: boolean, announcement?: string | null}} call */
export function disclosure({ alert, announcement }) {
  if (announcement) return html`<mark class="disclosure announced">Announced: “${announcement}”</mark>`;
  return alert ? html`<mark class="disclosure">Alert</mark>` : nothing;
}

/** Keeps the latest calls in view. @param {Element | undefined} rows */
function followLatest(rows) {
  if (!rows) return;
  const follow = () => rows.scrollTo({ top: rows.scrollHeight });
  new ResizeObserver(follow).observe(rows);
  new MutationObserver(follow).observe(rows, { childList: true, subtree: true });
}

/** @param {MadeCall[]} calls from the dealer on @param {AuctionOptions} options */
export function auctionTable(
  calls,
  { dealer, vulnerable = [], open = false, chosen = null, fitted = false, onPick },
) {
  const start = COLUMNS.indexOf(dealer);
  const tabStop = chosen !== null && chosen < calls.length ? chosen : calls.length - 1;

  const made = (
    /** @type {MadeCall} */ { call, alert, announcement, flag, noted },
    /** @type {number} */ index,
  ) => {
    const said = [
      callName(call),
      alert && "alerted",
      announcement && `announced ${announcement}`,
      flag,
      noted && "has a note",
    ]
      .filter(Boolean)
      .join(", ");
    const shown = html`${callText(call, { short: true })}${alert ? html`<sup>!</sup>` : nothing}${flag ? html`<sup>?</sup>` : nothing}${noted ? html`<sup>*</sup>` : nothing}${announcement ? html`<small>${announcement}</small>` : nothing}`;
    const classes = `made-call made-${call} ${alert ? "alerted" : ""} ${announcement ? "announced" : ""} ${flag ? "flagged" : ""}`;
    if (!onPick) return html`<span class=${classes}>${saidAs(shown, said)}</span>`;
    return html`<button
      class=${classes}
      aria-pressed=${index === chosen}
      tabindex=${index === tabStop ? 0 : -1}
      @click=${() => onPick(index)}
    >
      ${saidAs(shown, `${SEAT_NAMES[COLUMNS[(start + index) % 4]]}: ${said}`)}
    </button>`;
  };
  const heading = (/** @type {string} */ seat) =>
    vulnerable.includes(seat)
      ? html`<th scope="col" class="vulnerable">${SEAT_NAMES[seat]}<span class="visually-hidden">, vulnerable</span></th>`
      : html`<th scope="col">${SEAT_NAMES[seat]}</th>`;

  const cells = [
    ...Array(start).fill(nothing),
    ...calls.map(made),
    ...(open ? [saidAs("?", "to call")] : []),
  ];
  const rows = Array.from({ length: Math.ceil(cells.length / 4) || 1 }, (_, row) => row * 4);
  return html`<table class="auction ${fitted ? "fitted" : ""}" aria-label="Auction" @keydown=${moveWithArrows}>
    <thead>
      <tr>${COLUMNS.map(heading)}</tr>
    </thead>
    <tbody class=${fitted ? "scrolls" : nothing} ${ref(fitted ? followLatest : undefined)}>
      ${rows.map((at) => html`<tr>${COLUMNS.map((_, column) => html`<td>${cells[at + column]}</td>`)}</tr>`)}
    </tbody>
  </table>`;
}

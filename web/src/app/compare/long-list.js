// One section of a comparison. System notes may differ in thousands of calls, so those can be narrowed down.
import { html, nothing } from "lit";
import { choices, counted } from "../parts.js";

/** @typedef {Py.DifferenceJson} Difference */

const AT_A_TIME = 30;
/** A list this short needs no narrowing. */
const FEW = 8;
const KINDS = {
  "read differently": "Read differently",
  "worded differently": "Worded differently, read the same",
  "only in some": "Not in every card's notes",
};

export const kindOf = (/** @type {Difference} */ { kind }) => (kind ? KINDS[kind] : "");

/** So that "1n 2c" finds "1NT 2♣". @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[♣♦♥♠]/g, (suit) => "cdhs"["♣♦♥♠".indexOf(suit)])
    .replace(/(\d)nt/g, "$1n")
    .replace(/[\s!()–-]/g, "");

export class LongList {
  #kind = "";
  #typed = "";
  #shown = AT_A_TIME;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {string} kind @param {string} typed */
  #narrow(kind, typed) {
    [this.#kind, this.#typed, this.#shown] = [kind, typed, AT_A_TIME];
    this.#draw();
  }

  /** An auction is found by its start, and words anywhere. @param {Difference} difference */
  #fits({ label, words }) {
    const wanted = plain(this.#typed);
    if (/^[1-7][cdhsn]/.test(wanted)) return plain(label).startsWith(wanted);
    return !wanted || plain([label, ...words].join("|")).includes(wanted);
  }

  /**
   * @template {Difference} T
   * @param {T[]} all
   * @param {(one: T) => unknown} row
   * @param {(found: T[]) => unknown} actions for all that are found, whether shown yet or not
   */
  template(all, row, actions) {
    if (all.filter(kindOf).length <= FEW) return all.map(row);
    const typed = all.filter((one) => this.#fits(one));
    const found = typed.filter(({ kind }) => !this.#kind || kind === this.#kind);
    const kinds = Object.entries(KINDS)
      .filter(([value]) => all.some(({ kind }) => kind === value))
      .map(([value, label]) => ({
        value,
        label: `${label} (${typed.filter(({ kind }) => kind === value).length})`,
      }));
    const options = [{ value: "", label: `All (${typed.length})` }, ...kinds];
    const type = (/** @type {Event} */ { target }) =>
      this.#narrow(this.#kind, /** @type {HTMLInputElement} */ (target).value);
    const more = () => {
      this.#shown += AT_A_TIME;
      this.#draw();
    };
    const hidden = found.length - this.#shown;
    return html`<form class="stack" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
        ${kinds.length > 1 ? choices("Show", options, this.#kind, (kind) => this.#narrow(kind, this.#typed)) : nothing}
        <label class="field"><span>Find an auction or words</span> <input type="search" placeholder="1NT 2C" .value=${this.#typed} @input=${type} /></label>
        <div class="row"><p role="status">${counted(found.length, "difference")}.</p> ${found.length ? actions(found) : nothing}</div>
      </form>
      ${found.slice(0, this.#shown).map(row)}
      ${hidden > 0 ? html`<p class="compare-more"><button class="button" data-repeats @click=${more}>Show more (${hidden} left)</button></p>` : nothing}`;
  }
}

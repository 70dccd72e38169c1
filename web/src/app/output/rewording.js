// The player's own words for a box of the printed card.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { openDialog } from "../dialog.js";
import { suits } from "../suits.js";

const SUITS = { "♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club" };

/**
 * What she types is kept however the dialog is left.
 * @param {Py.PrintedBox[]} boxes
 * @param {string} key the box to start with
 * @param {(box: Py.PrintedBox, words: string | null) => void} keep null gives the box its written words again
 */
export function openRewording(boxes, key, keep) {
  const byKey = new Map([...boxes].reverse().map((box) => [box.key, { ...box }]));
  const listed = [...new Set(boxes.map((box) => box.key))].flatMap((each) => byKey.get(each) ?? []);
  let box = byKey.get(key) ?? listed[0];
  const shown = () => box.words ?? box.written;
  let draft = shown();

  /** @param {string | null} words */
  function settle(words) {
    keep(box, words);
    Object.assign(box, { words, outdated: false });
    draft = shown();
  }

  function keepDraft() {
    if (draft.trim() !== shown().trim()) settle(draft.trim() === box.written ? null : draft.trim());
  }

  /** @param {Event} event */
  function choose({ target }) {
    keepDraft();
    box = byKey.get(/** @type {HTMLSelectElement} */ (target).value) ?? box;
    draft = shown();
    dialog.draw();
  }

  /** @param {Event} event */
  function type({ target }) {
    draft = /** @type {HTMLTextAreaElement} */ (target).value;
    dialog.draw();
  }

  /** @param {Event} event @param {string} suit */
  function insert({ target }, suit) {
    const field = /** @type {Element} */ (target).closest("dialog")?.querySelector("textarea");
    if (!field) return;
    field.setRangeText(suit, field.selectionStart, field.selectionEnd, "end");
    field.focus();
    field.dispatchEvent(new Event("input"));
  }

  /** @param {string | null} words */
  const closeWith = (words) => () => {
    settle(words);
    dialog.close();
  };

  function body() {
    const option = (/** @type {Py.PrintedBox} */ each) =>
      html`<option value=${each.key} .selected=${live(each === box)}>
        ${each.name}${each.outdated ? " (check this)" : each.words === null ? "" : " (your words)"}
      </option>`;
    const section = (/** @type {string} */ name) =>
      html`<optgroup label=${name}>${listed.filter((each) => each.section === name).map(option)}</optgroup>`;
    const isHers = box.words !== null || draft !== box.written;
    return html`<label class="field">
        <span>Box</span>
        <select @change=${choose}>${[...new Set(listed.map((each) => each.section))].map(section)}</select>
      </label>
      ${
        box.outdated
          ? html`<div class="callout warning row" role="status">
              <p>The agreement has changed since you wrote this.</p>
              <button class="button" @click=${closeWith(draft.trim())}>My words are still right</button>
            </div>`
          : nothing
      }
      <label class="field">
        <span>Words on the card</span>
        <textarea rows="4" maxlength="2000" .value=${live(draft)} @input=${type}></textarea>
      </label>
      <div class="row">
        ${Object.entries(SUITS).map(
          ([suit, name]) =>
            html`<button class="button" data-repeats aria-label="Type a ${name}" @click=${(/** @type {Event} */ event) => insert(event, suit)}>
              ${suits(suit)}
            </button>`,
        )}
      </div>
      <p class="small muted">This changes only the print. The robots go on playing what the card says.</p>
      ${isHers ? html`<p class="written-words"><b>The written words:</b> ${suits(box.written || "none")}</p>` : nothing}
      <div class="row">
        <button class="button primary" @click=${() => dialog.close()}>Done</button>
        <button class="button" ?hidden=${!isHers} @click=${closeWith(null)}>Use the written words again</button>
      </div>`;
  }

  const dialog = openDialog("Reword a box", body);
  dialog.closed.then(keepDraft);
}

// Boxes to type in. What is stored may differ from what is typed (a suit, a number), and the box
// must not be rewritten under the typist's hands.
import { html, noChange, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { FORM } from "./form.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/** The stored text that each box's content stands for. @type {WeakMap<Element, string>} */
const standsFor = new WeakMap();

class BoxText extends Directive {
  /** @param {string} _text */
  render(_text) {
    return noChange;
  }

  /** @param {any} part @param {[string]} values */
  update({ element }, [text]) {
    if (standsFor.get(element) !== text) element.value = text;
    standsFor.set(element, text);
    return noChange;
  }
}

/** Writes the text into its box, unless it came from there. */
export const boxText = directive(BoxText);

/** Notes what a box's content will be stored as. @param {Box} box @param {string} text */
export function typedAs(box, text) {
  standsFor.set(box, text);
}

/** Shows the stored text, once the typist has left. @param {Event} event */
export function settle({ target }) {
  const box = /** @type {Box} */ (target);
  const text = standsFor.get(box) ?? box.value;
  if (box.value !== text) box.value = text;
}

/**
 * `!H` and `2h` as symbols. "2h" at the caret is left, since it may be the start of "2hearts".
 * @param {string} text
 * @param {number} [caret]
 */
export function withSuits(text, caret = -1) {
  return text.replace(/!([shdc])|(\d+)([shdc])(?![\p{L}])/giu, (typed, marked, level, letter, start) => {
    if (marked) return FORM.suits[marked.toUpperCase()];
    const isCall = /^[1-7]$/.test(level) && start + typed.length !== caret;
    return isCall ? level + FORM.suits[letter.toUpperCase()] : typed;
  });
}

/** @param {Box} box */
function showSuits(box) {
  const caret = box.selectionStart ?? 0;
  const shown = withSuits(box.value, caret);
  if (shown === box.value) return;
  const newCaret = withSuits(box.value.slice(0, caret)).length;
  box.value = shown;
  box.setSelectionRange(newCaret, newCaret);
}

/**
 * A text box that grows with its text.
 * @param {object} box
 * @param {string} box.path
 * @param {string} box.label
 * @param {string} box.text
 * @param {string} [box.understood] shown while it is empty
 * @param {(text: string) => void} box.onInput
 * @param {boolean} [box.paragraphs] whether Enter starts a new line
 * @param {boolean} [box.plain] whether suits are left as typed
 * @param {boolean} [box.small]
 * @param {boolean} [box.invalid]
 */
export function textBox({
  path,
  label,
  text,
  understood,
  onInput,
  paragraphs,
  plain,
  small,
  invalid = false,
}) {
  const input = (/** @type {InputEvent} */ event) => {
    const box = /** @type {Box} */ (event.target);
    if (!plain && !event.isComposing) showSuits(box);
    const stored = plain ? box.value : withSuits(box.value);
    typedAs(box, stored);
    onInput(stored);
  };
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !paragraphs && !event.isComposing) event.preventDefault();
  };
  return html`<span class=${small ? "card-text card-text-small" : "card-text"} data-text=${text || understood}>
    <textarea
      rows="1"
      name=${path}
      aria-label=${label}
      aria-invalid=${invalid}
      placeholder=${understood || nothing}
      autocomplete="off"
      ${boxText(text)}
      @input=${input}
      @keydown=${keydown}
      @blur=${settle}
    ></textarea>
  </span>`;
}

import { render } from "lit";

/**
 * A part of the notes screen. It is given `app` and `card` before it is shown, and `card` again after each change.
 * Another card gets a new element.
 */
export class NotesPart extends HTMLElement {
  app = /** @type {import("../app/shell.js").App} */ (/** @type {unknown} */ (undefined));
  #card = /** @type {import("../app/cards.js").CardRecord} */ (/** @type {unknown} */ (undefined));

  get card() {
    return this.#card;
  }

  set card(card) {
    if (card === this.#card) return;
    this.#card = card;
    if (this.isConnected) this.cardChanged();
  }

  connectedCallback() {
    this.cardChanged();
  }

  /** Called when the part is shown, and when the card has changed. */
  cardChanged() {
    this.draw();
  }

  draw = () => void render(this.template(), this, { host: this });

  /** @returns {unknown} */
  template() {
    return null;
  }
}

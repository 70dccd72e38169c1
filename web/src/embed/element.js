// <bridge-card src="URL or link" editable>

import css from "../../generated/embedded-css.json";
import { renderReadOnly } from "../editor/read-only.js";
import { exportOf } from "../runtime/export.js";
import { downloaded, RELOAD } from "../runtime/failure.js";
import { python } from "../runtime/python.js";
import { cardAt, cardAtOnce, readCard } from "./source.js";
import { showTrouble } from "./trouble.js";

/** @typedef {BridgeCard.CardRecord} Card */

/** The last card given to setInput or edited in an element. @type {{value: Card | null}} */
export const openCard = { value: null };

// One sheet for every element. Made in script, it needs nothing of the host's style policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** @implements {BridgeCard.Element} */
export class BridgeCardElement extends HTMLElement {
  static observedAttributes = ["src", "editable"];

  // embed.js gave it one if this module failed to come at first.
  #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
  /** @type {Card | null} */
  #card = null;
  /** @type {{destroy: () => void} | undefined} */
  #editor;
  /** Counts the cards given, so that a slow one cannot replace a later one. */
  #given = 0;
  #drawn = 0;

  constructor() {
    super();
    this.#root.replaceChildren();
    this.#root.adoptedStyleSheets = [sheet];
    // A script may have set properties before this class arrived. They go after the attributes.
    for (const name of ["src", "editable", "card"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      queueMicrotask(() => Reflect.set(this, name, value));
    }
  }

  get src() {
    return this.getAttribute("src") ?? "";
  }

  set src(value) {
    this.setAttribute("src", value);
  }

  get editable() {
    return this.hasAttribute("editable");
  }

  set editable(value) {
    this.toggleAttribute("editable", Boolean(value));
  }

  /** @returns {BridgeCard.Export | null} */
  get card() {
    return this.#card && exportOf(this.#card);
  }

  /** @param {BridgeCard.Input | null} input */
  set card(input) {
    const card = cardAtOnce(input);
    this.#take(card || input === null || input === undefined ? card : readCard(input));
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    if (name === "src") this.#take(value?.trim() ? cardAt(value) : null);
    else if ((before === null) !== (value === null) && (this.#card || !this.src)) this.#redraw();
  }

  connectedCallback() {
    if (this.editable && !this.#editor && (this.#card || !this.src)) this.#redraw();
  }

  disconnectedCallback() {
    // The editor listens to the document, which would keep this element alive.
    this.#editor?.destroy();
    this.#editor = undefined;
  }

  /** @param {Card | Promise<Card> | null} coming */
  async #take(coming) {
    const turn = ++this.#given;
    let came = false;
    try {
      if (coming instanceof Promise) this.#say("Loading the card…");
      const card = coming instanceof Promise ? await coming : coming;
      if (turn !== this.#given) return;
      this.#card = card;
      came = true;
      await this.#draw();
      if (card && turn === this.#given) this.dispatchEvent(new Event("load"));
    } catch (error) {
      if (turn !== this.#given) return;
      // A card that came is kept, though its editor did not.
      if (!came) this.#card = null;
      this.#fail(/** @type {Error} */ (error));
    }
  }

  #redraw() {
    this.#draw().catch((error) => this.#fail(error));
  }

  /** @param {Error} error */
  #fail(error) {
    this.#clear();
    showTrouble(this, this.#root, error);
  }

  /** An empty box in place of whatever was there. */
  #clear() {
    this.#drawn++;
    this.disconnectedCallback();
    const box = Object.assign(document.createElement("div"), { className: "embedded", lang: "en" });
    this.#root.replaceChildren(box);
    return box;
  }

  /** @param {string} textContent */
  #say(textContent) {
    const words = Object.assign(document.createElement("p"), { className: "read-card panel", textContent });
    words.setAttribute("role", "status");
    this.#clear().append(words);
  }

  async #draw() {
    const box = this.#clear();
    const turn = this.#drawn;
    if (!this.editable) return this.#card && renderReadOnly(box, this.#card);
    const coming = import("../editor/card-view.js");
    python.giveWayTo(coming);
    const editor = await downloaded("The editor", coming, RELOAD).catch(
      (/** @type {Error} */ error) => error,
    );
    if (turn !== this.#drawn) return;
    if (editor instanceof Error) throw editor;
    editor.steadyTaps(box);
    // With no card given, an editable element starts a blank one.
    const card = this.#card ?? { card_data: {} };
    const onChange = (/** @type {Card} */ edited) => {
      openCard.value = this.#card = edited;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.#editor = editor.mountCardView(box, { card, editable: true, python, onChange });
  }
}

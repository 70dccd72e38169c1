// A card in any element, in the page or in a shadow root. It stores nothing: edits go to `onChange`.
import { html, render } from "lit";
import { withoutRaw } from "../app/content.js";
import { descriptionOf } from "../meaning/heading.js";
import { History } from "../store/history.js";
import { textBox } from "./boxes.js";
import { Editing, TOP_LEVEL } from "./editing.js";
import { LINE_OF, PATHS, SECTIONS, sectionOf } from "./form.js";
import { renderReadOnly } from "./read-only.js";
import { sectionTemplate } from "./sections.js";
import { asText, takeReadings } from "./settings.js";
import { Toolbar } from "./toolbar.js";

export { steadyTaps } from "../app/taps.js";

/** @typedef {import("../app/cards.js").Card} Card */
/** @typedef {import("../runtime/python.js").Python} Python */
/** @typedef {{level: number, sections: string[]}} Showing the level chosen, and the ids of the open sections */
/**
 * @typedef {object} Options
 * @property {Card} card
 * @property {boolean} [editable]
 * @property {(card: Card, run?: string) => void} [onChange] `run` names the box being typed in
 * @property {Python} [python] without it, the card is not checked
 * @property {import("./toolbar.js").Undoing} [history] by default the view keeps its own
 * @property {Partial<Showing> | null} [showing]
 * @property {(showing: Showing) => void} [onShow] for an owner that remembers it
 * @property {Editing["conventionActions"]} [conventionActions] buttons beside a convention's explanation
 * @property {Editing["tell"]} [tell] after each tap: what else it changed, or ""
 */
/**
 * @typedef {object} CardView
 * @property {(card: Card) => void} update
 * @property {(marks: Map<string, string>) => void} mark puts a few words beside settings, by path
 * @property {(path: string) => void} goTo shows a setting and moves the focus to it
 * @property {() => void} destroy
 */

/** A pause in typing, so that "1" on the way to "15" is not called a problem. */
const CHECK_AFTER_MS = 450;

/** @param {HTMLElement} element @param {Options} options @returns {CardView} */
export function mountCardView(element, options) {
  const root = element.appendChild(document.createElement("div"));
  if (options.editable) return new EditableCard(root, options);
  renderReadOnly(root, options.card);
  return { update: (card) => renderReadOnly(root, card), mark() {}, goTo() {}, destroy: () => root.remove() };
}

class EditableCard {
  #root;
  #options;
  #editing;
  #toolbar;
  #history;
  #steps = new History();
  #listening = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #checkTimer;

  /** @param {HTMLElement} root @param {Options} options */
  constructor(root, options) {
    this.#root = root;
    this.#options = options;
    const draw = () => this.#draw();
    const shown = () => {
      options.onShow?.({ level: this.#editing.level, sections: [...this.#editing.openSections] });
      draw();
    };
    this.#editing = new Editing(options.card, (card, run) => this.#edited(card, run), shown);
    const { level = TOP_LEVEL, sections = this.#editing.openSections } = options.showing ?? {};
    Object.assign(this.#editing, { level, openSections: new Set(sections) });
    if (options.conventionActions) this.#editing.conventionActions = options.conventionActions;
    if (options.tell) this.#editing.tell = options.tell;
    this.#history = options.history ?? this.#ownHistory();
    this.#toolbar = new Toolbar({
      draw,
      editing: this.#editing,
      history: this.#history,
      goTo: (path) => this.goTo(path),
      goToSection: (id) => {
        this.#editing.openSection(id);
        this.#focus(`[data-section="${id}"] h2 button`, "start");
      },
    });
    root.className = "card-view";
    const { signal } = this.#listening;
    root.addEventListener("keydown", (event) => undoKeys(event, this.#history), { signal });
    root.ownerDocument.addEventListener("pointerdown", (event) => this.#closeUnlessInToolbar(event), {
      signal,
    });
    this.#draw();
    this.#check();
  }

  /** @param {Card} card */
  update(card) {
    const changed = card.card_data !== this.#editing.card.card_data;
    this.#editing.take(card);
    this.#draw();
    if (!changed) return;
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#check(), CHECK_AFTER_MS);
  }

  /** @param {Map<string, string>} marks */
  mark(marks) {
    this.#editing.show({ marks });
  }

  /** @param {string} path */
  goTo(path) {
    const section = sectionOf(path);
    // Details are shown with the line that they belong to.
    const parent = section.lines[LINE_OF.get(path)?.parent ?? -1];
    this.#editing.touch([path, ...(parent?.paths ?? [])]);
    const name = CSS.escape(path);
    if (this.#focus(`.card-heading [name="${name}"]`, "center")) return;
    this.#editing.openSection(section.id);
    this.#focus(`[name="${name}"]:checked, [value="${name}"]`, "center") ||
      this.#focus(`[name="${name}"]`, "center");
  }

  destroy() {
    clearTimeout(this.#checkTimer);
    this.#listening.abort();
    this.#root.remove();
  }

  /** @param {string} selector @param {ScrollLogicalPosition} block */
  #focus(selector, block) {
    const target = this.#root.querySelector(selector);
    if (!(target instanceof HTMLElement)) return false;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block });
    this.#root.querySelector(".card-sought")?.classList.remove("card-sought");
    target.closest(".card-controls")?.classList.add("card-sought");
    return true;
  }

  /** @param {Event} event */
  #closeUnlessInToolbar(event) {
    const bar = this.#root.querySelector(".card-toolbar");
    if (bar && !event.composedPath().includes(bar)) this.#toolbar.close();
  }

  /** @returns {import("./toolbar.js").Undoing} */
  #ownHistory() {
    const steps = this.#steps;
    const take = (/** @type {Card} */ card) => {
      if (card !== this.#editing.card) this.#publish(card);
    };
    return {
      get canUndo() {
        return steps.canUndo;
      },
      get canRedo() {
        return steps.canRedo;
      },
      undo: () => take(steps.undo(this.#editing.card)),
      redo: () => take(steps.redo(this.#editing.card)),
    };
  }

  /** @param {Card} card @param {string} [run] */
  #edited(card, run) {
    const system = this.#editing.settings.values.get(PATHS.system);
    if (!this.#options.history) this.#steps.record(this.#editing.card, card, run);
    this.#publish(card, run);
    if (this.#editing.settings.values.get(PATHS.system) !== system) this.#offerUsualSettings();
  }

  /** @param {Card} card @param {string} [run] */
  #publish(card, run) {
    const before = this.#editing.card;
    this.#options.onChange?.(card, run);
    // An owner that keeps the card has handed it back by now.
    if (this.#editing.card === before) this.update(card);
  }

  /**
   * Python's answer about the card, unless the card has changed meanwhile.
   * @template T
   * @param {(python: Python, card: Card) => Promise<T>} question
   */
  async #ask(question) {
    const [{ card }, { python }] = [this.#editing, this.#options];
    // That Python has failed is for the page around us to say; editing goes on without it.
    const answer = python && (await question(python, withoutRaw(card)).catch(() => undefined));
    const current = card.card_data === this.#editing.card.card_data && !this.#listening.signal.aborted;
    return current ? answer : undefined;
  }

  async #check() {
    const [readings, problems] = await Promise.all([
      this.#ask((python, card) => python.call("editor.readings", { card })),
      this.#ask((python, card) => python.call("editor.problems", { card })),
    ]);
    if (readings && takeReadings(readings)) {
      this.#editing.take(this.#editing.card);
      this.#draw();
    }
    if (problems && JSON.stringify(problems) !== JSON.stringify(this.#editing.problems)) {
      this.#editing.show({ problems });
    }
  }

  async #offerUsualSettings() {
    this.#editing.show({ offer: null });
    const offer = await this.#ask((python, card) => python.call("editor.system_offer", { card }));
    if (offer) this.#editing.show({ offer });
  }

  #heading() {
    const editing = this.#editing;
    const box = (/** @type {string} */ label, /** @type {string} */ path, /** @type {unknown} */ text) => {
      const onInput = (/** @type {string} */ typed) =>
        path === "name" || path === "description"
          ? editing.describe(path, typed)
          : editing.set({ [path]: typed || null }, path);
      const plain = path !== "description";
      return html`<label class="field"><span>${label}</span>${textBox({ path, label, text: asText(text), plain, onInput })}</label>`;
    };
    const setLevel = (/** @type {Event} */ { target }) => {
      const level = Number(/** @type {HTMLInputElement} */ (target).value);
      editing.show({ level, touched: new Set(), lastLine: undefined });
    };
    return html`<div class="card-section card-heading">
      ${box("Players' names", PATHS.names, editing.settings.names)} ${box("Card name", "name", editing.card.name)}
      ${box("Description", "description", descriptionOf(editing.card, editing.settings))}
      <label class="field">
        <span>${editing.level < TOP_LEVEL ? `Level ${editing.level}: harder conventions are hidden` : "Level 10: every convention is shown"}</span>
        <input type="range" aria-label="Level" min="1" max=${TOP_LEVEL} .value=${String(editing.level)} @input=${setLevel} />
      </label>
    </div>`;
  }

  #draw() {
    const editing = this.#editing;
    const sections = SECTIONS.map((section) => sectionTemplate(section, editing, (path) => this.goTo(path)));
    keepingFocus(this.#root, () =>
      render(html`${this.#toolbar.template()} ${this.#heading()} ${sections}`, this.#root),
    );
  }
}

/** When a button goes by being pressed, such as a fix, the focus stays nearby. @param {HTMLElement} root @param {() => void} draw */
function keepingFocus(root, draw) {
  const focused = root.querySelector(":focus");
  const around = [".card-line", ".card-adding", ".card-section", ".card-toolbar"].map((kind) =>
    focused?.closest(kind),
  );
  draw();
  if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
  // A box to type in is passed over, since focus there would raise a tablet's keyboard.
  const stop = around
    .map(
      (part) =>
        part?.isConnected && part.querySelector("button:not([hidden]), select, :checked, [type=checkbox]"),
    )
    .find(Boolean);
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

/** Ctrl or ⌘ with Z, Shift-Z or Y. @param {KeyboardEvent} event @param {import("./toolbar.js").Undoing} history */
export function undoKeys(event, history) {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  if (!["z", "y"].includes(key) || /** @type {Element} */ (event.target).closest(".card-search")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
}

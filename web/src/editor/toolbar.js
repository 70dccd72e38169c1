// The bar that stays above the card: sections, search, problems, undo and redo.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../app/icons.js";
import { suits } from "../app/suits.js";
import { addAgreement } from "./agreements.js";
import { SECTIONS } from "./form.js";
import { countOfProblems, problemTemplate } from "./problems.js";
import { search } from "./search.js";

/** @typedef {{canUndo: boolean, canRedo: boolean, undo: () => void, redo: () => void}} Undoing */
/**
 * @typedef {object} ToolbarHost
 * @property {import("./editing.js").Editing} editing
 * @property {Undoing} history
 * @property {() => void} draw
 * @property {(path: string) => void} goTo
 * @property {(id: string) => void} goToSection
 */

export class Toolbar {
  /** @type {"sections" | "search" | "problems" | null} */
  #panel = null;
  #query = "";
  /** @type {import("./search.js").Found[]} */
  #found = [];
  #active = 0;
  #host;

  /** @param {ToolbarHost} host */
  constructor(host) {
    this.#host = host;
  }

  close() {
    if (this.#panel) this.#open(null);
  }

  /** @param {"sections" | "search" | "problems" | null} panel */
  #open(panel) {
    this.#panel = panel;
    this.#host.draw();
  }

  /** @param {string} query */
  #search(query) {
    this.#query = query;
    this.#found = search(query, this.#host.editing.settings.values);
    this.#active = 0;
    this.#open(query.trim() ? "search" : null);
  }

  /** @param {import("./search.js").Found} found */
  #choose({ path, convention }) {
    this.#search("");
    this.#host.goTo(path ?? addAgreement(this.#host.editing, convention));
  }

  /** @param {KeyboardEvent} event */
  #searchKey(event) {
    const count = this.#found.length;
    if (!count || event.isComposing || !["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") return this.#choose(this.#found[this.#active]);
    this.#active = (this.#active + (event.key === "ArrowUp" ? count - 1 : 1)) % count;
    this.#open("search");
    const bar = /** @type {Element} */ (event.target).closest(".card-toolbar");
    bar?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #escape(event) {
    if (event.key !== "Escape") return;
    const opener = /** @type {Element} */ (event.currentTarget).querySelector("[aria-expanded=true]");
    /** @type {HTMLElement | null} */ (opener)?.focus();
    this.close();
  }

  /** @param {FocusEvent} event */
  #left({ currentTarget, relatedTarget }) {
    const bar = /** @type {Element} */ (currentTarget);
    if (relatedTarget instanceof Node && !bar.contains(relatedTarget)) this.close();
  }

  #results() {
    const result = (/** @type {import("./search.js").Found} */ found, /** @type {number} */ index) =>
      html`<li id="card-found-${index}" role="option" aria-selected=${index === this.#active} @click=${() => this.#choose(found)}>
        <span>${suits(found.label)}</span> <span class="muted small">${suits(found.where)}</span>
      </li>`;
    if (!this.#found.length)
      return html`<p class="card-popup" role="status">Nothing on the card goes by that name.</p>`;
    return html`<ul id="card-found" class="card-popup card-found" role="listbox" aria-label="Matches" tabindex="-1">
      ${this.#found.map(result)}
    </ul>`;
  }

  #sections() {
    const { editing, goToSection } = this.#host;
    const button = (/** @type {import("./form.js").Section} */ { id, title }) => {
      const go = () => {
        this.close();
        goToSection(id);
      };
      return html`<button type="button" class="button quiet" @click=${go}>${title}</button>`;
    };
    const shown = SECTIONS.filter((section) => editing.shows(section));
    const openAll = (/** @type {typeof SECTIONS} */ sections) => () => {
      editing.show({ openSections: new Set(sections.map(({ id }) => id)) });
      this.close();
    };
    return html`<div class="card-popup">
      <div class="card-contents">${shown.map(button)}</div>
      <div class="row card-all">
        <button type="button" class="button" @click=${openAll(SECTIONS)}>Edit all</button>
        <button type="button" class="button" @click=${openAll([])}>Close all</button>
      </div>
    </div>`;
  }

  #problems() {
    const { editing, goTo } = this.#host;
    const go = (/** @type {string} */ path) => {
      this.close();
      goTo(path);
    };
    return html`<div class="card-popup stack">${editing.problems.map((one) => problemTemplate(one, editing, go))}</div>`;
  }

  template() {
    const { editing, history } = this.#host;
    const problems = editing.problems.length;
    if (this.#panel === "problems" && !problems) this.#panel = null;
    const panel = this.#panel;
    const listing = panel === "search" && this.#found.length > 0;
    const toggle = (/** @type {"sections" | "problems"} */ name) => () =>
      this.#open(panel === name ? null : name);
    return html`<div
      class="card-toolbar"
      @keydown=${(/** @type {KeyboardEvent} */ event) => this.#escape(event)}
      @focusout=${(/** @type {FocusEvent} */ event) => this.#left(event)}
    >
      <button type="button" class="button" aria-label="Sections" aria-expanded=${panel === "sections"} @click=${toggle("sections")}>
        ${icon("list")}<span class="card-wide">Sections</span>
      </button>
      ${panel === "sections" ? this.#sections() : nothing}
      <span class="card-search">
        ${icon("search")}
        <input
          role="combobox"
          aria-label="Find a setting or convention"
          aria-autocomplete="list"
          aria-expanded=${listing}
          aria-controls=${listing ? "card-found" : nothing}
          aria-activedescendant=${listing ? `card-found-${this.#active}` : nothing}
          placeholder="Find: Capp, 1430, 2d…"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="go"
          .value=${live(this.#query)}
          @input=${(/** @type {Event} */ { target }) => this.#search(/** @type {HTMLInputElement} */ (target).value)}
          @keydown=${(/** @type {KeyboardEvent} */ event) => this.#searchKey(event)}
        />
      </span>
      ${panel === "search" ? this.#results() : nothing}
      <button type="button"
        class="button card-alarm"
        ?hidden=${!problems}
        aria-label=${countOfProblems(problems)}
        aria-expanded=${panel === "problems"}
        @click=${toggle("problems")}
      >
        ${icon("warning")}${problems}
      </button>
      ${panel === "problems" ? this.#problems() : nothing}
      <button type="button" class="button" aria-label="Undo" title="Undo" data-repeats aria-disabled=${!history.canUndo} @click=${history.undo}>
        ${icon("undo")}<span class="card-wide">Undo</span>
      </button>
      <button type="button" class="button" aria-label="Redo" title="Redo" data-repeats aria-disabled=${!history.canRedo} @click=${history.redo}>
        ${icon("redo")}
      </button>
      <span class="visually-hidden" role="status">${problems ? `This card has ${countOfProblems(problems)}.` : ""}</span>
    </div>`;
  }
}

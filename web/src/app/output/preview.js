// Pictures of the printed card.
import { html } from "lit";
import { withoutRaw } from "../content.js";
import { MENUS } from "../menus.js";
import { preferences } from "../preferences.js";
import { Task } from "../task.js";

/** @typedef {{to: string, paper: string, large_print: boolean}} PrintOptions */

const LETTER_COUNTRIES = ["US", "CA", "MX", "BM"];

/** The options last chosen. @returns {PrintOptions} */
export function printOptions() {
  const country = navigator.language.split("-").at(-1) ?? "";
  const paper = LETTER_COUNTRIES.includes(country.toUpperCase()) || country === "en" ? "letter" : "a4";
  const chosen = { paper, large_print: false, ...preferences.get("print") };
  return { ...chosen, to: layoutOf(chosen).to };
}

/** @param {{to?: string}} options */
export function layoutOf({ to }) {
  return MENUS.prints.find((print) => print.to === to) ?? MENUS.prints[0];
}

/** The parameters for `run`: large print is remembered, but not every layout has it. @param {PrintOptions} options */
export function printParams(options) {
  return { ...options, large_print: Boolean(layoutOf(options).large_print) && options.large_print };
}

export class Preview {
  /** @type {Task<{pages: string[], remarks: import("../parts.js").Remark[]}>} */
  #task;
  #python;
  /** @type {string[]} */
  #urls = [];

  /** @param {import("../shell.js").Python} python @param {() => void} draw */
  constructor(python, draw) {
    this.#python = python;
    this.#task = new Task(draw);
  }

  /** What the printed card has no box for. */
  get remarks() {
    return this.#task.value?.remarks ?? [];
  }

  /** @param {import("../cards.js").Card} card */
  show(card, options = printOptions()) {
    const work = async () => {
      const args = { card: withoutRaw(card), ...printParams(options) };
      const { pages, diagnostics } = await this.#python.call("preview.pages", args);
      const remarks = diagnostics.map((/** @type {any} */ { message }) => ({ text: message }));
      this.dispose();
      this.#urls = pages.map((/** @type {string} */ svg) =>
        URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
      );
      return { pages: this.#urls, remarks };
    };
    this.#task.run(work, { keep: true });
  }

  dispose() {
    // The old pictures stay on screen until the new ones have loaded.
    const urls = this.#urls;
    setTimeout(() => {
      for (const url of urls) URL.revokeObjectURL(url);
    }, 10_000);
  }

  template() {
    return this.#task.template("Drawing the card…", ({ pages }) =>
      pages.map(
        (url, index) => html`<img class="sheet" src=${url} alt="The printed card, page ${index + 1}" />`,
      ),
    );
  }
}

// Pictures of the printed card.
import { html, nothing } from "lit";
import { pageAddress } from "../../runtime/site.js";
import { withoutRaw } from "../content.js";
import { MENUS } from "../menus.js";
import { preferences } from "../preferences.js";
import { Task } from "../task.js";
import { loadPrintFonts, paintSheet } from "./sheet.js";

/** @typedef {NonNullable<Py.Args<"preview.pages">["paper"]>} Paper */
/** @typedef {Required<Pick<Py.Args<"preview.pages">, "large_print" | "qr_code">> & {to: import("../menus.js").Printed, paper: Paper}} PrintOptions */

const LETTER_COUNTRIES = ["US", "CA", "MX", "BM"];

/** The options last chosen. @returns {PrintOptions} */
export function printOptions() {
  const country = navigator.language.split("-").at(-1) ?? "";
  const paper = LETTER_COUNTRIES.includes(country.toUpperCase()) || country === "en" ? "letter" : "a4";
  const chosen = { paper, large_print: false, qr_code: false, ...preferences.get("print") };
  return { ...chosen, to: layoutOf(chosen).to };
}

/** @param {{to?: string}} options */
export function layoutOf({ to }) {
  return MENUS.prints.find((print) => print.to === to) ?? MENUS.prints[0];
}

/** The parameters for `run`: large print is remembered, but not every layout has it. @param {PrintOptions} options */
export function printParams(options) {
  const large_print = Boolean(layoutOf(options).large_print) && options.large_print;
  return { ...options, large_print, base: pageAddress() };
}

export class Preview {
  /** @type {Task<{canvases: HTMLCanvasElement[], count: number, findings: Py.Finding[]}>} */
  #task;
  #python;
  #pixels;
  #showings = 0;

  /** @param {import("../shell.js").Python} python @param {number} pixels each picture's width @param {() => void} draw */
  constructor(python, pixels, draw) {
    this.#python = python;
    this.#pixels = pixels;
    this.#task = new Task(draw);
  }

  /** What the printed card has no box for. */
  get remarks() {
    return this.#task.value?.findings.filter(({ severity }) => severity === "info") ?? [];
  }

  /** What the card holds and its print does not say; undefined until the card is drawn. */
  get warnings() {
    return this.#task.value?.findings.filter(({ severity }) => severity !== "info");
  }

  /** @param {import("../cards.js").Card} card */
  show(card, options = printOptions()) {
    const showing = ++this.#showings;
    const work = async () => {
      const args = { card: withoutRaw(card), ...printParams(options) };
      const { pages, count, diagnostics } = await this.#python.call("preview.pages", args);
      await loadPrintFonts(this.#python);
      const canvases = [];
      for (const page of pages) {
        const canvas = await paintSheet(page, this.#pixels, () => showing === this.#showings);
        canvas.className = "sheet";
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", `The printed card, page ${canvases.length + 1}`);
        canvases.push(canvas);
      }
      return { canvases, count, findings: diagnostics };
    };
    this.#task.run(work, { keep: true });
  }

  dispose() {
    this.#showings++;
  }

  template() {
    return this.#task.template("Drawing the card…", ({ canvases, count }) => [
      canvases,
      count > canvases.length ? html`<p class="muted">The PDF has ${count} pages in all.</p>` : nothing,
    ]);
  }
}

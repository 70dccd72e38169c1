// Pictures of the printed card.
import { html, nothing, svg } from "lit";
import { pageAddress } from "../../runtime/site.js";
import { withoutRaw } from "../content.js";
import { MENUS } from "../menus.js";
import { home } from "../place/place.js";
import { preferences } from "../preferences.js";
import { Task } from "../task.js";
import { loadPrintFonts, paintSheet } from "./sheet.js";

/** @typedef {NonNullable<Py.Args<"preview.pages">["paper"]>} Paper */
/** @typedef {Required<Pick<Py.Args<"preview.pages">, "large_print" | "qr_code">> & {to: import("../menus.js").Printed, paper: Paper}} PrintOptions */

/** The options last chosen, or else those that are usual where she plays. @returns {PrintOptions} */
export function printOptions() {
  const { paper, prints } = home();
  const chosen = { to: prints[0], paper, large_print: false, qr_code: false, ...preferences.get("print") };
  return { ...chosen, to: layoutOf(chosen).to };
}

/** @param {{to?: string}} options */
export function layoutOf({ to }) {
  return MENUS.prints.find((print) => print.to === to) ?? MENUS.prints[0];
}

/** The parameters for `run`: large print and paper are remembered, but not every layout offers them. @param {PrintOptions} options */
export function printParams(options) {
  const large_print = Boolean(layoutOf(options).large_print) && options.large_print;
  return { ...options, large_print, paper: layoutOf(options).paper ?? options.paper, base: pageAddress() };
}

/** @typedef {{canvas: HTMLCanvasElement, width: number, height: number}} Sheet */

/** A finger may land this far from a box, in points, as on its label. */
const REACH = 30;

/** @param {Py.PrintedBox[]} boxes @param {Sheet} sheet @param {MouseEvent} tap */
function boxAt(boxes, { canvas, width }, tap) {
  const shown = canvas.getBoundingClientRect();
  const [x, y] = [tap.clientX - shown.left, tap.clientY - shown.top].map((at) => (at * width) / shown.width);
  // Rows are thin, so one beside the finger is likelier than one above it.
  const distance = (/** @type {Py.PrintedBox} */ { rect: [left, top, right, bottom] }) =>
    Math.max(left - x, x - right, 0) + 4 * Math.max(top - y, y - bottom, 0);
  return boxes.filter((box) => distance(box) <= REACH).sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {Sheet} sheet @param {Py.PrintedBox[]} boxes @param {(box: Py.PrintedBox) => void} [pick] */
function sheetTemplate(sheet, boxes, pick) {
  if (!boxes.length) return sheet.canvas;
  const tapped = (/** @type {MouseEvent} */ tap) => {
    const box = boxAt(boxes, sheet, tap);
    if (box) pick?.(box);
  };
  const mark = (/** @type {Py.PrintedBox} */ { rect: [left, top, right, bottom], outdated }) =>
    svg`<rect class=${outdated ? "outdated" : "reworded"} x=${left} y=${top} width=${right - left} height=${bottom - top} />`;
  return html`<div class="boxed-sheet ${pick ? "tappable" : ""}" @click=${tapped}>
    ${sheet.canvas}
    <svg viewBox="0 0 ${sheet.width} ${sheet.height}" aria-hidden="true">
      ${boxes.filter(({ words }) => words !== null).map(mark)}
    </svg>
  </div>`;
}

export class Preview {
  /** @type {Task<{sheets: Sheet[], count: number, boxes: Py.PrintedBox[], findings: Py.Finding[], asked: Py.ClassToConfirm | null}>} */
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

  /** The boxes that can be reworded. */
  get boxes() {
    return this.#task.value?.boxes ?? [];
  }

  /** Our view of the system's colour, if the layout prints one and the pair have not said the same. */
  get classToConfirm() {
    return this.#task.value?.asked;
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
      const { pages, count, boxes, diagnostics, classToConfirm } = await this.#python.call(
        "preview.pages",
        args,
      );
      await loadPrintFonts(this.#python);
      const sheets = [];
      for (const page of pages) {
        const canvas = await paintSheet(page, this.#pixels, () => showing === this.#showings);
        canvas.className = "sheet";
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", `The printed card, page ${sheets.length + 1}`);
        sheets.push({ canvas, width: page.width, height: page.height });
      }
      return { sheets, count, boxes, findings: diagnostics, asked: classToConfirm };
    };
    this.#task.run(work, { keep: true });
  }

  dispose() {
    this.#showings++;
  }

  /** @param {(box: Py.PrintedBox) => void} [pick] is told of a tap on a box */
  template(pick) {
    const boxesOn = (/** @type {number} */ sheet) => this.boxes.filter(({ page }) => page === sheet);
    return this.#task.template("Drawing the card…", ({ sheets, count, boxes }) => [
      !pick && boxes.some(({ outdated }) => outdated)
        ? html`<p class="callout warning">An agreement has changed since you reworded its box. Check it under Print.</p>`
        : nothing,
      sheets.map((sheet, at) => sheetTemplate(sheet, boxesOn(at), pick)),
      count > sheets.length ? html`<p class="muted">The PDF has ${count} pages in all.</p>` : nothing,
    ]);
  }
}

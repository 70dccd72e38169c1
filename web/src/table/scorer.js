// The score sheet, and what the finished deal would add to it.
import { changeSheet, EMPTY_SHEET, load } from "./store.js";

/** @typedef {import("./store.js").Line} Line */
/** @typedef {{side: number, points: number, reason: string, below: boolean}} Entry */
/** @typedef {{above: Entry[][], games: Entry[][][], totals: number[], standing: string, earlier: string[]}} RubberView */

export class Scorer {
  sheet = EMPTY_SHEET;
  /** @type {{rubber: RubberView, duplicate: {imps: number, standing: string}} | null} */
  view = null;
  /** The finished deal's line, once it is worked out. @type {Line | null} */
  result = null;
  #sitting;

  /** @param {import("./sitting.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  get lines() {
    return this.sheet[this.#sitting.options.scoring];
  }

  /** Whether the deal on the table is on the sheet: as it stands, from an earlier try, or not at all. */
  get entered() {
    const line = this.lines.find(({ id }) => id === this.#sitting.game.id);
    return !line ? "no" : JSON.stringify(line) === JSON.stringify(this.result) ? "yes" : "earlier";
  }

  async load() {
    await this.#take(await load(this.#sitting.app, "sheet", EMPTY_SHEET));
  }

  /** Scores the deal on the table, if it is finished. */
  async update() {
    const sitting = this.#sitting;
    const { scoring, laws } = sitting.options;
    this.result = null;
    sitting.screen.draw();
    if (sitting.view?.stage !== "over") return;
    const scored =
      scoring === "rubber" ? sitting.ask("rubber_score", { laws }) : sitting.solve("duplicate_score");
    const line = await sitting.whileCurrent(scored);
    if (line && sitting.options.scoring === scoring) this.result = { id: sitting.game.id, ...line };
    sitting.screen.draw();
  }

  async add() {
    const line = this.result;
    if (!line) return;
    await this.#change((lines) =>
      lines.some(({ id }) => id === line.id)
        ? lines.map((old) => (old.id === line.id ? line : old))
        : [...lines, line],
    );
  }

  takeOffLast() {
    return this.#change((lines) => lines.slice(0, -1));
  }

  zero() {
    return this.#change(() => []);
  }

  /** @param {(lines: Line[]) => Line[]} change */
  async #change(change) {
    const { app, options } = this.#sitting;
    await this.#take(
      await changeSheet(app, (sheet) => ({ ...sheet, [options.scoring]: change(sheet[options.scoring]) })),
    );
  }

  /** @param {import("./store.js").Sheet} sheet */
  async #take(sheet) {
    this.view = await this.#sitting.app.python.call("table.sheet", {
      rubber: sheet.rubber,
      duplicate: sheet.duplicate,
    });
    this.sheet = sheet;
    this.#sitting.screen.draw();
  }
}

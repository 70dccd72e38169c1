// The score sheet, and what the finished deal would add to it.
import { counted } from "../app/parts.js";
import { fresh } from "../store/kinds.js";
import { same } from "../store/merge.js";

/** @typedef {import("./store.js").Line} Line */
/** @typedef {import("./store.js").LineOf} LineOf */

export class Scorer {
  /** @type {Py.SheetViews | null} */
  view = null;
  /** The finished deal's line, once it is worked out. @type {Line | null} */
  result = null;
  #sitting;
  /** The lines that `view` was made from. @type {unknown} */
  #viewed;

  /** @param {import("./sitting.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  get lines() {
    return this.linesOf(this.#sitting.options.scoring);
  }

  /**
   * The sheet that a deal comes after: all of it, unless the deal is on it.
   * @param {string} id its line's
   * @returns {Py.RubberSheet | Py.DuplicateSheet | Py.MatchpointSheet}
   */
  sheetBefore(id) {
    const { scoring } = this.#sitting.options;
    const at = this.lines.findIndex((line) => line.id === id);
    const end = at < 0 ? undefined : at;
    if (scoring === "rubber") return { scoring, lines: this.linesOf(scoring).slice(0, end) };
    if (scoring === "duplicate") return { scoring, lines: this.linesOf(scoring).slice(0, end) };
    return { scoring, lines: this.linesOf(scoring).slice(0, end) };
  }

  /** Whether the deal on the table is on the sheet: as it stands, from an earlier try, or not at all. */
  get entered() {
    const line = this.lines.find(({ id }) => id === this.#sitting.game.line);
    return !line ? "no" : same(line, this.result) ? "yes" : "earlier";
  }

  /** Brings `view` up to date with the stored sheets. */
  async read() {
    const sheets = {
      rubber: this.linesOf("rubber"),
      duplicate: this.linesOf("duplicate"),
      matchpoints: this.linesOf("matchpoints"),
    };
    if (same(sheets, this.#viewed)) return;
    this.view = await this.#sitting.app.python.call("table.sheet", sheets);
    this.#viewed = sheets;
  }

  /** Scores the deal on the table, if it is finished. */
  async update() {
    const sitting = this.#sitting;
    const { scoring, laws } = sitting.options;
    this.result = null;
    sitting.screen.draw();
    if (sitting.view?.stage !== "over") return;
    /** @type {Promise<Py.RubberLine | Py.DuplicateLine | Py.MatchpointLine>} */
    const scored =
      scoring === "rubber"
        ? sitting.ask("table.rubber_score", { laws })
        : scoring === "duplicate"
          ? sitting.solve("table.duplicate_score", {})
          : sitting.otherTables().then((others) => sitting.ask("table.matchpoint_score", { others }));
    const line = await sitting.whileCurrent(scored);
    if (line && sitting.options.scoring === scoring) this.result = { id: sitting.game.line, ...line };
    sitting.screen.draw();
  }

  async add() {
    const { app, options } = this.#sitting;
    // The result must be for the vulnerability that the sheet gives now.
    await this.#sitting.settled();
    const line = this.result;
    if (!line) return;
    const earlier = this.lines.find(({ id }) => id === line.id);
    if (earlier) {
      const lines = this.lines.map((old) => (old === earlier ? line : old));
      await this.#takeOut(lines, `The earlier score of a replayed deal: ${earlier.result}`);
    } else {
      const sheet = app.store.sheets.held(options.scoring) ?? fresh({ id: options.scoring, lines: [] });
      app.store.sheets.replace({ ...sheet, lines: [...this.lines, line] });
      await this.#sitting.settled();
    }
  }

  takeOffLast() {
    return this.#takeOut(this.lines.slice(0, -1), `The score of ${this.lines.at(-1)?.result}`);
  }

  zero() {
    const { scoring } = this.#sitting.options;
    return this.#takeOut([], `The ${scoring} sheet, with ${counted(this.lines.length, "deal")}`, {
      alone: true,
    });
  }

  /** @param {Line[]} lines those that are left @param {string} title @param {{alone?: boolean}} [how] */
  async #takeOut(lines, title, how) {
    const { app, options } = this.#sitting;
    app.store.bin.takeOut(app.store.sheets, options.scoring, { lines }, title, how);
    await this.#sitting.settled();
  }

  /** The store sets aside a line of another kind. @template {keyof LineOf} S @param {S} scoring */
  linesOf(scoring) {
    return /** @type {LineOf[S][]} */ (this.#sitting.app.store.sheets.held(scoring)?.lines ?? []);
  }
}

// The score sheet, and what the finished deal would add to it.
import { counted } from "../app/parts.js";
import { fresh } from "../store/kinds.js";
import { same } from "../store/merge.js";
import { scoreMatchBoard } from "./in-match.js";
import { alongWithLine, keepBoard, keptBoard } from "./kept.js";

/** @typedef {import("./store.js").Line} Line */
/** @typedef {import("./store.js").LineOf} LineOf */

export class Scorer {
  /** @type {Py.SheetViews | null} */
  view = null;
  /** The finished deal's line, once it is worked out. @type {Line | null} */
  result = null;
  /** The match that is being played, in place of the sheet. @type {Py.MatchView | null} */
  match = null;
  /** How a finished ending went. It has no line. */
  ending = "";
  /** How a board of a session went this time. It has been scored once, so it has no line either. @type {Py.ReplayResult | null} */
  replay = null;
  #sitting;
  /** The results that `match` was made from. @type {unknown} */
  #matchViewed;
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
    await this.#readMatch();
    const sheets = {
      rubber: this.linesOf("rubber"),
      duplicate: this.linesOf("duplicate"),
      matchpoints: this.linesOf("matchpoints"),
    };
    if (same(sheets, this.#viewed)) return;
    this.view = await this.#sitting.app.python.call("table.sheet", sheets);
    this.#viewed = sheets;
  }

  async #readMatch() {
    const { app, match } = this.#sitting;
    const session = match?.session;
    const results = session && [session.id, session.boards.map(({ outcome, friends }) => [outcome, friends])];
    if (same(results, this.#matchViewed)) return;
    this.match = session ? await app.python.call("sessions.match_view", { session }) : null;
    this.#matchViewed = results;
  }

  /** Scores the deal on the table, if it is finished. */
  async update() {
    const sitting = this.#sitting;
    const { scoring, laws } = sitting.options;
    this.result = null;
    this.ending = "";
    this.replay = null;
    sitting.screen.draw();
    if (sitting.view?.stage !== "over") return;
    if (sitting.view.isEnding) {
      this.ending = (await sitting.whileCurrent(sitting.solve("table.ending_result", {}))) ?? this.ending;
      return sitting.screen.draw();
    }
    if (sitting.match) return scoreMatchBoard(sitting, sitting.match);
    if (sitting.firstTime) {
      const { board: first, seat } = sitting.firstTime;
      this.replay =
        (await sitting.whileCurrent(sitting.ask("table.replay_result", { first, seat }))) ?? this.replay;
      return sitting.screen.draw();
    }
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
    const sitting = this.#sitting;
    const { app, options } = sitting;
    // The result must be for the vulnerability that the sheet gives now.
    await sitting.settled();
    const line = this.result;
    if (!line) return;
    const { board, help } = sitting.game;
    const before = this.sheetBefore(line.id);
    const upToIt = /** @type {typeof before} */ ({ ...before, lines: [...before.lines, line] });
    const scored = await app.python.call("sessions.sheet_board", { board, id: line.id, sheet: upToIt });
    const entry = { ...scored, ...(help && { help }) };
    const earlier = this.lines.find(({ id }) => id === line.id);
    if (same(earlier, line) || sitting.options.scoring !== options.scoring) return;
    if (earlier) {
      const lines = this.lines.map((old) => (old === earlier ? line : old));
      const along = alongWithLine(sitting, line.id, entry);
      if (!along) keepBoard(sitting, entry);
      await this.#takeOut(lines, `The earlier score of a replayed deal: ${earlier.result}`, { along });
    } else {
      const sheet = app.store.sheets.held(options.scoring) ?? fresh({ id: options.scoring, lines: [] });
      app.store.keeper.together(() => {
        // After the sheet is zeroed, the deal on the table is in a session already.
        const kept = keptBoard(sitting, line.id);
        if (!same(kept?.entry.board, entry.board)) keepBoard(sitting, entry, this.lines.at(-1)?.id);
        app.store.sheets.replace({ ...sheet, lines: [...this.lines, line] });
      });
      await sitting.settled();
    }
  }

  takeOffLast() {
    const last = this.lines.at(-1);
    const along = last && alongWithLine(this.#sitting, last.id);
    return this.#takeOut(this.lines.slice(0, -1), `The score of ${last?.result}`, { along });
  }

  zero() {
    const { scoring } = this.#sitting.options;
    return this.#takeOut([], `The ${scoring} sheet, with ${counted(this.lines.length, "deal")}`, {
      alone: true,
    });
  }

  /** @param {Line[]} lines those that are left @param {string} title @param {import("../store/bin.js").How} [how] */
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

// A lesson's board at the table: the robots follow the teacher's calls and cards, and her notes come as they are reached.
import { withHelpUsed, withLead, withPlay } from "../practice/marks.js";
import { drive } from "../solver/index.js";

export class Taught {
  /** Her notes so far, and the deal that they are on. */
  #told = { game: "", remarks: /** @type {string[]} */ ([]) };
  #sitting;

  /** @param {import("./sitting.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** The board as she set it, if it is a lesson's. */
  get #asked() {
    const { game, cards } = this.#sitting;
    const taught = game.set?.lesson?.taught[game.at ?? 0];
    return taught && { taught, cards };
  }

  async #next() {
    return this.#asked && this.#sitting.ask("lessons.her_move", this.#asked);
  }

  /** A robot's move, where she has given it. @returns {Promise<Py.TablePosition | undefined>} */
  async move() {
    const next = await this.#next();
    return next ? this.#sitting.app.python.call("table.sit_down", { board: next.board }) : undefined;
  }

  /** @returns {Promise<{call: string, text: string} | Py.CardHint | undefined>} */
  async hint() {
    const { call, card, hint: text } = (await this.#next()) ?? {};
    return !text ? undefined : call ? { call, text } : card ? { card, text } : undefined;
  }

  /** After each move. A finished board goes into the pupil's results. */
  async follow() {
    const sitting = this.#sitting;
    const { game, view } = sitting;
    if (!this.#asked) return;
    const { remarks, led, played } = await sitting.ask("lessons.guidance", this.#asked);
    if (played && view?.isEnding)
      played.best = await drive(sitting.app.python, "lessons.best_in_ending", { board: game.board });
    await this.keep(game, led, played);
    if (sitting.game.board !== game.board) return;
    this.#told = { game: game.id, remarks };
    sitting.screen.draw();
  }

  /** Into the pupil's results go the help that he has had, his lead, and the board once it is played. @param {import("./store.js").Game} game @param {Py.Led | null} [led] @param {Py.Played | null} [played] */
  async keep({ set, at = 0, help }, led, played) {
    if (!set?.lesson) return;
    const { marks } = this.#sitting.app.store;
    await marks.all();
    const held = marks.held(set.lesson.marks);
    if (!held) return;
    const helped = withHelpUsed({ ...held, at }, at, help);
    const progress = led ? withLead(helped, at, led) : helped;
    marks.replace(played ? withPlay(progress, at, played) : progress);
  }

  /** The view with her notes, the latest first. Their place is kept from the start, so the cards stay put. @param {Py.TableView} view */
  noted(view) {
    const { taught } = this.#asked ?? {};
    if (!taught) return view;
    const remarks = this.#told.game === this.#sitting.game.id ? this.#told.remarks : [];
    const told =
      view.stage === "over" ? [view.commentary, ...remarks] : [...remarks].reverse().concat(view.commentary);
    const awaited = taught.notes || taught.cardNotes ? "Your teacher's notes appear here as you go." : "";
    return { ...view, commentary: told.filter(Boolean).join("\n\n") || awaited };
  }
}

// A sitting at the table: the deal in progress, and the robots taking their turns. Python decides each move.
import { contentOf } from "../app/content.js";
import { messageOf } from "../app/notices.js";
import { drive } from "../solver/index.js";
import { Scorer } from "./scorer.js";
import { gameOf } from "./start.js";
import { DEFAULT_OPTIONS, keep, load, NO_SEATING, newId, seated } from "./store.js";

/** @typedef {import("./store.js").Board} Board */
/** @typedef {import("./store.js").Game} Game */
/** @typedef {{plays: {seat: string, card: string}[], winner: string | null}} Trick */
/**
 * What all four players know: `board_view` in Python.
 * @typedef {object} BoardView
 * @property {string} name
 * @property {string} commentary
 * @property {string} dealer
 * @property {string[]} vulnerable
 * @property {string} vulWords
 * @property {{seat: string, call: string, text: string, alert: boolean, announcement: string}[]} calls
 * @property {string | null} contract
 * @property {string | null} declarer
 * @property {string | null} dummy
 * @property {string} result
 * @property {Record<string, string[]>} hands those that are face up
 * @property {Record<string, number>} points
 */
/** @typedef {{trick: Trick, last: Trick | null, won: number[], left: number, played: number, goal: string}} PlayView */
/**
 * @typedef {BoardView & {stage: "bidding" | "play" | "over", turn: string | null, yours: boolean, legal: string[],
 *   dealt: Record<string, string[]>, play: PlayView | null, canUndo: boolean}} TableView
 */
/** @typedef {{board: Board, view: TableView}} Position */

/** The card that partner plays while none is open. */
const FALLBACK_CARD = "sayc";

const sleep = (/** @type {number} */ seconds) =>
  new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export class Sitting {
  options = DEFAULT_OPTIONS;
  seating = NO_SEATING;
  /** @type {TableView | null} */
  view = null;
  /** The stage whose end is still on show: a finished auction, or a trick. @type {"bidding" | "play" | null} */
  holding = null;
  /** Why the robots have stopped. */
  trouble = "";
  /** @type {{ours: import("./store.js").CardChoice, theirs: import("./store.js").CardChoice}} */
  cards = { ours: FALLBACK_CARD, theirs: FALLBACK_CARD };
  cardNames = { ours: "", theirs: "" };

  /** Aborted at each change of position, which stops and drops any work on the old one. */
  #position = new AbortController();
  #closed = false;
  #released = Promise.resolve();
  #release = () => {};

  /**
   * @param {import("./store.js").App} app
   * @param {{draw: () => void, moved: (before: TableView | null) => void}} screen
   *   `moved` is given the last view when the new one is a move on from it, and null after a jump
   */
  constructor(app, screen) {
    this.app = app;
    this.screen = screen;
    this.scorer = new Scorer(this);
  }

  /** @returns {Game} */
  get game() {
    return /** @type {Game} */ (this.seating.game);
  }

  /** The stage as shown: the last call or trick is seen before what follows. */
  get stage() {
    return this.holding ?? this.view?.stage;
  }

  async load() {
    this.options = await load(this.app, "options", DEFAULT_OPTIONS);
    this.seating = await load(this.app, "seating", NO_SEATING);
    await this.scorer.load();
  }

  close() {
    this.#closed = true;
    this.#leavePosition();
    this.moveOn();
  }

  /** Asks Python about the board on the table. @param {string} name @param {object} [args] */
  ask(name, args = {}) {
    return this.app.python.call(`table.${name}`, { board: this.game.board, ...args });
  }

  /** The same, for questions that need the solver. @param {string} name @param {object} [args] @returns {Promise<any>} */
  solve(name, args = {}) {
    return drive(
      this.app.python,
      `table.${name}`,
      { board: this.game.board, ...args },
      this.#position.signal,
    );
  }

  /** The answer, or undefined if the position has changed meanwhile. @template T @param {Promise<T>} answer */
  async whileCurrent(answer) {
    const { signal } = this.#position;
    try {
      const value = await answer;
      return signal.aborted ? undefined : value;
    } catch (error) {
      if (!signal.aborted) throw error;
      return undefined;
    }
  }

  /** Puts a game on the table. @param {Game} game @param {"bid" | "play" | "resume"} [way] */
  async open(game, way = "resume") {
    this.#leavePosition();
    const opening = Promise.all([
      this.app.python.call("table.sit_down", { board: game.board, way }),
      this.#cardsFor(game),
    ]);
    const opened = await this.whileCurrent(opening).catch((error) => {
      if (this.view) this.carryOn();
      throw error;
    });
    if (!opened || this.#closed) return;
    Object.assign(this, opened[1]);
    this.seating = seated(this.seating, game);
    this.#show(opened[0], null);
  }

  /** The next board of the set, or a new deal with the next dealer. */
  async nextDeal() {
    const { set, at = 0 } = this.seating.game ?? {};
    return set && at + 1 < set.boards.length ? this.open(gameOf(set, at + 1)) : this.newDeal();
  }

  async newDeal() {
    const dealt = this.seating.dealt + 1;
    const rubber = this.options.scoring === "rubber" ? this.scorer.sheet.rubber : null;
    const board = await this.app.python.call("table.deal", { number: dealt, rubber, seed: newId() });
    this.seating = { ...this.seating, dealt };
    await this.open({ id: newId(), board });
  }

  /** @param {string} text a call or a card, tapped or typed. Rejects with the reason if it is not allowed. */
  act(text) {
    return this.#step(this.ask("act", { text, cards: this.cards }));
  }

  /** @param {number} tricks */
  claim(tricks) {
    return this.#step(this.solve("claim", { tricks }));
  }

  async undo() {
    if (!this.view?.canUndo) return;
    this.#leavePosition();
    const position = await this.whileCurrent(this.ask("undo"));
    if (position) this.#show(position, null);
  }

  /** Clears the finished auction or trick away. */
  moveOn() {
    if (!this.holding) return;
    this.holding = null;
    this.#release();
    this.screen.draw();
  }

  /** @param {Partial<import("./store.js").Options>} changes */
  async setOptions(changes) {
    this.options = { ...this.options, ...changes };
    this.screen.draw();
    await keep(this.app, "options", this.options);
    Object.assign(this, await this.#cardsFor(this.game));
    await this.scorer.update();
  }

  /** Lets a robot move if it is a robot's turn. */
  async carryOn() {
    this.trouble = "";
    this.#leavePosition();
    this.screen.draw();
    if (!this.view || this.view.yours) return;
    try {
      if (this.view.stage === "over") return await this.scorer.update();
      const args = { cards: this.cards };
      const move = this.view.play ? this.solve("robot_card", args) : this.ask("robot_call", args);
      const ready = this.#released.then(() => sleep(this.options.pace));
      await this.#step(Promise.all([move, ready]).then(([position]) => position));
    } catch (error) {
      this.trouble = messageOf(error);
      this.screen.draw();
    }
  }

  #leavePosition() {
    this.#position.abort();
    this.#position = new AbortController();
  }

  /** @param {Promise<Position>} move */
  async #step(move) {
    const position = await this.whileCurrent(move);
    if (position) this.#show(position, this.view);
  }

  /** @param {Position} position @param {TableView | null} before */
  #show({ board, view }, before) {
    if (this.#closed) return;
    this.holding = null;
    this.#release();
    this.view = view;
    this.seating = { ...this.seating, game: { ...this.game, board } };
    this.scorer.result = null;
    keep(this.app, "seating", this.seating);
    if (before?.stage === "bidding" && view.stage !== "bidding") this.#hold("bidding");
    if (before?.play && view.play && view.play.left < before.play.left) this.#hold("play");
    this.screen.moved(before);
    this.carryOn();
  }

  /** @param {"bidding" | "play"} stage */
  #hold(stage) {
    const timer = this.options.hold ? setTimeout(() => this.moveOn(), this.options.hold * 1000) : undefined;
    this.holding = stage;
    this.#released = new Promise((resolve) => {
      this.#release = () => resolve(clearTimeout(timer));
    });
  }

  /** @param {Game} game */
  async #cardsFor({ set }) {
    const chosen = async (/** @type {string} */ choice) =>
      choice.startsWith("stock:")
        ? choice.slice(6)
        : choice
          ? await this.app.cards.get(choice.slice(5))
          : undefined;
    await this.app.cards.ready;
    const ours = set?.ours ?? (await chosen(this.options.partner)) ?? this.app.cards.current ?? FALLBACK_CARD;
    const theirs = set?.theirs ?? (await chosen(this.options.opponents)) ?? ours;
    const bare = (/** @type {import("./store.js").CardChoice} */ card) =>
      typeof card === "string" ? card : contentOf(card);
    const cards = { ours: bare(ours), theirs: bare(theirs) };
    return { cards, cardNames: await this.app.python.call("table.card_names", { cards }) };
  }
}

// A sitting at the table: the deal in progress, and the robots taking their turns. Python decides each move.
import { contentOf } from "../app/content.js";
import { messageOf } from "../app/notices.js";
import { drive } from "../solver/index.js";
import { newId } from "../store/kinds.js";
import { same } from "../store/merge.js";
import { Field } from "./field.js";
import { keepMove, matchBoardOf, matchGame, nextBoard, withHelp } from "./in-match.js";
import { Scorer } from "./scorer.js";
import { keepSecondTry } from "./second-try.js";
import { gameOf } from "./start.js";
import { changeOptions, gameOfThisTab, newGame, nextSaved, optionsOf, seat, titled } from "./store.js";
import { Taught } from "./taught.js";

/** @typedef {import("./store.js").Game} Game */
/** @typedef {NonNullable<Py.Args<"table.sit_down">["way"]>} Way */

/** The card that partner plays while none is open. */
const FALLBACK_CARD = "sayc";
/** While another tab plays the same deal, its robots get this long to move before ours do. */
const OTHER_TAB_SECONDS = 3;

const sleep = (/** @type {number} */ seconds) =>
  new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export class Sitting {
  /** @type {Py.TableView | null} */
  view = null;
  /** The stage whose end is still on show: a finished auction, or a trick. @type {"bidding" | "play" | null} */
  holding = null;
  /** Why the robots have stopped. */
  trouble = "";
  /** @type {Py.TableCards} */
  cards = { ours: FALLBACK_CARD, theirs: FALLBACK_CARD };
  cardNames = { ours: "", theirs: "" };
  /** Which of her cards ours is, as a session says it. */
  cardId = "";

  /** Aborted at each change of position, which stops and drops any work on the old one. */
  #position = new AbortController();
  #closed = false;
  /** @type {Game | undefined} */
  #game;
  /** The sitting's own work on opening a game, or on catching up with the store. @type {Promise<unknown>} */
  #settling = Promise.resolve();
  /** The surroundings that the deal on show has followed. @type {unknown} */
  #followed;
  /** @type {(() => void)[]} */
  #stops = [];
  #released = Promise.resolve();
  #release = () => {};
  #field;

  /**
   * @param {import("./store.js").App} app
   * @param {{draw: () => void, moved: (before: Py.TableView | null) => void}} screen
   *   `moved` is given the last view when the new one is a move on from it, and null after a jump
   */
  constructor(app, screen) {
    this.app = app;
    this.screen = screen;
    this.scorer = new Scorer(this);
    this.taught = new Taught(this);
    this.#field = new Field(app.python);
  }

  get options() {
    return optionsOf(this.app);
  }

  /** There is one once `load` has found it, or a deal has been opened. */
  get game() {
    return /** @type {Game} */ (this.#game);
  }

  /** The game that gave way to this one. */
  get before() {
    return this.app.store.games.held(this.#game?.before ?? "");
  }

  /** The match and its board, if this game is one's. */
  get match() {
    return matchBoardOf(this.app, this.#game);
  }

  /** How the board went in the session that it is replayed from. */
  get firstTime() {
    return this.#game?.set?.first?.[this.#game.at ?? 0];
  }

  /** Not on a match's board once all four hands have been seen, nor into the auction that a problem was set with. */
  get canUndo() {
    const { view } = this;
    if (!view?.canUndo || (this.match && view.stage === "over")) return false;
    const { set, at = 0, board } = this.game;
    const isSet = (set?.lesson || set?.problems) && set.boards[at].auction === board.auction;
    return !(isSet && view.undoesCall);
  }

  /** The stage as shown: the last call or trick is seen before what follows. */
  get stage() {
    return this.holding ?? this.view?.stage;
  }

  async load() {
    const { options, sheets, games, sessions } = this.app.store;
    await Promise.all([options.all(), sheets.all(), sessions.all()]);
    this.#game = await gameOfThisTab(this.app);
    await this.scorer.read();
    if (this.#closed || this.#stops.length) return;
    this.#stops = [options, sheets, games, sessions].map((shelf) =>
      shelf.subscribe(() => this.#inTurn(() => this.#catchUp())),
    );
  }

  close() {
    this.#closed = true;
    for (const stop of this.#stops) stop();
    this.#leavePosition();
    this.moveOn();
  }

  /**
   * Asks Python about the board on the table.
   * @template {Py.Taking<"board", Py.Calls>} N
   * @template Given
   * @param {N} name
   * @param {Py.Besides<"board", N, Given>} args
   */
  ask(name, args) {
    return this.app.python.call(name, /** @type {Py.Forwarded} */ ({ board: this.game.board, ...args }));
  }

  /**
   * The same, for questions that need the solver.
   * @template {Py.Taking<"board", Py.Solves>} N
   * @template Given
   * @param {N} name
   * @param {Py.Besides<"board", N, Given>} args
   */
  solve(name, args) {
    const all = /** @type {Py.Forwarded} */ ({ board: this.game.board, ...args });
    return drive(this.app.python, name, all, this.#position.signal);
  }

  /** What the other tables scored on this board. Rejects if the position changes first. */
  otherTables() {
    return this.#field.results(this.game.board, this.#scoringOf(this.game), this.#position.signal);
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

  /** Puts a deal on the table, as a new game. @param {import("./store.js").Deal} deal @param {Way} [way] */
  open(deal, way = "resume") {
    return this.resume(newGame(deal), way);
  }

  /** @param {Game} wanted @param {Way} [way] */
  resume(wanted, way = "resume") {
    this.#leavePosition();
    return this.#inTurn(async () => {
      try {
        const { games } = this.app.store;
        const cards = await this.#cardsFor(wanted);
        let game, position;
        // Another tab may play on in this game while Python starts.
        do {
          game = games.held(wanted.id) ?? wanted;
          this.#followed = this.#surroundings(game);
          position = await this.#sitDown(game, way, cards.cards);
        } while (!same(game.board, (games.held(game.id) ?? game).board));
        if (this.#closed) return;
        Object.assign(this, cards);
        seat(this.app, { ...game, board: position.board }, this.#game);
        this.#game = games.held(game.id);
        this.#show(position, null);
        if (position.dealt) this.app.notify(position.dealt);
      } catch (error) {
        if (this.view) this.carryOn();
        throw error;
      }
    });
  }

  /** The next board of the match, the set or the file; or a new deal with the next dealer. */
  async nextDeal() {
    const { app, game, match } = this;
    const { set, at = 0, saved } = game;
    const entry = match && nextBoard(match.session);
    if (entry) return this.resume(matchGame(app, match.session, entry));
    if (set && at + 1 < set.boards.length) return this.resume(gameOf(set, at + 1));
    const next = await nextSaved(app, game);
    if (!next || !saved) return this.newDeal();
    const way = next.ways.includes(saved.way) ? saved.way : next.ways.includes("bid") ? "bid" : "play";
    return this.open({ board: titled(next), saved: { ...saved, id: next.id } }, way);
  }

  /** Notes it with the board. @param {NonNullable<Game["help"]>[0]} kind */
  helped(kind) {
    this.#game = { ...this.game, help: withHelp(this.game.help, kind) };
    this.app.store.games.change(this.game.id, { help: this.game.help });
    keepMove(this.app, this.game);
    this.taught.keep(this.game);
  }

  /** The deal on the table takes the name that it was saved by. A set's board keeps the set's. @param {string} name */
  rename(name) {
    const { id, board, set, match } = this.game;
    const named = titled({ board, name });
    if (!set && !match && named.title !== (board.title ?? ""))
      this.app.store.games.change(id, { board: named });
  }

  async newDeal() {
    const dealt = this.options.dealt + 1;
    const board = await this.app.python.call("table.deal", { number: dealt, seed: newId() });
    changeOptions(this.app, { dealt });
    await this.open({ board, dealt: true });
  }

  /** @param {string} text a call or a card, tapped or typed. Rejects with the reason if it is not allowed. */
  act(text) {
    return this.#step(this.ask("table.act", { text, cards: this.cards }));
  }

  /** @param {number} tricks */
  claim(tricks) {
    return this.#step(this.solve("table.claim", { tricks }));
  }

  async undo() {
    if (!this.canUndo) return;
    this.helped("undo");
    this.#leavePosition();
    const position = await this.whileCurrent(this.ask("table.undo", {}));
    if (position) this.#show(position, null);
  }

  /** Clears the finished auction or trick away. */
  moveOn() {
    if (!this.holding) return;
    this.holding = null;
    this.#release();
    this.screen.draw();
  }

  /** @param {Partial<import("./store.js").Choices>} changes */
  async setOptions(changes) {
    changeOptions(this.app, changes);
    this.screen.draw();
    Object.assign(this, await this.#cardsFor(this.game));
    await this.settled();
  }

  /** Resolves once the table shows every change made so far. */
  async settled() {
    await this.#settling;
  }

  /** Lets a robot move if it is a robot's turn. @param {number} [pause] seconds to wait first */
  async carryOn(pause = 0) {
    this.trouble = "";
    this.#leavePosition();
    this.screen.draw();
    // A failure here is met again, and reported, when the board is scored.
    const { match } = this;
    const needsField = match
      ? !match.entry.field.length
      : !this.firstTime && this.options.scoring === "matchpoints";
    if (this.view?.yours && needsField && !this.view.isEnding) this.otherTables().catch(() => {});
    if (!this.view || this.view.yours) return;
    try {
      if (this.view.stage === "over") return await this.scorer.update();
      if (pause && !(await this.whileCurrent(sleep(pause).then(() => true)))) return;
      const args = { cards: this.cards };
      const robots = () =>
        this.view?.play ? this.solve("table.robot_card", args) : this.ask("table.robot_call", args);
      const hers = await this.whileCurrent(this.taught.move().then((position) => ({ position })));
      if (!hers) return;
      const move = hers.position ?? robots();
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

  /** @param {Promise<Py.TablePosition>} move */
  async #step(move) {
    const position = await this.whileCurrent(move);
    // Another tab's move in this deal came first, and is about to be shown.
    const stored = this.app.store.games.held(this.game.id) ?? this.game;
    if (position && same(stored.board, this.game.board)) this.#show(position, this.view);
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const result = this.#settling.then(work);
    this.#settling = result.catch(() => {});
    return result;
  }

  /** @param {Game} game @param {Way} way @returns {Promise<Py.TablePosition>} */
  #sitDown(game, way, cards = this.cards) {
    const { board, dealt, line } = game;
    const sheet = dealt ? this.scorer.sheetBefore(line) : null;
    return this.app.python.call("table.sit_down", {
      board,
      way,
      sheet,
      cards,
      scoring: this.#scoringOf(game),
    });
  }

  /** @param {Game} game */
  #scoringOf({ set }) {
    return set?.scoring ?? this.options.scoring;
  }

  /** What the deal's vulnerability and score depend on, apart from the deal. @param {Game} game */
  #surroundings({ line }) {
    return [this.options.laws, this.scorer.sheetBefore(line)];
  }

  /** The sheet, the options or the game may have changed, here or in another tab. */
  async #catchUp() {
    try {
      await this.scorer.read();
      while (this.view && !this.#closed) {
        const game = this.app.store.games.held(this.game.id) ?? this.game;
        const [movedElsewhere, surroundings] = [!same(game.board, this.game.board), this.#surroundings(game)];
        if (!movedElsewhere && same(surroundings, this.#followed)) break;
        const position = await this.whileCurrent(this.#sitDown(game, "resume"));
        // If a move came first, the question is asked again.
        if (!position || !same(game.board, (this.app.store.games.held(game.id) ?? game).board)) continue;
        this.#followed = surroundings;
        const jumped = position.board.auction !== this.game.board.auction || movedElsewhere;
        this.#game = game;
        if (jumped) this.#show(position, null, movedElsewhere ? OTHER_TAB_SECONDS : 0);
        else {
          this.#keep(position);
          this.carryOn();
        }
      }
    } catch (error) {
      this.trouble = messageOf(error);
    }
    this.screen.draw();
  }

  /** @param {Py.TablePosition} position */
  #keep({ board, view }) {
    const { games } = this.app.store;
    const stored = games.held(this.game.id) ?? this.game;
    this.view = view;
    this.scorer.result = null;
    this.#game = { ...this.game, board, begun: view.canUndo, over: view.stage === "over" };
    games.replace({ ...this.#game, before: stored.before, updated: stored.updated });
    keepMove(this.app, this.#game);
    keepSecondTry(this.app, this.#game, view);
    // If Python has failed, the next move says so.
    this.taught.follow().catch(() => {});
  }

  /** @param {Py.TablePosition} position @param {Py.TableView | null} before @param {number} [pause] see `carryOn` */
  #show(position, before, pause) {
    if (this.#closed) return;
    const { view } = position;
    this.holding = null;
    this.#release();
    this.#keep(position);
    if (before?.stage === "bidding" && view.stage !== "bidding") this.#hold("bidding");
    if (before?.play && view.play && view.play.left < before.play.left) this.#hold("play");
    this.screen.moved(before);
    this.carryOn(pause);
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
  async #cardsFor({ set, at = 0 }) {
    const given = set?.cards?.[set.cardsAt?.[at] ?? -1] ?? set;
    const chosen = async (/** @type {string} */ choice) =>
      choice.startsWith("stock:")
        ? choice.slice(6)
        : choice
          ? await this.app.cards.get(choice.slice(5))
          : undefined;
    await this.app.cards.ready;
    const ours =
      given?.ours ?? (await chosen(this.options.partner)) ?? this.app.cards.current ?? FALLBACK_CARD;
    const theirs = given?.theirs ?? (await chosen(this.options.opponents)) ?? ours;
    const bare = (/** @type {import("./store.js").CardChoice} */ card) =>
      typeof card === "string" ? card : contentOf(card);
    const cards = { ours: bare(ours), theirs: bare(theirs) };
    const stored = typeof ours === "string" ? `stock:${ours}` : "id" in ours ? `card:${ours.id}` : "";
    const cardId = set?.cardId ?? stored;
    return { cards, cardId, cardNames: await this.app.python.call("table.card_names", { cards }) };
  }
}

// The explorer's state: the cards, the auction so far, and Python's answers about them.
import { withoutRaw } from "../app/content.js";
import { MENUS } from "../app/menus.js";
import { tabMemory } from "../app/preferences.js";
import { Task } from "../app/task.js";

/** @typedef {import("../app/shell.js").App} App */

const LISTED_AT_ONCE = 25;
const MEMORY = "explorer";
/** Shown while no card is open. */
export const FALLBACK = MENUS.stock[0];
const START = {
  /** @type {string[]} */
  calls: [],
  dealer: "N",
  vul: "None",
  /** "" for our own card, "stock:NAME" or "card:ID". */
  opponents: "",
  /** Whether East and West pass by themselves. */
  quiet: true,
  /** What has been typed for each seat. @type {Record<string, string>} */
  hands: {},
};

export class Exploring {
  /** @type {typeof START} */
  state = { ...START, ...tabMemory.get(MEMORY) };
  /** @type {import("../app/cards.js").CardRecord[]} */
  library = [];
  /** The call of the auction being explained, if not the latest. @type {number | null} */
  explained = null;
  /** @type {Task<Py.Explored>} */
  position;
  /** @type {Task<Py.Advice | undefined>} */
  advice;
  /** @type {Task<Py.OwnCalls>} */
  own;
  /** @type {Task<Py.SystemPlayed>} */
  report;
  #listed = LISTED_AT_ONCE;
  #app;
  #draw;

  /** @param {App} app @param {() => void} draw */
  constructor(app, draw) {
    this.#app = app;
    this.#draw = draw;
    this.position = new Task(draw);
    this.advice = new Task(draw);
    this.own = new Task(draw);
    this.report = new Task(draw);
  }

  /** East-West's card, when it is not ours. */
  get theirs() {
    const [kind, id] = this.state.opponents.split(":");
    const stored = this.library.find((card) => card.id === id && card !== this.#app.cards.current);
    return kind === "stock" ? id : stored && withoutRaw(stored);
  }

  get turn() {
    return this.#seatOf(this.state.calls.length);
  }

  get #ours() {
    const card = this.#app.cards.current;
    return card ? withoutRaw(card) : FALLBACK.id;
  }

  get #place() {
    const { calls, dealer, vul } = this.state;
    return { cards: { ours: this.#ours, theirs: this.theirs }, calls, dealer, vul };
  }

  /** @param {number} index */
  #seatOf(index) {
    return "NESW"[("NESW".indexOf(this.state.dealer) + index) % 4];
  }

  /** Call after any change to a card. */
  async load() {
    this.library = await this.#app.cards.all();
    this.#look();
    const card = this.#ours;
    this.report.run(() => this.#app.python.call("robots.system", { card }), { keep: true });
    await this.#list();
  }

  listMore() {
    this.#listed += LISTED_AT_ONCE;
    return this.#list();
  }

  #list() {
    const wanted = { card: this.#ours, most: this.#listed };
    return this.own.run(() => this.#app.python.call("own.listed", wanted), { keep: true });
  }

  /** @param {Partial<typeof START>} changes */
  set(changes) {
    this.#keep(changes);
    this.explained = null;
    return this.#look();
  }

  /** @param {string} call */
  make(call) {
    // A second tap, while the old calls are still on show, is not for the next player.
    if (this.position.busy) return;
    const calls = [...this.state.calls, call];
    const ended = calls.length > 3 && calls.slice(-3).every((each) => each === "P");
    const theyPass = this.state.quiet && "NS".includes(this.turn) && !ended;
    return this.set({ calls: theyPass ? [...calls, "P"] : calls });
  }

  /** Takes back the last tap. */
  back() {
    const { calls, quiet } = this.state;
    const automatic = quiet && calls.length > 1 && calls.at(-1) === "P" && "NS".includes(this.turn);
    return this.set({ calls: calls.slice(0, automatic ? -2 : -1) });
  }

  /** Goes to where one of our own calls can be made. @param {{auction: string}} place */
  goTo({ auction }) {
    const calls = auction.split(" ").filter(Boolean);
    return this.set({ calls, dealer: calls.length % 2 ? "E" : "N" });
  }

  /** @param {number} index */
  explain(index) {
    this.explained = index;
    this.#draw();
  }

  /** @param {string} text */
  typeHand(text) {
    this.#keep({ hands: { ...this.state.hands, [this.turn]: text } });
  }

  advise() {
    const hand = this.state.hands[this.turn]?.trim();
    const place = this.#place;
    return this.advice.run(async () =>
      hand ? this.#app.python.call("explorer.advice", { ...place, hand }) : undefined,
    );
  }

  /** @param {Partial<typeof START>} changes */
  #keep(changes) {
    this.state = { ...this.state, ...changes };
    tabMemory.set(MEMORY, this.state);
  }

  #look() {
    const place = this.#place;
    const looked = this.position.run(() => this.#app.python.call("explorer.position", place), { keep: true });
    this.advise();
    return looked;
  }
}

// The player's turn: what is typed or chosen so far, and what the table says about it.
import { messageOf } from "../app/notices.js";
import { SEAT_NAMES } from "../bridge/names.js";
import { themeHint } from "./problem.js";

/** @typedef {Partial<Py.CallHint & Py.NotedCall & Py.ChosenCard & {lead: string, error: boolean}>} Remark */

const BOUNCE_MS = 600;

export class Turn {
  typed = "";
  /** Whether `typed` was put there by the table, so that the next key replaces it. */
  offered = false;
  /** The call or card that Enter would make. @type {string | null} */
  chosen = null;
  /** The call of the auction being explained. @type {number | null} */
  explained = null;
  /** @type {Remark | null} */
  remark = null;
  /** The level picked in a short bidding box. @type {string | null} */
  level = null;
  #sending = false;
  #sentAt = 0;
  #sitting;

  /** @param {import("./sitting.js").Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
  }

  /** Starts afresh on a new position. Typing ahead, and an explanation being read, outlast a robot's move. @param {boolean} jumped */
  reset(jumped) {
    const view = this.#sitting.view;
    if (jumped || this.offered || this.#sending) this.typed = "";
    if (jumped || this.#sending || this.explained === null || view?.play) this.remark = this.explained = null;
    this.chosen = this.level = null;
    this.offered = false;
    if (view?.stage === "play" && view.legal.length === 1 && !this.typed) this.#offer(view.legal[0]);
  }

  clear() {
    this.typed = "";
    this.offered = false;
    this.chosen = this.explained = this.level = null;
    this.say(null);
  }

  /** @param {string} level */
  pickLevel(level) {
    this.clear();
    this.level = level;
    this.#sitting.screen.draw();
  }

  /** @param {Remark | null} remark */
  say(remark) {
    this.remark = remark;
    this.#sitting.screen.draw();
  }

  /** @param {string} text */
  async type(text) {
    this.clear();
    this.typed = text;
    this.#sitting.screen.draw();
    if (!text.trim() || !this.#sitting.view?.yours) return;
    // Half a bid is no mistake yet: faults are told on Enter.
    const read = this.#sitting
      .ask("table.consider", { text, cards: this.#sitting.cards })
      .catch(() => undefined);
    const choice = await this.#sitting.whileCurrent(read);
    if (!choice || this.typed !== text) return;
    this.chosen = "call" in choice ? choice.call : choice.card;
    this.say("call" in choice ? choice : null);
  }

  /** The first tap shows what a call would mean; the second makes it. @param {string} call */
  async pickCall(call) {
    if (call === this.chosen) return this.send(call);
    this.clear();
    this.chosen = call;
    this.say({ call });
    const meaning = await this.#answer(
      this.#sitting.ask("table.consider", { text: call, cards: this.#sitting.cards }),
    );
    if (meaning && this.chosen === call) this.say(meaning);
  }

  /** @param {string} card */
  async pickCard(card) {
    const { view, options } = this.#sitting;
    // A finger that bounces on the card that wins a trick must not lead its neighbour to the next.
    if (this.#sitting.holding && performance.now() - this.#sentAt < BOUNCE_MS) return;
    if (!options.confirmCards || card === this.chosen || !view?.legal.includes(card)) return this.send(card);
    this.clear();
    this.chosen = card;
    this.say(null);
  }

  /** Enter: makes what is typed or chosen, or clears the trick away. */
  async confirm() {
    const text = this.typed.trim() || this.chosen;
    if (text) await this.send(text);
    else this.#sitting.moveOn();
  }

  /** @param {string} text */
  async send(text) {
    const view = this.#sitting.view;
    if (this.#sending || !view?.turn) return;
    if (!view.yours) return this.say({ text: `It is ${SEAT_NAMES[view.turn]}'s turn.` });
    this.#sending = true;
    this.#sentAt = performance.now();
    try {
      await this.#sitting.act(text);
    } catch (error) {
      this.clear();
      if (view.stage === "play" && view.legal.length === 1) this.#offer(view.legal[0]);
      this.say({ text: messageOf(error), error: true });
    } finally {
      this.#sending = false;
    }
  }

  /** @param {number} index */
  async explain(index) {
    const made = this.#sitting.view?.calls[index];
    if (!made || index === this.explained) return this.clear();
    if (!this.#sitting.view?.play) this.clear();
    this.explained = index;
    const lead = `${SEAT_NAMES[made.seat]}:`;
    this.say({ lead, ...made });
    const meaning = await this.#answer(
      this.#sitting.ask("table.explain", { index, cards: this.#sitting.cards }),
    );
    if (meaning && this.explained === index) this.say({ lead, ...meaning });
  }

  async hint() {
    const sitting = this.#sitting;
    if (!sitting.view?.yours) return;
    sitting.moveOn();
    this.clear();
    const theme = sitting.view.play && themeHint(sitting.game);
    if (theme) {
      sitting.helped("hint");
      return this.say({ lead: "Hint:", text: theme });
    }
    this.say({ text: "Thinking of a hint…" });
    const args = { cards: sitting.cards };
    const { play } = sitting.view;
    const robots = () =>
      play ? sitting.solve("table.hint_card", args) : sitting.ask("table.hint_call", args);
    const hint = await this.#answer(sitting.taught.hint().then(async (hers) => hers ?? robots()));
    if (!hint) return;
    sitting.helped("hint");
    this.chosen = "call" in hint ? hint.call : hint.card;
    this.say({ lead: "Hint:", ...hint });
  }

  /** @param {string} card */
  #offer(card) {
    this.chosen = card;
    this.typed = card[1] + card[0];
    this.offered = true;
  }

  /** @template T @param {Promise<T>} question */
  #answer(question) {
    return this.#sitting
      .whileCurrent(question)
      .catch((error) => void this.say({ text: messageOf(error), error: true }));
  }
}

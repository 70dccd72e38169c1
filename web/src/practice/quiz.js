// Bidding one board from the South seat, with a word on each call.

import { html, nothing } from "lit";
import { messageOf } from "../app/notices.js";
import { failure, waiting } from "../app/parts.js";
import { auctionTable } from "../bridge/auction.js";
import { biddingBox } from "../bridge/bidding-box.js";
import { handOfCards } from "../bridge/hand.js";
import { callName, callText, SEAT_NAMES, saidAs } from "../bridge/names.js";
import { IS_FRAMED } from "../embed/framed.js";
import { words } from "../table/pieces.js";
import { fourHands } from "./parts.js";
import "./quiz.css";

const called = (/** @type {string} */ call) => saidAs(callText(call), callName(call));

/** @param {Py.FeedbackJson["mark"] | undefined} mark */
function flag(mark) {
  if (mark === "differs") return "not your teacher's call";
  if (mark === "misses") return "misses the convention";
  return mark === "departs" ? "departs from the card" : "a poor choice, in a robot's opinion";
}

/** `taught` is the board as a teacher set it, and `topic` what it was dealt for. @typedef {{board: Py.BoardJson, cards: Py.Cards, taught?: Py.LessonBoard, topic?: string}} Dealt */
/** @typedef {Py.Shown & Partial<Py.Asked>} Shown */

/** Of a call that is worth a second look, who prefers another. @type {Partial<Record<Py.FeedbackJson["mark"], string>>} */
const PREFERRED_BY = {
  differs: "Your teacher's call is",
  departs: "Better is",
  misses: "The convention's call is",
  poor: "A robot prefers",
  doubtful: "A robot prefers",
};

/** @param {Py.MarkedCall[]} calls @param {Dealt} dealt */
function summary(calls, { taught }) {
  const marks = new Set(calls.map(({ mark }) => mark));
  if (marks.has("differs")) return "Not every call was your teacher's.";
  if (marks.has("departs")) return "You departed from the card on this deal.";
  if (marks.has("misses")) return "You missed the convention on this deal.";
  if (marks.has("poor"))
    return `${taught?.auction ? "A" : "You kept to the card, but a"} robot thinks that a call was a poor choice.`;
  if (calls.some(({ mark, made, better }) => mark !== "accepted" && mark !== "right" && made !== better))
    return "No call was marked down.";
  return taught?.auction ? "All your calls are accepted." : "All your calls fit the card.";
}

/** The auction shows only the calls that he went on with. @param {Py.MarkedCall[]} calls */
function recap(calls) {
  const item = (/** @type {Py.MarkedCall} */ { after, made, better, mark }) => {
    const bid = after.split(" ").findLast((call) => /^\d/.test(call));
    return html`<li>
      ${bid ? html`After ${called(bid)}, you` : "You"} chose <b>${called(made)}</b>. ${PREFERRED_BY[mark]} <b>${called(better)}</b>.
    </li>`;
  };
  const slips = calls.filter(({ mark }) => mark in PREFERRED_BY);
  return slips.length ? html`<ul class="plain-list practice-recap">${slips.map(item)}</ul>` : nothing;
}

export class Quiz {
  /** The board as it was dealt. @type {Dealt | undefined} */
  dealt;
  /** @type {Shown | undefined} */
  #shown;
  /** @type {Py.FeedbackJson | undefined} */
  #feedback;
  /** Whether the player has yet to choose between their call and the better one. */
  #deciding = false;
  /** The calls that were marked down and kept, by their places. @type {Map<number, Py.FeedbackJson["mark"]>} */
  #kept = new Map();
  #markedDown = false;
  #marked = false;
  /** @type {number | null} */
  #asked = null;
  /** The level picked in a short bidding box. @type {string | null} */
  #level = null;
  #busy = false;
  /** @type {{message: string, retry: () => void} | undefined} */
  #failure;
  #runs = 0;
  #context;
  #onMark;
  #onCall;
  #again = false;
  /** @type {Py.MarkedCall[]} */
  #calls = [];

  /**
   * @param {import("./parts.js").Context} context
   * @param {(right: boolean) => void} onMark called once a board: at the first call that is marked down, or at the end
   * @param {(calls: Py.MarkedCall[], right: boolean, finished: boolean) => unknown} [onCall] told of the calls so far
   */
  constructor(context, onMark, onCall) {
    this.#onCall = onCall;
    this.#context = context;
    this.#onMark = onMark;
  }

  /** @param {() => Promise<Dealt>} deal @param {{again?: boolean}} [options] a second try is not marked */
  begin(deal, { again = false } = {}) {
    this.#shown = this.#feedback = this.dealt = undefined;
    this.#deciding = this.#markedDown = false;
    this.#marked = this.#again = again;
    this.#calls = [];
    this.#kept.clear();
    this.#asked = this.#level = null;
    const begun = this.#work(async () => {
      const dealt = await deal();
      const { board, cards, taught } = dealt;
      const { python } = this.#context.app;
      const shown = await (taught
        ? python.call("lessons.begin", { taught, cards })
        : python.call("practice.begin", { board, cards }));
      return () => {
        this.dealt = dealt;
        this.#shown = shown;
      };
    });
    // The quiz is no taller than the window, so this brings hand, auction and box into view together.
    return begun.then(() => {
      const quiz = this.#context.element.querySelector(".practice-quiz");
      if (!quiz || !IS_FRAMED) return quiz?.scrollIntoView({ block: "nearest" });
      // That would pull the host's page about too.
      const { top, bottom } = quiz.getBoundingClientRect();
      scrollBy(0, Math.min(top, Math.max(0, bottom - innerHeight)));
    });
  }

  /** Only the latest work counts. @param {() => Promise<() => void>} work gives what to change when it is done */
  async #work(work) {
    const run = ++this.#runs;
    const { draw, element } = this.#context;
    const hadFocus = Boolean(element.querySelector(".practice-quiz")?.contains(document.activeElement));
    this.#busy = true;
    this.#failure = undefined;
    draw();
    const finish = await work().catch((error) => () => {
      this.#failure = { message: messageOf(error), retry: () => this.#work(work) };
    });
    if (run !== this.#runs) return;
    this.#busy = false;
    finish();
    draw();
    if (hadFocus && document.activeElement === document.body) {
      const next = element.querySelector('.practice-turn .primary, .practice-turn .bid[tabindex="0"]');
      /** @type {HTMLElement | null} */ (next)?.focus();
    }
  }

  /** The arguments for a call on the board on show. @param {string} call */
  #calling(call) {
    if (!this.#shown || !this.dealt) throw new Error("There is no board to call on.");
    return { board: this.#shown.board, cards: this.dealt.cards, call };
  }

  /** @param {string} call */
  #consider(call) {
    const [{ python }, taught] = [this.#context.app, this.dealt?.taught];
    const args = this.#calling(call);
    return taught
      ? python.call("lessons.consider", { ...args, taught })
      : python.call("practice.consider", { ...args, topic: this.dealt?.topic ?? null });
  }

  /** @param {string} call @returns {Promise<Shown>} */
  #make(call) {
    const [{ python }, taught] = [this.#context.app, this.dealt?.taught];
    const args = this.#calling(call);
    return taught
      ? python.call("lessons.make_call", { ...args, taught })
      : python.call("practice.make_call", args);
  }

  /** @param {string} call */
  #pick(call) {
    if (this.#busy) return;
    this.#work(async () => {
      const feedback = await this.#consider(call);
      const { made, better, mark } = feedback;
      const deciding = feedback.countsAgainst || mark === "accepted";
      const shown = deciding ? undefined : await this.#make(call);
      return () => {
        this.#feedback = feedback;
        this.#deciding = deciding;
        this.#calls = [...this.#calls, { after: this.#shown?.board.auction ?? "", made, better, mark }];
        this.#markedDown ||= feedback.countsAgainst;
        this.#moveOn(shown);
      };
    });
  }

  /** @param {string} call @param {boolean} kept whether it is the player's own, though it was marked down */
  #decide(call, kept) {
    if (this.#busy) return;
    this.#work(async () => {
      const shown = await this.#make(call);
      return () => {
        if (kept && this.#feedback?.countsAgainst)
          this.#kept.set(this.#shown?.calls.length ?? 0, this.#feedback.mark);
        this.#feedback = undefined;
        this.#deciding = false;
        this.#moveOn(shown);
      };
    });
  }

  /** @param {Shown | undefined} shown */
  #moveOn(shown) {
    this.#shown = shown ?? this.#shown;
    this.#asked = this.#level = null;
    if (!this.#again) this.#onCall?.(this.#calls, !this.#markedDown, Boolean(shown?.result));
    if (this.#marked || !(this.#markedDown || shown?.result)) return;
    this.#marked = true;
    this.#onMark(!this.#markedDown);
  }

  /** @param {Py.FeedbackJson} feedback */
  #word({ countsAgainst, heading, paragraphs: [first, ...rest] }) {
    return html`<div class="callout stack ${countsAgainst ? "warning" : ""}">
      <p><b>${words(heading)}</b> ${words(first)}</p>
      ${rest.map((paragraph) => html`<p>${words(paragraph)}</p>`)}
    </div>`;
  }

  /** @param {Shown} shown @param {unknown} afterwards */
  #turn(shown, afterwards) {
    const { dealt } = this;
    const feedback = this.#feedback;
    if (this.#deciding && feedback) {
      const { made, better } = feedback;
      return html`<div class="practice-decision">
        <button class="button primary" @click=${() => this.#decide(better, false)}><span>Go on with ${called(better)}</span></button>
        <button class="button" ?hidden=${shown.canGoOn === false} @click=${() => this.#decide(made, true)}><span>Keep ${called(made)}</span></button>
      </div>`;
    }
    if (shown.result && dealt)
      return html`<h3>${words(shown.result)}</h3>
        <p>${summary(this.#calls, dealt)}</p>
        ${recap(this.#calls)}
        <div class="row">
          ${afterwards}
          <button class="button" @click=${() => this.begin(async () => dealt, { again: true })}>Bid it again</button>
        </div>`;
    const onLevel = (/** @type {string} */ level) => {
      this.#level = level;
      this.#context.draw();
    };
    const onPick = (/** @type {string} */ call) => this.#pick(call);
    return biddingBox({ legal: shown.legal, onPick, level: this.#level, onLevel });
  }

  /** @param {unknown} afterwards buttons for when the auction is over @param {string} [note] the board's @param {boolean} [late] the note waits for the end */
  template(afterwards, note, late = false) {
    const shown = this.#shown;
    const failed = this.#failure ? failure(this.#failure.message, this.#failure.retry) : nothing;
    if (!shown)
      return this.#failure ? failed : html`<div class="practice-dealing">${waiting("Dealing…")}</div>`;
    const { dealer, vulnerable, result, seat, notes = [] } = shown;
    // While he bids, the latest comes first.
    const told = (result ? [note, ...notes] : [...notes, late ? "" : note]).filter(Boolean).join("\n");
    const calls = shown.calls.map((made, at) => ({
      ...made,
      flag: this.#kept.has(at) ? flag(this.#kept.get(at)) : null,
    }));
    const asked = this.#asked === null ? undefined : calls[this.#asked];
    const onPick = (/** @type {number} */ at) => {
      this.#asked = at === this.#asked ? null : at;
      this.#context.draw();
    };
    return html`<div class="practice-quiz ${result ? "" : "live"}" aria-busy=${this.#busy}>
      <div class="practice-reading">
      ${told ? html`<p class="practice-note scrolls" tabindex="0">${words(told)}</p>` : nothing}
      <div class="panel practice-auction">
        ${auctionTable(calls, { dealer, vulnerable, open: !result, chosen: this.#asked, fitted: !result, onPick })}
        <p role="status" class="scrolls ${asked ? "" : "muted small"}" tabindex=${asked ? 0 : nothing}>
          ${
            asked
              ? html`<b>${SEAT_NAMES[asked.seat]}'s ${called(asked.call)}:</b> ${words(asked.text)}`
              : `${shown.about} ${calls.length ? "Tap a call for its meaning." : ""}`
          }
        </p>
      </div>
      </div>
      ${
        result
          ? html`<div class="panel practice-hands">${fourHands(shown)}</div>`
          : html`<div class="practice-hands practice-baize">
              ${handOfCards(shown.hands[seat], { label: "Your hand" })}
              <p>You are ${SEAT_NAMES[seat]}, with ${shown.points[seat]} HCP.</p>
            </div>`
      }
      <div class="practice-word scrolls" tabindex=${this.#feedback ? 0 : nothing}>
        <div role="status">${this.#feedback ? this.#word(this.#feedback) : nothing}</div>
        ${failed}
      </div>
      <div class="practice-turn">${this.#turn(shown, afterwards)}</div>
    </div>`;
  }
}

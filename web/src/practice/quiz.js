// Bidding one board from the South seat, with a word on each call.

import { html, nothing } from "lit";
import { messageOf } from "../app/notices.js";
import { failure, waiting } from "../app/parts.js";
import { auctionTable } from "../bridge/auction.js";
import { biddingBox } from "../bridge/bidding-box.js";
import { handOfCards } from "../bridge/hand.js";
import { callName, callText, SEAT_NAMES, saidAs } from "../bridge/names.js";
import { words } from "../table/pieces.js";
import { fourHands } from "./parts.js";
import "./quiz.css";

const called = (/** @type {string} */ call) => saidAs(callText(call), callName(call));

export class Quiz {
  /** The board as it was dealt. @type {{board: Py.BoardJson, cards: Py.Cards} | undefined} */
  dealt;
  /** @type {Py.Shown | undefined} */
  #shown;
  /** @type {Py.FeedbackJson | undefined} */
  #feedback;
  /** Whether the player has yet to choose between their call and the card's. */
  #deciding = false;
  /** The places of calls that departed from the card and were kept. @type {number[]} */
  #kept = [];
  #departed = false;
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

  /**
   * @param {import("./parts.js").Context} context
   * @param {(right: boolean) => void} onMark called once a board: at the first departure, or at the end
   */
  constructor(context, onMark) {
    this.#context = context;
    this.#onMark = onMark;
  }

  /** @param {() => Promise<{board: Py.BoardJson, cards: Py.Cards}>} deal @param {{again?: boolean}} [options] a second try is not marked */
  begin(deal, { again = false } = {}) {
    this.#shown = this.#feedback = this.dealt = undefined;
    this.#deciding = this.#departed = false;
    this.#marked = again;
    this.#kept = [];
    this.#asked = this.#level = null;
    const begun = this.#work(async () => {
      const dealt = await deal();
      const shown = await this.#context.app.python.call("practice.begin", dealt);
      return () => {
        this.dealt = dealt;
        this.#shown = shown;
      };
    });
    // The quiz is no taller than the window, so this brings hand, auction and box into view together.
    return begun.then(() =>
      this.#context.element.querySelector(".practice-quiz")?.scrollIntoView({ block: "nearest" }),
    );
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
  #pick(call) {
    if (this.#busy) return;
    this.#work(async () => {
      const feedback = await this.#context.app.python.call("practice.consider", this.#calling(call));
      const departs = feedback.verdict === "departs";
      const shown = departs
        ? undefined
        : await this.#context.app.python.call("practice.make_call", this.#calling(call));
      return () => {
        this.#feedback = feedback;
        this.#deciding = departs;
        this.#departed ||= departs;
        this.#moveOn(shown);
      };
    });
  }

  /** @param {string} call @param {boolean} kept whether it is the player's own, against the card */
  #decide(call, kept) {
    if (this.#busy) return;
    this.#work(async () => {
      const shown = await this.#context.app.python.call("practice.make_call", this.#calling(call));
      return () => {
        if (kept) this.#kept.push(this.#shown?.calls.length ?? 0);
        this.#feedback = undefined;
        this.#deciding = false;
        this.#moveOn(shown);
      };
    });
  }

  /** @param {Py.Shown | undefined} shown */
  #moveOn(shown) {
    this.#shown = shown ?? this.#shown;
    this.#asked = this.#level = null;
    if (this.#marked || !(this.#departed || shown?.result)) return;
    this.#marked = true;
    this.#onMark(!this.#departed);
  }

  /** @param {Py.FeedbackJson} feedback */
  #word({ verdict, made, expected, why, whyNot }) {
    if (verdict === "agrees")
      return html`<p class="callout"><b>${called(made.call)} is right.</b> ${words(made.text)}</p>`;
    if (verdict === "judgement")
      return html`<p class="callout">
        <b>${called(made.call)} is a matter of judgement.</b> A robot would choose ${called(expected.call)}.
        ${words(expected.text)}
      </p>`;
    return html`<div class="callout warning stack">
      <p><b>The card says ${called(expected.call)}.</b> ${words(expected.text)} ${words(why)}</p>
      <p><b>Why not ${called(made.call)}?</b> ${words(whyNot)}</p>
      <p class="small">Partner would read ${called(made.call)} as: ${words(made.text)}</p>
    </div>`;
  }

  /** @param {Py.Shown} shown @param {unknown} afterwards */
  #turn(shown, afterwards) {
    const { dealt } = this;
    const feedback = this.#feedback;
    if (this.#deciding && feedback) {
      const { made, expected } = feedback;
      return html`<div class="practice-decision">
        <button class="button primary" @click=${() => this.#decide(expected.call, false)}><span>Go on with ${called(expected.call)}</span></button>
        <button class="button" @click=${() => this.#decide(made.call, true)}><span>Keep ${called(made.call)}</span></button>
      </div>`;
    }
    if (shown.result && dealt)
      return html`<h3>${words(shown.result)}</h3>
        <p>${this.#departed ? "You departed from the card on this deal." : "All your calls fit the card."}</p>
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

  /** @param {unknown} afterwards buttons for when the auction is over @param {string} [note] the board's */
  template(afterwards, note) {
    const shown = this.#shown;
    const failed = this.#failure ? failure(this.#failure.message, this.#failure.retry) : nothing;
    if (!shown)
      return this.#failure ? failed : html`<div class="practice-dealing">${waiting("Dealing…")}</div>`;
    const { dealer, vulnerable, result } = shown;
    const calls = shown.calls.map((made, at) => ({
      ...made,
      flag: this.#kept.includes(at) ? "departs from the card" : null,
    }));
    const asked = this.#asked === null ? undefined : calls[this.#asked];
    const onPick = (/** @type {number} */ at) => {
      this.#asked = at === this.#asked ? null : at;
      this.#context.draw();
    };
    return html`<div class="practice-quiz ${result ? "" : "live"}" aria-busy=${this.#busy}>
      <div class="practice-reading">
      ${note ? html`<p class="practice-note scrolls" tabindex="0">${words(note)}</p>` : nothing}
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
              ${handOfCards(shown.hands.S, { label: "Your hand" })}
              <p>You are South, with ${shown.points.S} HCP.</p>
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

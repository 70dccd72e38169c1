// Going over a deal with all four hands face up, a call or a card at a time.
import { html, nothing } from "lit";
import { messageOf } from "../app/notices.js";
import { auctionTable } from "../bridge/auction.js";
import {
  callName,
  callText,
  cardName,
  cardText,
  pip,
  SEAT_NAMES,
  SUIT_NAMES,
  saidAs,
} from "../bridge/names.js";
import { drive } from "../solver/index.js";
import { remarkText } from "./felt.js";
import { noteAbove } from "./note.js";
import { compass, signed, trickCross, words } from "./pieces.js";

export class Review {
  /** How many calls and cards have been made. */
  step = 0;
  /** @type {Py.CallMark[] | null} */
  calls = null;
  /** @type {Py.CardMark[] | null} */
  costs = null;
  /** @type {Py.MakeableView | null} */
  makeable = null;
  /** What a claim or a concession gave up. @type {string | null} */
  givenUp = null;
  /** Declarer's tricks in an ending, with best play. @type {number | null} */
  there = null;
  trouble = "";
  /** A session's findings, which take the place of the table's own. @type {{remarks: Py.ReviewRemark[], isComplete: boolean} | null} */
  given = null;
  /** @type {unknown} */
  beneathHead = nothing;

  /**
   * @param {Py.ReviewView} view
   * @param {() => void} draw
   * @param {() => void} close
   * @param {{side?: number, back?: string}} [options] `side` is 1 where "we" are East-West
   */
  constructor(view, draw, close, { side = 0, back = "Back to the table" } = {}) {
    this.side = side;
    this.back = back;
    this.view = view;
    this.draw = draw;
    this.close = close;
    this.plays = view.tricks.flatMap((trick) => trick.plays);
  }

  /** Each finding is shown as it comes. @param {Pick<import("./sitting.js").Sitting, "app" | "cards">} sitting @param {Py.BoardJson} board */
  async analyse({ app: { python }, cards }, board) {
    try {
      this.calls = await python.call("table.review_calls", { board, cards });
      this.draw();
      this.givenUp = await drive(python, "table.review_claim", { board });
      this.costs = await drive(python, "table.review_cards", { board });
      this.draw();
      await this.solve(python, board);
    } catch (error) {
      this.trouble = messageOf(error);
    }
    this.draw();
  }

  /** The contracts that can be made. @param {import("../runtime/python.js").Python} python @param {Py.BoardJson} board */
  async solve(python, board) {
    try {
      const { unknown, isEnding, contract } = this.view;
      if (unknown.length) return;
      if (!isEnding) this.makeable = await drive(python, "table.makeable", { board });
      else if (contract) this.there = await drive(python, "table.ending_tricks", { board });
    } catch (error) {
      this.trouble = messageOf(error);
    }
    this.draw();
  }

  get steps() {
    return this.view.calls.length + this.plays.length;
  }

  /** @param {number} step */
  go(step) {
    this.step = Math.max(0, Math.min(this.steps, step));
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: this.steps }[event.key];
    if (event.key === "Escape") this.close();
    if (step === undefined) return;
    event.preventDefault();
    this.go(step);
  }

  template() {
    const { view, step } = this;
    const played = Math.max(0, step - view.calls.length);
    const trick = view.tricks[Math.floor((played - 1) / 4)];
    const plays = trick?.plays.slice(0, ((played - 1) % 4) + 1);
    const centre = trickCross(
      trick ? { plays, winner: plays.length === 4 ? trick.winner : null } : null,
      "This trick",
    );
    const calls = view.calls.map((made, index) => ({
      ...made,
      flag: this.#departs(index) ? "departs from the card" : null,
    }));
    const move = (/** @type {string} */ label, /** @type {number} */ to, kind = "") =>
      html`<button class="button ${kind}" data-repeats aria-disabled=${to === step || to < 0 || to > this.steps} @click=${() => this.go(to)}>
        ${label}
      </button>`;
    const onPick = (/** @type {number} */ index) => this.go(index + 1);
    return html`<div class="table-head"><div class="table-bar">
        <div>
          ${this.given ? html`<h2>${words(view.result)}</h2>` : html`<h1>${view.unknown.length ? "" : "Review: "}${words(view.result)}</h1>`}
          <p class="muted">${[view.name, ...(view.isEnding ? [] : [`${SEAT_NAMES[view.dealer]} dealt`, view.vulWords, view.partScore])].filter(Boolean).join(" · ")}</p>
        </div>
        <button class="button not-printed" @click=${this.close}>${this.back}</button>
      </div>${this.beneathHead}${noteAbove(view, true)}</div>
      <div class="review">
        <div class="stack">
          <section class="panel stack" aria-label="The four hands">
            ${compass(view, { gone: this.plays.slice(0, played).map(({ card }) => card), centre })}
            <div class="review-steps">
              ${move("Start", 0)}${move("Back", step - 1)}${move("Forward", step + 1, "primary")}${move("End", this.steps)}
            </div>
            <p class="review-remark" role="status">${this.#remark(played)}</p>
          </section>
          ${this.steps || this.givenUp || this.given ? html`<section class="panel stack"><h2>Worth a second look</h2>${this.#findings()}</section>` : nothing}
        </div>
        <div class="stack">
          ${
            calls.length
              ? html`<section class="panel stack">
                <h2>Auction</h2>
                ${auctionTable(calls, { dealer: view.dealer, vulnerable: view.vulnerable, chosen: step ? step - 1 : null, onPick })}
              </section>`
              : nothing
          }
          ${this.#solved()}
          ${view.tricks.length ? html`<section class="panel stack"><h2>Play</h2>${this.#tricks(played)}</section>` : nothing}
        </div>
      </div>`;
  }

  /** @param {number} played */
  #remark(played) {
    const { view, step } = this;
    if (!this.steps) return "Nothing has been called or played.";
    if (!step) return "The deal as it was dealt. Step forward, or tap any call or card.";
    if (!played) {
      const made = view.calls[step - 1];
      const text = made.text || this.calls?.[step - 1].text;
      return html`${remarkText({ lead: `${SEAT_NAMES[made.seat]}:`, ...made, text, reason: this.calls?.[step - 1].reason })} ${this.#instead(step - 1)} ${this.#givenAt(step)}`;
    }
    const { seat, card } = this.plays[played - 1];
    const { winner, won } = view.tricks[Math.floor((played - 1) / 4)];
    const count =
      played % 4 || !winner
        ? ""
        : `${SEAT_NAMES[winner]} wins the trick: we ${won[this.side]}, they ${won[1 - this.side]}.`;
    return html`${SEAT_NAMES[seat]} plays the <b>${cardText(card)}</b>. ${count} ${step === this.steps ? view.claim : ""}
    ${this.#cost(played - 1)} ${step === this.steps ? this.#claimCost() : nothing} ${this.#givenAt(step)}`;
  }

  /** @param {number} step */
  #givenAt(step) {
    return this.given?.remarks
      .filter((each) => each.step === step)
      .map(
        ({ kind, label, text }) =>
          html`<span class="review-mark ${kind}"><b>${label}.</b> ${words(text)}</span>`,
      );
  }

  /** @param {number} index */
  #departs(index) {
    if (!this.given) return this.calls?.[index].instead?.departs;
    return this.given.remarks.some(({ kind, step }) => kind === "departure" && step === index + 1);
  }

  /** @param {number} index */
  #isCostly(index) {
    if (!this.given) return this.costs?.some((mark) => mark.index === index);
    const step = this.view.calls.length + index + 1;
    return this.given.remarks.some((each) => each.isACard && each.step === step);
  }

  #claimCost() {
    return this.givenUp ? html`<span class="review-mark">${this.givenUp}</span>` : nothing;
  }

  /** @param {number} index */
  #instead(index) {
    const instead = this.calls?.[index].instead;
    return instead ? html`<span class="review-mark">${remarkText(instead)}</span>` : nothing;
  }

  /** @param {number} index */
  #cost(index) {
    const mark = this.costs?.find((each) => each.index === index);
    if (!mark) return nothing;
    const best = mark.best.map((card, at) => html`${at ? ", " : ""}${cardText(card)}`);
    return html`<span class="review-mark">It cost ${mark.cost} double dummy. Better: ${best}.</span>`;
  }

  #findings() {
    const { view } = this;
    const item = (/** @type {number} */ step, /** @type {unknown} */ label, /** @type {unknown} */ why) =>
      html`<li class="review-finding"><button class="button" @click=${() => this.#visit(step)}><span>${label}</span></button>${why}</li>`;
    if (this.given) {
      const { remarks, isComplete } = this.given;
      const none = remarks.length ? "" : "No call of ours left the card, and we lost no trick.";
      return html`<ul class="plain-list stack">
          ${remarks.map(({ step, label, text }) => item(step, label, html`<span class="review-mark">${words(text)}</span>`))}
        </ul>
        <p>${isComplete ? none : "The play has not been checked yet."}</p>`;
    }
    const calls = view.calls.flatMap(({ seat, call }, index) =>
      this.calls?.[index].instead
        ? [
            item(
              index + 1,
              html`${SEAT_NAMES[seat]}'s ${saidAs(callText(call), callName(call))}`,
              this.#instead(index),
            ),
          ]
        : [],
    );
    const cards = (this.costs ?? []).map(({ index }) => {
      const { seat, card } = this.plays[index];
      const label = html`Trick ${Math.floor(index / 4) + 1}: ${SEAT_NAMES[seat]}'s ${cardText(card)}`;
      return item(view.calls.length + index + 1, label, this.#cost(index));
    });
    if (this.givenUp) cards.push(item(this.steps, "The end of the play", this.#claimCost()));
    const isKnown = !view.unknown.length;
    const clean = [
      view.calls.length && !calls.length && isKnown && !view.isEnding && "Every call follows the card.",
      this.plays.length && !cards.length && isKnown && "No card cost a trick.",
      !isKnown && "Only the known hands' calls can be checked.",
    ];
    return html`<ul class="plain-list stack">${calls}${cards}</ul>
      <p>${this.costs ? clean.filter(Boolean).join(" ") : this.trouble || "Checking the play…"}</p>
      ${cards.length ? html`<p class="muted small">Double dummy means with all four hands in view, so a sound play can be marked too.</p>` : nothing}`;
  }

  /** @param {number} step */
  #visit(step) {
    this.go(step);
    scrollTo({ top: 0 });
  }

  #solved() {
    const { unknown, isEnding, declarer } = this.view;
    if (unknown.length || (isEnding && !declarer)) return nothing;
    if (!isEnding)
      return html`<section class="panel stack"><h2>Contracts that can be made</h2>${this.#makeable()}</section>`;
    // The answer waits to be asked for, since the ending may not have been tried yet.
    return html`<details class="panel" ?open=${this.plays.length > 0}>
      <summary>How many tricks are there?</summary>
      <p>${this.there === null ? this.trouble || "Solving…" : `With best play by both sides, ${SEAT_NAMES[declarer ?? "S"]} takes ${this.there} of ${this.view.hands.S.length}.`}</p>
    </details>`;
  }

  #makeable() {
    if (!this.makeable) return html`<p>${this.trouble || "Solving…"}</p>`;
    const { levels, par, parWords } = this.makeable;
    const row = (/** @type {string} */ seat) =>
      html`<tr>
        <th scope="row">${SEAT_NAMES[seat]}</th>
        ${Object.values(levels[seat]).map((level) => html`<td>${level || saidAs("–", "none")}</td>`)}
      </tr>`;
    const heading = (/** @type {string} */ strain) =>
      html`<th scope="col">${saidAs(pip(strain), SUIT_NAMES[strain] ?? "notrump")}</th>`;
    return html`<table class="review-grid" aria-label="Highest level that can be made">
        <thead><tr><td></td>${Object.keys(levels.N).map(heading)}</tr></thead>
        <tbody>${["N", "S", "E", "W"].map(row)}</tbody>
      </table>
      <p><b>Par is ${signed(this.side ? -par : par)}</b> for us: ${words(parWords)}.</p>`;
  }

  /** @param {number} played */
  #tricks(played) {
    const cell = (
      /** @type {{seat: string, card: string}} */ { seat, card },
      /** @type {number} */ index,
    ) => {
      const costly = this.#isCostly(index);
      const won = this.view.tricks[Math.floor(index / 4)].winner === seat;
      const said = `${SEAT_NAMES[seat]}: ${cardName(card)}${won ? ", wins" : ""}${costly ? ", cost a trick" : ""}`;
      return html`<td>
        <button
          class="made-call ${costly ? "flagged" : ""} ${won ? "" : "lost"}"
          tabindex="-1"
          aria-pressed=${index === played - 1}
          @click=${() => this.#visit(this.view.calls.length + index + 1)}
        >
          ${saidAs(html`${cardText(card)}${costly ? html`<sup>?</sup>` : nothing}`, said)}
        </button>
      </td>`;
    };
    return html`<table class="review-grid" aria-label="Tricks">
      <thead><tr>${["Trick", "Lead", "2nd", "3rd", "4th"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${this.view.tricks.map(
          ({ plays }, at) =>
            html`<tr>
              <th scope="row">${at + 1} <span class="muted">${plays[0].seat}</span></th>
              ${plays.map((each, turn) => cell(each, at * 4 + turn))}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }
}

// Opening-lead problems: her hand and the auction, two marks for her lead, and then the real deal.

import { html, nothing } from "lit";
import { Task } from "../app/task.js";
import { auctionTable } from "../bridge/auction.js";
import { handOfCards } from "../bridge/hand.js";
import { callName, callText, cardName, pip, rankText, SEAT_NAMES, saidAs } from "../bridge/names.js";
import { LongWork } from "../notes/long-work.js";
import { drive } from "../solver/index.js";
import { words } from "../table/pieces.js";
import { startTable } from "../table/start.js";
import { fourHands, newSeed } from "./parts.js";
import { keptTally } from "./tally.js";
import "./problems.css";

/** @typedef {import("./parts.js").Context} Context */

/** Fewer layouts than this say too little to show. */
const FEWEST_SHOWN = 24;
const GRADES = { best: "Best", close: "About as good", worse: "Worse", poor: "Poor" };

const named = (/** @type {string} */ card) => saidAs(html`${pip(card[0])}${rankText(card)}`, cardName(card));

class LeadProblem {
  /** Raised, and led by a second tap. @type {string | null} */
  #chosen = null;
  #lead = "";
  /** @type {number | null} */
  #asked = null;
  /** The defenders' tricks after each lead, layout by layout. @type {Record<string, number[]>} */
  #tricks;
  /** @type {Py.LeadOpinion | undefined} */
  #opinion;
  /** @type {Task<Py.LeadMark>} */
  #mark;
  /** @type {Task<string>} */
  #real;
  #trying = new LongWork((signal) => this.#tryMore(signal));
  #context;
  #shown;
  /** @type {((right: boolean) => void) | null} */
  #onMark;

  /** @param {Context} context @param {Py.LeadProblem} shown @param {(right: boolean) => void} onMark */
  constructor(context, shown, onMark) {
    this.#context = context;
    this.#shown = shown;
    this.#onMark = onMark;
    this.#tricks = Object.fromEntries(shown.leads.map((lead) => [lead, []]));
    [this.#mark, this.#real] = [new Task(context.draw), new Task(context.draw)];
    this.#trying.draw = context.draw;
    // The layouts are solved while she thinks.
    this.#trying.start();
  }

  get #done() {
    return Math.min(...Object.values(this.#tricks).map(({ length }) => length));
  }

  /** @param {AbortSignal} signal */
  async #tryMore(signal) {
    const { app, card, element } = this.#context;
    const [{ board, layouts }, done] = [this.#shown, this.#done];
    if (done < layouts) {
      const leads = Object.keys(this.#tricks).filter((lead) => this.#tricks[lead].length === done);
      const more = await drive(app.python, "problems.try_leads", { card, board, leads, done }, signal);
      if (signal.aborted) return false;
      for (const lead of leads) this.#tricks[lead].push(...more[lead]);
    }
    if (this.#lead && this.#done >= FEWEST_SHOWN)
      this.#opinion = await app.python.call("problems.weigh_lead", {
        board,
        lead: this.#lead,
        tricks: this.#tricks,
      });
    if (this.#done >= layouts && !signal.aborted) this.#tally();
    return this.#done >= layouts || !element.querySelector(`[data-deal="${board.deal}"]`);
  }

  /** Once, by what she has been shown. */
  #tally() {
    if (!this.#mark.value) return;
    this.#onMark?.(!this.#mark.value.countsAgainst && !this.#opinion?.countsAgainst);
    this.#onMark = null;
  }

  leave() {
    this.#tally();
    this.#trying.stop();
  }

  /** @param {string} lead */
  async #pick(lead) {
    const { app, card, draw, element } = this.#context;
    const { board } = this.#shown;
    if (lead !== this.#chosen) {
      this.#chosen = lead;
      return draw();
    }
    this.#trying.stop();
    this.#lead = lead;
    this.#tricks[lead] ??= [];
    await this.#mark.run(() => app.python.call("problems.mark_card", { card, board, lead }));
    /** @type {HTMLElement | null} */ (element.querySelector(".lead-marks"))?.focus();
    this.#real.run(() => drive(app.python, "problems.real_leads", { board, lead }));
    this.#trying.start();
  }

  /** @param {string} title @param {string} address */
  #play(title, address) {
    const { app, card } = this.#context;
    this.leave();
    const boards = [{ ...this.#shown.board, cards: this.#lead }];
    startTable(app, {
      title,
      boards,
      ours: card,
      theirs: card,
      replayed: true,
      back: { address, label: "More leads" },
    });
  }

  #auction() {
    const { calls, dealer, vulnerable, about, result } = this.#shown;
    const asked = this.#asked === null ? undefined : calls[this.#asked];
    const onPick = (/** @type {number} */ at) => {
      this.#asked = at === this.#asked ? null : at;
      this.#context.draw();
    };
    return html`<div class="panel lead-auction">
      <h3>${words(result ?? "")}</h3>
      ${auctionTable(calls, { dealer, vulnerable, open: false, chosen: this.#asked, onPick })}
      <p role="status" class=${asked ? "" : "muted small"}>
        ${asked ? html`<b>${SEAT_NAMES[asked.seat]}'s ${saidAs(callText(asked.call), callName(asked.call))}:</b> ${words(asked.text)}` : `${about} Tap a call for its meaning.`}
      </p>
    </div>`;
  }

  #hand() {
    const { hand } = this.#shown;
    const chosen = this.#chosen;
    const onPick = (/** @type {string} */ card) => this.#pick(card);
    return html`<div class="practice-baize lead-hand">
      ${handOfCards(hand, { label: "Your hand", legal: hand, chosen, twice: true, onPick })}
      <p>${chosen ? html`<button class="button" @click=${() => onPick(chosen)}><span>Lead the ${named(chosen)}</span></button>` : "You are South. What do you lead?"}</p>
    </div>`;
  }

  /** @param {Py.LeadMark} mark */
  #word = ({ heading, reason, countsAgainst }) =>
    html`<p class="callout ${countsAgainst ? "warning" : ""}"><b>${words(heading)}</b> ${words(reason)}</p>`;

  /** @param {Py.LeadOpinion} opinion */
  #results(opinion) {
    const row = (/** @type {Py.LeadJson} */ { lead, beats, tricks, grade }) =>
      html`<tr class=${lead === this.#lead ? "own" : ""}>
        <th scope="row">${named(lead)}${lead === this.#lead ? html` <span class="small">yours</span>` : nothing}</th>
        <td>${Math.round(100 * beats)}%</td><td>${tricks.toFixed(1)}</td><td>${GRADES[grade]}</td>
      </tr>`;
    return html`<div role=${this.#trying.isDone ? "status" : nothing}>${this.#word(opinion)}</div>
      <table class="lead-results">
        <thead><tr><th scope="col">Lead</th><th scope="col">Beats it</th><th scope="col">Your tricks</th><th scope="col">Verdict</th></tr></thead>
        <tbody>${opinion.leads.map(row)}</tbody>
      </table>
      <p class="muted small">Averages over ${this.#done} layouts that fit your hand and the auction, played with all the cards in view. That flatters the lead of an ace.</p>`;
  }

  /** @param {{title: string, address: string, next: () => void}} screen */
  template({ title, address, next }) {
    const { board, layouts, maxim } = this.#shown;
    if (!this.#lead)
      return html`<div class="lead-problem" data-deal=${board.deal}>${this.#auction()} ${this.#hand()}</div>`;
    return html`<div class="lead-problem led" data-deal=${board.deal}>
      <section class="stack lead-marks" tabindex="-1" aria-label="Your marks">
        <h3>The right card of the suit?</h3>
        ${this.#mark.template("Reading your card…", this.#word)}
        <h3>The best lead? A robot's opinion</h3>
        ${this.#opinion ? this.#results(this.#opinion) : nothing}
        ${this.#trying.progress(this.#done, layouts, `${this.#done} of ${layouts} layouts tried.`)}
        ${maxim ? html`<p><b>Rule of thumb:</b> ${words(maxim)}</p>` : nothing}
        <div class="row">
          <button class="button primary" @click=${next}>Next problem</button>
          <button class="button" @click=${() => this.#play(title, address)}>Play it out</button>
        </div>
      </section>
      <div class="stack">
        <section class="panel stack">
          <h3>The real deal</h3>
          ${fourHands(this.#shown)} ${this.#real.template("Solving…", (real) => html`<p>${words(real)}</p>`)}
        </section>
        ${this.#auction()}
      </div>
    </div>`;
  }
}

/** @param {Context} context @param {Py.ProblemKind} kind @returns {import("./parts.js").Page} */
export function leadProblems(context, kind) {
  const { app, card, draw } = context;
  const tally = keptTally(context, `problems:${kind.id}`);
  /** @type {Task<LeadProblem>} */
  const dealing = new Task(draw);
  const next = () => {
    dealing.value?.leave();
    dealing.run(async () => {
      const shown = await app.python.call("problems.lead_problem", {
        card,
        kind: kind.id,
        seed: String(newSeed()),
      });
      return new LeadProblem(context, shown, tally.count);
    });
  };
  next();
  const screen = { title: kind.name, address: `practice=problems:${kind.id}`, next };
  return () => html`<div class="row page-head"><h2>${kind.name}</h2>${tally.badge(kind.name)}</div>
    ${dealing.template("Dealing…", (problem) => problem.template(screen))} ${tally.removed()}`;
}

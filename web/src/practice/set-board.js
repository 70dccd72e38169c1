// One board in the lesson editor: its hands, her auction and play, and her notes on them.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { menu, typed } from "../app/fields.js";
import { messageOf } from "../app/notices.js";
import { tickBox } from "../app/parts.js";
import { auctionTable } from "../bridge/auction.js";
import { biddingBox } from "../bridge/bidding-box.js";
import { callName, callText, cardName, cardText, SEAT_NAMES, saidAs } from "../bridge/names.js";
import { words } from "../table/pieces.js";
import { fourHands } from "./parts.js";

/** @typedef {import("./store.js").DraftBoard} DraftBoard */
/**
 * What the editor does for a board.
 * @typedef {object} Keeping
 * @property {import("./store.js").App} app
 * @property {() => void} draw
 * @property {() => DraftBoard | undefined} held
 * @property {() => Py.Cards} cards
 * @property {(board: DraftBoard, loss?: string) => void} keep a `loss` can be undone
 */

const SEATS = Object.entries(SEAT_NAMES).map(([value, label]) => ({ value, label }));
const VULNERABLE = [
  { value: "None", label: "Nobody" },
  { value: "NS", label: "North–South" },
  { value: "EW", label: "East–West" },
  { value: "All", label: "Both" },
];
/** @type {{value: Py.SetBoard["task"], label: string}[]} */
const TASKS = [
  { value: "bid", label: "Bid it" },
  { value: "play", label: "Play it" },
];

/** All that Python's view of a board depends on. Typing a note changes none of it. @param {DraftBoard} board */
const layoutKey = ({ deal, dealer, vul, auction, contract, declarer, cards, leader, seat, task }) =>
  [deal, dealer, vul, auction, contract, declarer, cards, leader, seat, task].join();

/** How much she has written or entered, to tell whether a change loses any. @param {Py.LessonBoard} board */
const amounts = ({ notes, cardNotes, accept, auction = "", cards = "" }) => [
  ...[notes, cardNotes, accept].map((part) => Object.keys(part ?? {}).length),
  Number(cards.length > 0),
  Number(auction.includes(" ")),
];

/** @template T @param {Record<string, T> | undefined} byPlace @param {number} place @param {T | undefined} value */
function withAt(byPlace, place, value) {
  const { [place]: _, ...others } = byPlace ?? {};
  return value === undefined ? others : { ...others, [place]: value };
}

export class SetBoard {
  /** @type {Py.SetBoard | undefined} */
  shown;
  #key = "";
  #damage = "";
  #open = false;
  /** The call or card whose note is on show. @type {{kind: "call" | "card", place: number} | undefined} */
  #picked;
  /** What she has typed and Python has not yet taken, by field. @type {Map<string, {text: string, error?: string}>} */
  #typing = new Map();
  /** Her changes are made one after another. @type {Promise<unknown>} */
  #changing = Promise.resolve();
  #keeping;

  /** @param {Keeping} keeping */
  constructor(keeping) {
    this.#keeping = keeping;
  }

  /** Catches up with the board, which another tab may have changed. Says whether it had to. */
  async follow() {
    const { app, held, cards } = this.#keeping;
    const taught = held();
    if (!taught || layoutKey(taught) === this.#key) return false;
    const key = layoutKey(taught);
    this.#key = key;
    const shown = await app.python.call("lessons.set_out", { taught, cards: cards() }).catch(messageOf);
    if (key === this.#key)
      [this.shown, this.#damage] = typeof shown === "string" ? [undefined, shown] : [shown, ""];
    return true;
  }

  /** @param {Partial<DraftBoard>} parts */
  #set(parts) {
    const board = this.#keeping.held();
    if (board) this.#keeping.keep({ ...board, ...parts });
  }

  /** @param {Py.Args<"lessons.edit">["part"]} part @param {string | ((board: DraftBoard) => string)} [words] @param {number} [place] */
  #edit(part, words = "", place = 0) {
    const { app, held, cards, keep, draw } = this.#keeping;
    this.#changing = this.#changing.then(async () => {
      const taught = held();
      if (!taught) return;
      const text = typeof words === "string" ? words : words(taught);
      try {
        const edited = await app.python.call("lessons.edit", { taught, cards: cards(), part, text, place });
        // She may have typed a note meanwhile.
        const now = held() ?? taught;
        if (now.notes !== taught.notes || now.cardNotes !== taught.cardNotes)
          return void this.#edit(part, text, place);
        const loses = part !== "accept" && amounts(edited).some((amount, at) => amount < amounts(taught)[at]);
        const { id, source, title, commentary, hint, noteAfterwards, seat, task, vul } = now;
        const board = { ...edited, id, source, title, commentary, hint, noteAfterwards, seat, task, vul };
        keep(board, loses ? "Some calls, cards or notes are taken off the board." : undefined);
        this.#typing.delete(part);
        await this.follow();
      } catch (error) {
        this.#typing.set(part, { text, error: messageOf(error) });
      }
      draw();
    });
    return this.#changing;
  }

  /** It is read when she leaves it or presses Enter, and stays as typed if it is refused. @param {"auction" | "contract" | "cards" | "accept" | "leads"} part @param {string} label @param {string} value @param {string} example @param {(text: string) => unknown} [enter] */
  #field(part, label, value, example, enter = (text) => this.#edit(part, text)) {
    const { text = value, error = "" } = this.#typing.get(part) ?? {};
    const type = (/** @type {Event} */ event) => this.#typing.set(part, { text: typed(event) });
    return html`<div class="stack"><label class="field">
        <span>${label}</span>
        <input .value=${live(text)} placeholder=${example} autocomplete="off" spellcheck="false" aria-invalid=${Boolean(error)}
          @input=${type} @change=${(/** @type {Event} */ event) => enter(typed(event))} />
      </label>
      ${error ? html`<p class="callout error" role="alert">${words(error)}</p>` : nothing}</div>`;
  }

  /** @param {"call" | "card"} kind @param {number} place */
  #pick(kind, place) {
    const isSame = this.#picked?.kind === kind && this.#picked.place === place;
    this.#picked = isSame ? undefined : { kind, place };
    this.#typing.delete("accept");
    this.#keeping.draw();
  }

  /** @param {DraftBoard} board @param {Py.SetBoard} shown @param {number} place @param {number} longest */
  #onCall(board, shown, place, longest) {
    const made = shown.calls[place];
    if (!made) return nothing;
    const name = html`${SEAT_NAMES[made.seat]}'s ${saidAs(callText(made.call), callName(made.call))}`;
    if (place >= shown.ownCalls)
      return html`<div class="callout stack">
        <p><b>${name}</b> is a robot's call. ${words(made.text)}</p>
        <p><button class="button" @click=${() => this.#edit("adopt")}>Make this auction mine, and add a note</button></p>
      </div>`;
    const { text = "", alert = false } = board.notes?.[place] ?? {};
    const note = (/** @type {Py.NoteJson} */ note) =>
      this.#set({
        notes: withAt(this.#keeping.held()?.notes, place, note.text || note.alert ? note : undefined),
      });
    const others = (board.accept?.[place] ?? []).join(", ");
    const accept = (/** @type {string} */ text) => this.#edit("accept", text, place);
    return html`<div class="callout stack">
      <label class="field">
        <span>Note on ${name}</span>
        <textarea rows="2" maxlength=${longest} .value=${live(text)} @input=${(/** @type {Event} */ event) => note({ text: typed(event), alert })}></textarea>
      </label>
      ${tickBox("It is alerted", alert, (alert) => note({ text, alert }))}
      ${made.seat === shown.seat ? this.#field("accept", "Other calls that you accept", others, "Such as: 3NT, Pass", accept) : nothing}
    </div>`;
  }

  /** @param {DraftBoard} board @param {Py.SetBoard} shown @param {number} longest */
  #play(board, { plays, seat, isEnding }, longest) {
    const chosen = this.#picked?.kind === "card" ? this.#picked.place : -1;
    const button = (/** @type {Py.CardPlayed} */ { seat, card }, /** @type {number} */ place) => {
      const noted = Boolean(board.cardNotes?.[place]);
      return html`<button class="button" aria-pressed=${place === chosen} @click=${() => this.#pick("card", place)}>
        ${saidAs(html`<small class="muted">${seat}</small> ${cardText(card)}${noted ? html`<sup>*</sup>` : nothing}`, `${SEAT_NAMES[seat]}: ${cardName(card)}${noted ? ", has a note" : ""}`)}
      </button>`;
    };
    const note = (/** @type {Event} */ event) =>
      this.#set({ cardNotes: withAt(board.cardNotes, chosen, typed(event) || undefined) });
    const made = plays[chosen];
    const heLeads = plays[0].seat === seat && !isEnding;
    return html`<div class="lesson-cards" role="group" aria-label="The play">${plays.map(button)}</div>
      <p class="muted small">Tap a card to put a note on it${heLeads ? ", or the lead to accept others" : ""}.</p>
      ${
        made
          ? html`<label class="field callout">
            <span>Note on ${SEAT_NAMES[made.seat]}'s ${saidAs(cardText(made.card), cardName(made.card))}</span>
            <textarea rows="2" maxlength=${longest} .value=${live(board.cardNotes?.[chosen] ?? "")} @input=${note}></textarea>
          </label>`
          : nothing
      }
      ${heLeads && chosen === 0 ? this.#field("leads", "Other leads that you accept", (board.acceptLeads ?? []).join(", "), "Such as: S4, DQ") : nothing}`;
  }

  /** @param {"title" | "hint"} part @param {string} label @param {DraftBoard} board @param {number} longest */
  #line(part, label, board, longest) {
    const type = (/** @type {Event} */ event) => this.#set({ [part]: typed(event) || undefined });
    const text = live(board[part] ?? "");
    return html`<label class="field">
      <span>${label}</span>
      ${
        part === "hint"
          ? html`<textarea rows="2" maxlength=${longest} .value=${text} @input=${type}></textarea>`
          : html`<input maxlength=${longest} autocomplete="off" .value=${text} @input=${type} />`
      }
    </label>`;
  }

  /** @param {DraftBoard} board @param {Py.SetBoard} shown */
  #settings(board, shown) {
    const calls = (/** @type {DraftBoard} */ { auction = "" }) => auction.split(" ").filter(Boolean);
    const add = (/** @type {string} */ call) =>
      this.#edit("auction", (now) => [...calls(now), call].join(" "));
    const takeBack = () => this.#edit("auction", (now) => calls(now).slice(0, -1).join(" "));
    const bidding = html`<div class="practice-fields">
        ${menu("Dealer", SEATS, shown.dealer, (seat) => this.#edit("dealer", seat))}
        ${menu("Vulnerable", VULNERABLE, board.vul ?? "None", (vul) => this.#set({ vul }))}
      </div>
      ${this.#field("auction", "Your auction", board.auction ?? "", "Such as: 1NT P 2C P 2H")}
      ${shown.legal.length ? html`<div class="lesson-box">${biddingBox({ legal: shown.legal, onPick: add })}</div>` : nothing}
      <div class="row">
        <button class="button" data-repeats ?hidden=${!shown.ownCalls} @click=${takeBack}>Take back a call</button>
        <button class="button" ?hidden=${!shown.ownCalls || shown.unknown.length > 0} @click=${() => this.#edit("auction")}>Let the robots bid it</button>
        <button class="button" ?hidden=${shown.ownCalls === shown.calls.length} @click=${() => this.#edit("adopt")}>Take the robots' calls</button>
      </div>`;
    const contract = board.contract ? `${board.contract} ${board.declarer}` : "";
    return html`<div class="practice-fields">
        ${menu("The pupil sits", SEATS, shown.seat, (seat) => this.#set({ seat }))}
        ${shown.isEnding ? menu("On lead", SEATS, shown.leader, (seat) => this.#edit("leader", seat)) : menu("The pupil is to", TASKS, shown.task, (task) => this.#set({ task }))}
      </div>
      ${shown.isEnding ? nothing : bidding}
      ${this.#field("contract", shown.isEnding ? "Contract and declarer" : "Or only a contract and declarer", contract, "Such as: 6S by South")}
      ${this.#field("cards", "The lead, and any further cards", board.cards ?? "", "Such as: HK H2 H5 HA")}`;
  }

  /** @param {DraftBoard} board @param {number} number @param {Py.LessonLimits} limits @param {unknown} buttons */
  template(board, number, limits, buttons) {
    const { shown } = this;
    const { draw } = this.#keeping;
    this.follow().then((changed) => changed && draw());
    const toggle = (/** @type {Event} */ { target }) => {
      this.#open = /** @type {HTMLDetailsElement} */ (target).open;
      draw();
    };
    const chosen = this.#picked?.kind === "call" ? this.#picked.place : null;
    const auction = (/** @type {Py.SetBoard} */ shown) => {
      const calls = shown.calls.map((made, at) => ({
        call: made.call,
        alert: at < shown.ownCalls ? board.notes?.[at]?.alert : made.alert,
        noted: Boolean(board.notes?.[at]?.text || board.accept?.[at]),
      }));
      const whose = !shown.ownCalls
        ? "The robots' auction: pupils are marked by the card."
        : shown.ownCalls < calls.length
          ? "Your auction, finished by the robots."
          : "Your auction.";
      return html`${auctionTable(calls, { ...shown, chosen, onPick: (at) => this.#pick("call", at) })}
        <p class="muted small">${whose} Tap a call to put a note on it${shown.task === "bid" ? ", or to accept others for the pupil's" : ""}.</p>
        ${chosen === null ? nothing : this.#onCall(board, shown, chosen, limits.remark)}`;
    };
    return html`<section class="panel practice-board" aria-label="Board ${number}">
      <div class="stack">
        <h3>Board ${number}${board.title ? words(`, ${board.title}`) : ""}: ${words(shown?.result ?? "")}</h3>
        ${shown ? html`<p class="muted small">${SEAT_NAMES[shown.seat]} is to ${shown.task} it. ${shown.isEnding ? "" : shown.about}</p>${fourHands(shown)}` : nothing}
        ${this.#damage ? html`<p class="callout error">This board cannot be shown. ${this.#damage}</p>` : nothing}
        ${shown?.fault ? html`<p class="callout warning" role="status">${shown.fault}</p>` : nothing}
      </div>
      <div class="stack">
        ${shown?.calls.length ? auction(shown) : nothing}
        ${shown?.plays.length ? this.#play(board, shown, limits.remark) : nothing}
        <details @toggle=${toggle} ?hidden=${!shown}>
          <summary>Change the seat, auction or play</summary>
          <div class="stack">${shown && this.#open ? this.#settings(board, shown) : nothing}</div>
        </details>
        <label class="field">
          <span>Note on board ${number}</span>
          <textarea rows="3" maxlength=${limits.note} .value=${live(board.commentary ?? "")} @input=${(/** @type {Event} */ event) => this.#set({ commentary: typed(event) })}></textarea>
        </label>
        ${board.commentary ? tickBox("Show it only afterwards", Boolean(board.noteAfterwards), (noteAfterwards) => this.#set({ noteAfterwards })) : nothing}
        ${shown?.task === "play" || board.hint ? this.#line("hint", "First hint in the play", board, limits.remark) : nothing}
        ${this.#line("title", "Name, which pupils see", board, limits.title)}
        <div class="row">${buttons}</div>
      </div>
    </section>`;
  }
}

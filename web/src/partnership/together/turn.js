// One partner's turn: a call on each board. The robots answer only when all are sent, so any can be taken back.
import { html, nothing } from "lit";
import { counted } from "../../app/parts.js";
import { Task } from "../../app/task.js";
import { auctionTable, disclosure } from "../../bridge/auction.js";
import { biddingBox } from "../../bridge/bidding-box.js";
import { handDiagram, handOfCards } from "../../bridge/hand.js";
import { callName, callText, SEAT_NAMES, saidAs } from "../../bridge/names.js";
import { words } from "../../table/pieces.js";
import { BOTH, heldSet, moveOn, nameAndSeat, partnerOf } from "./kept.js";

/** @typedef {import("./kept.js").KeptSet} KeptSet */

export const called = (/** @type {string} */ call) => saidAs(callText(call), callName(call));

/** One that was made before the board moved on does not count. @param {KeptSet} kept @param {Py.BoardOnTurn} board */
const draftOn = ({ drafts }, { place, auction }) =>
  drafts[place]?.after === auction ? drafts[place].call : null;

export class Turn {
  /** @type {Task<Py.BoardOnTurn[]>} */
  #boards;
  #sending;
  #state = "";
  /** The place of the board that was asked for. Otherwise the first with no call is shown. @type {number | null} */
  #open = null;
  /** @type {Py.BoardOnTurn | undefined} */
  #last;
  /** @type {number | null} */
  #asked = null;
  /** @type {string | null} */
  #level = null;
  #context;
  #id;
  #cover;

  /** @param {import("./kept.js").Context} context @param {string} id @param {string} seat @param {() => void} cover */
  constructor(context, id, seat, cover) {
    this.seat = seat;
    this.#context = context;
    this.#id = id;
    this.#cover = cover;
    this.#boards = new Task(context.draw);
    this.#sending = new Task(context.draw);
  }

  /** @param {string} state */
  async #load(state) {
    const { app, element } = this.#context;
    await this.#boards.run(() => app.python.call("together.turn", { state, seat: this.seat }));
    element.querySelector(".together-stage")?.scrollIntoView({ block: "start" });
  }

  /** @param {number | null} place */
  #show(place) {
    const { draw, element } = this.#context;
    this.#open = place;
    this.#asked = this.#level = null;
    draw();
    element
      .querySelector('.together-strip [aria-pressed="true"]')
      ?.scrollIntoView({ block: "nearest", inline: "center" });
    if (document.activeElement === document.body || document.activeElement?.matches(":disabled"))
      /** @type {HTMLElement | null} */ (
        element.querySelector('.bid[tabindex="0"], .together-stage h3')
      )?.focus();
  }

  /** @param {Py.BoardOnTurn} board @param {string | null} call null takes it back */
  #draft(board, call) {
    const { app } = this.#context;
    const { [board.place]: _, ...drafts } = heldSet(app, this.#id).drafts;
    if (call) drafts[board.place] = { after: board.auction, call };
    this.#last = call ? board : undefined;
    app.store.biddings.change(this.#id, { drafts });
    this.#show(call ? null : board.place);
  }

  /** @param {KeptSet} kept @param {Py.BoardOnTurn[]} boards */
  #send(kept, boards) {
    const { app } = this.#context;
    const calls = Object.fromEntries(boards.map((board) => [board.place, String(draftOn(kept, board))]));
    const ask = (/** @type {string} */ state) => {
      if (state !== kept.state)
        throw new Error("A link has just moved these boards on. Look at your calls again.");
      return app.python.call("together.make_calls", { state, seat: this.seat, calls });
    };
    this.#sending.run(() => moveOn(app, this.#id, ask, { drafts: {}, owes: true }).then(this.#cover));
  }

  /** @param {KeptSet} kept @param {Py.BoardOnTurn} board */
  #bidding(kept, board) {
    const { calls, dealer, vulnerable, legal } = board;
    const asked = this.#asked === null ? undefined : calls[this.#asked];
    const onAsk = (/** @type {number} */ at) => {
      this.#asked = at === this.#asked ? null : at;
      this.#context.draw();
    };
    const onLevel = (/** @type {string} */ level) => {
      this.#level = level;
      this.#context.draw();
    };
    const meaning = (/** @type {Py.ExplainedCall} */ made) =>
      html`<b>${SEAT_NAMES[made.seat]}'s ${called(made.call)}${"NS".includes(made.seat) ? ", by your card" : ""}:</b>
        ${disclosure(made)} ${words(made.text)}`;
    const last = this.#last;
    const lastCall = last && draftOn(kept, last);
    const chosen = this.#level ? null : draftOn(kept, board);
    return html`<div class="practice-quiz live">
      <div class="practice-reading">
        <div class="panel practice-auction">
          ${auctionTable(calls, { dealer, vulnerable, open: true, chosen: this.#asked, fitted: true, onPick: onAsk })}
          <p role="status" class="scrolls ${asked ? "" : "muted small"}" tabindex=${asked ? 0 : nothing}>
            ${asked ? meaning(asked) : `${board.about} ${calls.length ? "Tap a call for its meaning." : ""}`}
          </p>
        </div>
      </div>
      <div class="practice-hands practice-baize">
        ${handOfCards(board.hand, { label: "Your hand" })}
        <p role="status"><b>Board ${board.number}.</b> You are ${SEAT_NAMES[this.seat]}, with ${board.points} HCP.</p>
      </div>
      <div class="practice-word">
        ${
          last && lastCall
            ? html`<p class="row together-last"><span>Board ${last.number}: you called <b>${called(lastCall)}</b>.</span>
              <button class="button" @click=${() => this.#draft(last, null)}>Take it back</button></p>`
            : nothing
        }
      </div>
      <div class="practice-turn">
        ${biddingBox({ legal, chosen, level: this.#level, onLevel, onPick: (call) => this.#draft(board, call) })}
      </div>
    </div>`;
  }

  /** @param {KeptSet} kept @param {Py.BoardOnTurn[]} boards */
  #summary(kept, boards) {
    const partner = nameAndSeat(kept.about, partnerOf(this.seat));
    const item = (/** @type {Py.BoardOnTurn} */ board) => {
      const call = String(draftOn(kept, board));
      return html`<li class="panel stack">
        <div class="row together-spread">
          <b>Board ${board.number}: ${called(call)}</b>
          <button class="button" aria-label="Take back the call on board ${board.number}" @click=${() => this.#draft(board, null)}>Take it back</button>
        </div>
        <div class="together-beside">${handDiagram(board.hand, { label: "Your hand" })} ${auctionTable([...board.calls, { call }], board)}</div>
      </li>`;
    };
    return html`<div class="panel stack">
        <h3 tabindex="-1">You have called on ${counted(boards.length, "board")}</h3>
        <p>Until you go on, you can take back any of these calls.</p>
        <p>
          <button class="button primary" ?disabled=${this.#sending.busy} @click=${() => this.#send(kept, boards)}>
            ${kept.seat === BOTH ? `Hide my hand, and pass to ${partner}` : `Make the link for ${partner}`}
          </button>
        </p>
        ${this.#sending.template("One moment…", () => nothing)}
      </div>
      <ul class="plain-list together-columns">${boards.map(item)}</ul>`;
  }

  /** @param {KeptSet} kept */
  template(kept) {
    if (kept.state !== this.#state) {
      this.#state = kept.state;
      // Not while this is being drawn.
      queueMicrotask(() => this.#load(kept.state));
    }
    return this.#boards.template("Sorting your cards…", (boards) => {
      const open =
        boards.find(({ place }) => place === this.#open) ?? boards.find((each) => !draftOn(kept, each));
      const tab = (/** @type {Py.BoardOnTurn} */ board) => {
        const isCalled = Boolean(draftOn(kept, board));
        return html`<button class="button" aria-pressed=${board === open} @click=${() => this.#show(board.place)}>
          ${saidAs(`${board.number}${isCalled ? " ✓" : ""}`, `Board ${board.number}${isCalled ? ", called" : ""}`)}
        </button>`;
      };
      const isDone = boards.every((each) => draftOn(kept, each));
      return html`<div class="together-strip" ?hidden=${!open}>
          <div class="practice-boards" role="group" aria-label="Boards">${boards.map(tab)}</div>
          ${isDone ? html`<button class="button" @click=${() => this.#show(null)}>Done</button>` : nothing}
          ${kept.seat === BOTH ? html`<button class="button" @click=${this.#cover}>Hide</button>` : nothing}
        </div>
        ${open ? this.#bidding(kept, open) : this.#summary(kept, boards)}`;
    });
  }
}

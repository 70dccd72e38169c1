// The finished boards. Their auctions come first; the solver's figures follow piece by piece, and can be stopped.
import { html, nothing } from "lit";
import { counted } from "../../app/parts.js";
import { auctionTable, disclosure } from "../../bridge/auction.js";
import { LongWork } from "../../notes/long-work.js";
import { fourHands } from "../../practice/parts.js";
import { drive } from "../../solver/index.js";
import { signed, words } from "../../table/pieces.js";
import { keepSession } from "../sessions.js";
import { BOTH, heldSet, isOver, nameAndSeat, PAIR, partnerOf } from "./kept.js";
import { Settling } from "./settling.js";
import { called } from "./turn.js";

/** @typedef {import("./kept.js").KeptSet} KeptSet */
/** @typedef {Py.FinishedBoard & {misunderstood?: Py.Misunderstood[], played?: Py.SessionBoardJson}} Gone */

export class Results {
  /** By place. @type {Map<number, Gone>} */
  #boards = new Map();
  /** The bidding that those were worked out for. */
  #bidding = "";
  /** The call whose meaning is shown, by auction. @type {Map<Py.ExplainedCall[], number>} */
  #asked = new Map();
  #work = new LongWork((signal) => this.#piece(signal));
  #context;
  #id;
  #link;
  #settling;

  /** @param {import("./kept.js").Context} context @param {string} id @param {() => unknown} link its template */
  constructor(context, id, link) {
    this.#context = context;
    this.#id = id;
    this.#link = link;
    this.#settling = new Settling(context, id);
    this.#work.draw = context.draw;
  }

  stop() {
    this.#work.draw = () => {};
    this.#work.stop();
  }

  /** @param {KeptSet} kept @param {Gone} board */
  #worth({ weighed }, { place, auction }) {
    return weighed[place]?.auction === auction ? weighed[place] : undefined;
  }

  /** Does the next thing, the most wanted first. @param {AbortSignal} signal @returns {Promise<boolean>} whether nothing was left */
  async #piece(signal) {
    const { app } = this.#context;
    const kept = heldSet(app, this.#id);
    const { state } = kept;
    const found = this.#boards;
    const unseen = kept.about.finished.find((place) => !found.has(place));
    if (unseen !== undefined) {
      found.set(unseen, await app.python.call("together.gone_over", { state, place: unseen }));
      return false;
    }
    const boards = [...found.values()];
    const watched = this.#onScreen(boards);
    const auctions = boards.map(({ auction }) => auction).join();
    const layouts = (/** @type {Gone} */ board) => this.#worth(kept, board)?.worth.layouts ?? 0;
    const isBlank = (/** @type {Gone} */ board) => !layouts(board);
    const isShort = (/** @type {Gone} */ board) =>
      layouts(board) < (this.#worth(kept, board)?.worth.wanted ?? 1);
    const isUnread = (/** @type {Gone} */ board) => !board.misunderstood;
    const weigh = (/** @type {Gone} */ board) => this.#weigh(kept, board, signal);
    const read = async (/** @type {Gone} */ board) => {
      board.misunderstood = await app.python.call("together.misunderstood", { state, place: board.place });
    };
    const isOwed = isOver(kept.about) && kept.inHistory !== auctions;
    /** @type {[Gone[], (board: Gone) => Promise<void>][]} */
    const jobs = [
      [watched.filter(isBlank), weigh],
      [watched.filter(isUnread), read],
      [isOwed ? boards : [], () => this.#towardHistory(kept, boards, auctions, signal)],
      [watched.filter(isShort), weigh],
      [boards.filter(isBlank), weigh],
      [boards.filter(isUnread), read],
      [boards.filter(isShort).sort((a, b) => layouts(a) - layouts(b)), weigh],
    ];
    const job = jobs.find(([waiting]) => waiting.length);
    await job?.[1](job[0][0]);
    return !job;
  }

  /** Those that fill the upper middle of the window. With none, she is reading the overview. @param {Gone[]} boards */
  #onScreen(boards) {
    return boards.filter((board) => {
      const box = this.#section(board)?.getBoundingClientRect();
      return box && box.top < innerHeight / 2 && box.bottom > innerHeight / 4;
    });
  }

  /** @param {Gone} board @returns {HTMLElement | null} */
  #section({ place }) {
    return this.#context.element.querySelector(`[data-place="${place}"]`);
  }

  /** A few layouts more. @param {KeptSet} kept @param {Gone} board @param {AbortSignal} signal */
  async #weigh(kept, board, signal) {
    const { app } = this.#context;
    const { state } = kept;
    const { place, auction } = board;
    const tricks = this.#worth(kept, board)?.tricks ?? {};
    const more = await drive(app.python, "together.weigh", { state, place, tricks }, signal);
    const { weighed } = heldSet(app, this.#id);
    app.store.biddings.change(this.#id, { weighed: { ...weighed, [place]: { ...more, auction } } });
  }

  /** Plays one more board, and after the last keeps the session. @param {KeptSet} kept @param {Gone[]} all @param {string} auctions @param {AbortSignal} signal */
  async #towardHistory({ state, seat: here, cards }, all, auctions, signal) {
    const { app } = this.#context;
    const seat = here === BOTH ? "S" : here;
    const next = all.find(({ played }) => !played);
    if (next) {
      next.played = await drive(
        app.python,
        "together.session_board",
        { state, place: next.place, seat },
        signal,
      );
      return;
    }
    const boards = all.flatMap(({ played }) => played ?? []);
    const session = await app.python.call("together.session", {
      state,
      seat,
      boards,
      card_id: cards[seat] ?? "",
    });
    const there = await keepSession(app, session);
    // A board whose other auction has been chosen since is replaced. The rest keep their findings.
    const current = session.boards.map(
      (each) =>
        there.boards.find(({ id, board }) => id === each.id && board.auction === each.board.auction) ?? each,
    );
    app.store.sessions.change(session.id, { boards: current });
    app.store.biddings.change(this.#id, { inHistory: auctions });
  }

  /** @param {KeptSet} kept @param {Gone} board @param {Py.ExplainedCall[]} calls @param {Map<number, string>} [flags] */
  #auction({ about }, board, calls, flags) {
    const chosen = this.#asked.get(calls) ?? null;
    const onPick = (/** @type {number} */ at) => {
      if (at === chosen) this.#asked.delete(calls);
      else this.#asked.set(calls, at);
      this.#context.draw();
    };
    const made = calls.map((call, at) => ({ ...call, announcement: null, flag: flags?.get(at) }));
    const asked = chosen === null ? undefined : calls[chosen];
    const by =
      asked && flags && about.partners[asked.seat] ? `, by ${about.partners[asked.seat].name}'s card` : "";
    return html`${auctionTable(made, { dealer: board.dealer, vulnerable: board.vulnerable, chosen, onPick })}
      <p role="status">${asked ? html`<b>${called(asked.call)}${by}:</b> ${disclosure(asked)} ${words(asked.text)}` : nothing}</p>`;
  }

  /** @param {Py.BoardWorth} worth */
  #worthTable({ contracts, layouts, wanted, gain }) {
    const row = (/** @type {Py.ContractWorth} */ { whose, contract, makes, average }) =>
      html`<tr><th scope="row">${whose}</th><td>${words(contract)}</td><td>${makes === null ? "" : `${makes}%`}</td><td>${signed(average)}</td></tr>`;
    return html`<table class="together-table">
        <caption>Over ${layouts} layouts of the East–West cards</caption>
        <thead><tr><td></td><th scope="col">Contract</th><th scope="col">Makes</th><th scope="col">Average for you</th></tr></thead>
        <tbody>${contracts.map(row)}</tbody>
      </table>
      <p><b>${gain ? `Against yours, the best contract wins ${gain} on average.` : "No other contract is clearly better."}</b>
        ${layouts < wanted ? `That is after ${layouts} of ${wanted} layouts, and may change.` : nothing}</p>`;
  }

  /** @param {KeptSet} kept @param {Py.FaultedCall} departure */
  #departure({ about }, { seat, call, instead, reason, topic }) {
    return html`<p class="callout warning">
      <b>${nameAndSeat(about, seat)} left the card with ${called(call)}.</b> ${words(reason)}
      ${instead ? html`${about.partners[seat].name}'s card says ${called(instead)}.` : nothing}
      ${topic ? html`<a href="#practice=${topic}">Practise this</a>` : nothing}
    </p>`;
  }

  /** @param {KeptSet} kept @param {Gone} board */
  #board(kept, board) {
    const { number, contract, departures, robots, misunderstood = [] } = board;
    const flags = new Map([
      ...misunderstood.map(({ place }) => /** @type {const} */ ([place, "understood differently"])),
      ...departures.map(({ place }) => /** @type {const} */ ([place, "departs from the card"])),
    ]);
    const worth = this.#worth(kept, board)?.worth;
    const robot = (/** @type {Py.RobotsAuction} */ each) =>
      html`<h4>${each.whose}: ${words(each.contract)}</h4>
        ${this.#auction(kept, board, each.calls)}`;
    return html`<section class="panel stack together-board" tabindex="-1" data-place=${board.place} aria-label="Board ${number}">
      <h3>Board ${number}: ${words(contract)}</h3>
      <div class="practice-board">
        <div class="stack">
          <p class="muted">${board.about}</p>
          ${fourHands(board)}
        </div>
        <div class="together-auctions"><h4>Your auction</h4>${this.#auction(kept, board, board.calls, flags)} ${robots.map(robot)}</div>
      </div>
      ${worth ? this.#worthTable(worth) : nothing}
      ${departures.length ? departures.map((each) => this.#departure(kept, each)) : html`<p>Neither of you left the card.</p>`}
      ${board.misleading.map(({ seat, call, reason }) => html`<p>${nameAndSeat(kept.about, seat)} may have misled partner with ${called(call)}. ${words(reason)}</p>`)}
      ${misunderstood.map((each) => this.#settling.misunderstanding(kept, each))}
    </section>`;
  }

  /** @param {KeptSet} kept @param {Gone[]} boards */
  #overview(kept, boards) {
    const better = (/** @type {Py.BoardWorth} */ { gain, contracts, layouts, wanted }) =>
      gain
        ? html`${words(contracts[contracts.length - 1].contract)}<div class="muted small">wins ${gain}${layouts < wanted ? ", so far" : ""}</div>`
        : `None${layouts < wanted ? " so far" : ""}`;
    const row = (/** @type {Gone} */ board) => {
      const worth = this.#worth(kept, board)?.worth;
      const go = () => {
        // At the very top, it stays put while the boards above it fill in.
        this.#section(board)?.scrollIntoView({ block: "start" });
        this.#section(board)?.focus({ preventScroll: true });
      };
      const remarks = [
        board.departures.length && counted(board.departures.length, "departure"),
        board.misunderstood?.length && counted(board.misunderstood.length, "misunderstanding"),
      ];
      return html`<tr>
        <th scope="row"><button class="button" aria-label="Go to board ${board.number}" @click=${go}>${board.number}</button></th>
        <td>${words(board.contract)}<div class="muted small">${remarks.filter(Boolean).join(", ")}</div></td>
        <td>${worth ? better(worth) : "…"}</td>
      </tr>`;
    };
    const left = PAIR.map((seat) => {
      const count = boards
        .flatMap(({ departures }) => departures)
        .filter((each) => each.seat === seat).length;
      const { name, card } = kept.about.partners[seat];
      return `${name} ${count ? "left" : "kept to"} ${card ? `“${card}”` : "the same card"}${["", " once", " twice"][count] ?? ` ${count} times`}.`;
    });
    return html`<table class="together-table" aria-label="Results">
        <thead><tr><th scope="col">Board</th><th scope="col">Contract</th><th scope="col">A better one</th></tr></thead>
        <tbody>${boards.map(row)}</tbody>
      </table>
      ${boards.length === kept.about.finished.length ? html`<p>${words(left.join(" "))}</p>` : nothing}`;
  }

  /** @param {KeptSet} kept */
  template(kept) {
    const { about, seat } = kept;
    const bidding = JSON.stringify([about.finished, about.forks, about.partners.N.card]);
    if (bidding !== this.#bidding) {
      this.#bidding = bidding;
      this.#boards = new Map();
      // Not while this is being drawn.
      queueMicrotask(() => {
        this.#work.stop();
        this.#work.start();
      });
    }
    const boards = [...this.#boards.values()];
    const shares = boards
      .map((board) => this.#worth(kept, board)?.worth)
      .map((it) => (it ? it.layouts / it.wanted : 0));
    const done = shares.reduce((sum, share) => sum + share, 0);
    const partner = about.partners[partnerOf(seat)].name;
    const isInHistory = isOver(about) && kept.inHistory;
    return html`${
      kept.owes && seat !== BOTH && isOver(about)
        ? html`<div class="panel stack">
            <h3>One more link for ${partner}</h3>
            <p>With it, ${partner} sees these results too, and whatever you settle below.</p>
            ${this.#link()}
          </div>`
        : nothing
    }
      <section class="panel stack">
        <h3>${isOver(about) ? "How you did" : "The boards finished so far"}</h3>
        ${this.#work.progress(done, about.finished.length, "Trying the contracts on other layouts of the opponents' cards.")}
        ${this.#overview(kept, boards)}
        <p class="muted small">
          Every layout is played double dummy. Tap a call for its meaning.
          ${isInHistory ? html`This set is a session in <a href="#history">History</a>.` : nothing}
        </p>
      </section>
      ${this.#settling.list(kept)} ${boards.map((board) => this.#board(kept, board))}`;
  }
}

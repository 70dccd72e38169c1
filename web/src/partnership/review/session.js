// One kept session under review: its rows as they come, and stepping through a board.
import { html, nothing } from "lit";
import { openDialog } from "../../app/dialog.js";
import { download, fileName } from "../../app/files.js";
import { LinkBox } from "../../app/link-box.js";
import { messageOf } from "../../app/notices.js";
import { counted, failure, waiting } from "../../app/parts.js";
import { tabMemory } from "../../app/preferences.js";
import { Task } from "../../app/task.js";
import { Review } from "../../table/review.js";
import { replayAtTable } from "../../table/start.js";
import { dayOf } from "../sessions.js";
import { boardRows, summary } from "./sheet.js";
import { reviewing, withoutFindings } from "./work.js";

/** @typedef {import("../sessions.js").App} App */
/** @typedef {import("../sessions.js").Session} Session */

export class SessionPage {
  /** @type {Py.SessionReview | null} */
  #review = null;
  /** The session that the rows are of, or are being made for. @type {Session | undefined} */
  #shown;
  /** @type {Promise<void> | undefined} */
  #refreshing;
  /** @type {{id: string, about: Py.BoardReview, steps: Review} | null} */
  #replay = null;
  #error = "";
  #isRead = false;
  #app;
  #id;
  #screen;
  #work;

  /** @param {App} app @param {string} id @param {{element: HTMLElement, draw: () => void, signal: AbortSignal}} screen */
  constructor(app, id, screen) {
    this.#app = app;
    this.#id = id;
    this.#screen = screen;
    this.#work = reviewing(app, id, () => this.#refresh());
    this.#work.draw = screen.draw;
  }

  get #session() {
    return this.#app.store.sessions.held(this.#id);
  }

  async start() {
    const { sessions } = this.#app.store;
    const { signal, draw } = this.#screen;
    await sessions.get(this.#id);
    this.#isRead = true;
    if (signal.aborted) return;
    signal.addEventListener(
      "abort",
      sessions.subscribe(() => this.#refresh()),
    );
    signal.addEventListener("abort", this.#work.stop);
    addEventListener("popstate", () => this.#followHistory(), { signal });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    await this.#refresh();
    draw();
    if (signal.aborted || !this.#review) return;
    this.#work.start();
    this.#followHistory();
  }

  /** Makes the rows again if the session has changed. */
  #refresh() {
    const session = this.#session;
    if (session === this.#shown) return this.#refreshing;
    this.#shown = session;
    const make = async () => {
      try {
        const review = session ? await this.#app.python.call("review.rows", { session }) : null;
        if (session === this.#shown) [this.#review, this.#error] = [review, ""];
      } catch (error) {
        this.#error = messageOf(error);
      }
      this.#screen.draw();
    };
    this.#refreshing = make();
    return this.#refreshing;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!event.defaultPrevented && !event.altKey && !document.querySelector("dialog[open]"))
      this.#replay?.steps.onKey(event);
  }

  /** A board is a step in the browser's history, so Back returns to the rows. @param {string} id @param {number} step */
  #open = (id, step) => {
    history[this.#replay ? "replaceState" : "pushState"]({ version: 1, sessionBoard: id }, "");
    this.#followHistory(step);
  };

  async #followHistory(step = 0) {
    const { element, draw } = this.#screen;
    const [session, id, before] = [this.#session, history.state?.sessionBoard, this.#replay?.id];
    const entry = session?.boards.find((each) => each.id === id);
    if (!session || !entry) {
      this.#replay = null;
      draw();
      const row = [...element.querySelectorAll("tbody")].find(({ dataset }) => dataset.board === before);
      if (before) row?.querySelector("button")?.focus();
      return;
    }
    await this.#attempt(async () => {
      const about = await this.#app.python.call("review.board", { session, id });
      if (history.state?.sessionBoard !== id) return;
      const side = "EW".includes(entry.seat) ? 1 : 0;
      const steps = new Review(about.view, draw, () => history.back(), { side, back: "All boards" });
      steps.calls = about.calls;
      this.#replay = { id, about, steps };
      steps.go(step);
      scrollTo(0, 0);
      /** @type {HTMLElement | null} */ (element.querySelector(".review-steps .primary"))?.focus({
        preventScroll: true,
      });
      if (step) element.querySelector(".review-remark")?.scrollIntoView({ block: "nearest" });
      steps.solve(this.#app.python, entry.board);
    });
  }

  /** @param {() => Promise<unknown>} work */
  async #attempt(work) {
    await work().catch((error) => this.#app.notify(messageOf(error), { kind: "error" }));
  }

  /** Practice is by the card that the session was played with, as it is now. @param {string} topic */
  #practise = (topic) => {
    if (this.#session?.cardId) tabMemory.set("practice.card", this.#session.cardId);
    this.#app.navigate(`practice=${topic}`);
  };

  /** @param {Session} session */
  #share(session) {
    /** @type {Task<string>} */
    const link = new Task(() => dialog.draw());
    const box = new LinkBox(() => dialog.draw());
    const dialog = openDialog(
      "Share this review",
      () => html`<p>The boards, the players' names and your card are all inside the link. Whoever opens it gets the same review.</p>
        ${link.template("Making the link…", (url) => box.template(url, session.title))}`,
    );
    link.run(async () => {
      const sent = { ...session, boards: withoutFindings(session) };
      const hash = await this.#app.python.call("sessions.to_link", { session: sent, address: "review" });
      return `${location.origin}${location.pathname}#${hash}`;
    });
  }

  /** @param {Session} session */
  async #save(session) {
    const findings = await this.#app.python.call("review.findings", { session });
    const name = fileName(session.title || "Review", ".json");
    download(new File([JSON.stringify(findings, null, 2)], name, { type: "application/json" }));
  }

  template() {
    const [session, review] = [this.#session, this.#review];
    if (this.#error) return failure(this.#error, () => location.reload());
    if (this.#isRead && !session)
      return html`<p class="callout warning">This session is not kept in this browser. To send a review to someone else, use its Share button.</p>
        <p><a class="button" href="#review">Review a session</a></p>`;
    if (!session || !review) return waiting("Opening the session…");
    return this.#replay ? this.#board(session, review, this.#replay) : this.#sheet(session, review);
  }

  /** @param {Session} session @param {Py.SessionReview} review */
  #sheet(session, review) {
    const { rows } = review;
    const [bid, played] = [
      rows.filter((row) => row.hasBidding).length,
      rows.filter((row) => row.hasPlay).length,
    ];
    const done = (/** @type {string} */ part, /** @type {number} */ count) =>
      `${part} checked on ${count} of ${counted(rows.length, "board")}.`;
    const progress = bid < rows.length ? done("Bidding", bid) : done("Par and play", played);
    return html`<div class="row page-head">
        <div>
          <h2>${session.title || "Session"}</h2>
          <p class="muted">${[session.player, dayOf(session), `Card: ${review.cardName}`].filter(Boolean).join(" · ")}</p>
        </div>
        <div class="row not-printed">
          <button class="button" @click=${() => this.#share(session)}>Share</button>
          <button class="button" @click=${() => print()}>Print</button>
          <a class="button" href="#review">Another session</a>
        </div>
      </div>
      ${played < rows.length ? this.#work.progress(bid + 4 * played, 5 * rows.length, progress) : nothing}
      <p class="visually-hidden" role="status">${played < rows.length ? "" : "The review is complete."}</p>
      ${rows.length ? summary(review, this.#practise) : html`<p>No board of this session has been played yet.</p>`}
      <section class="panel session-list" ?hidden=${!rows.length}>${boardRows(rows, this.#open)}</section>
      <div class="row not-printed">
        <p class="muted">Tap a board or a remark to step through the deal. This session is kept in <a href="#history">History</a>.</p>
        <button class="button quiet" @click=${() => this.#attempt(() => this.#save(session))}>Save the findings as JSON</button>
      </div>`;
  }

  /** @param {Session} session @param {Py.SessionReview} review @param {{id: string, about: Py.BoardReview, steps: Review}} replay */
  #board(session, { rows }, { id, about, steps }) {
    const place = rows.findIndex((row) => row.id === id);
    const entry = session.boards.find((each) => each.id === id);
    if (!entry || place < 0) return nothing;
    const row = rows[place];
    const result =
      [row.score, row.result].filter(Boolean).join(", ") + (row.resultNote && ` (${row.resultNote})`);
    const again = (/** @type {"bid" | "play"} */ way) => () =>
      this.#attempt(() =>
        replayAtTable(this.#app, {
          title: session.title,
          boards: [{ board: entry.board, seat: entry.seat, way }],
          ours: session.ours,
          cardId: session.cardId,
          theirs: about.theirCard ?? session.theirs,
          back: { address: `review=${session.id}`, label: "Back to the review" },
        }),
      );
    const neighbour = (/** @type {string} */ label, /** @type {Py.ReviewRow | undefined} */ other) =>
      html`<button class="button" aria-disabled=${!other} @click=${() => other && this.#open(other.id, 0)}>${label}</button>`;
    steps.given = { remarks: row.findings, isComplete: row.hasPlay };
    steps.beneathHead = html`<p>You sat ${row.seat}${result && `: ${result}`}. ${about.opponents}</p>
      <div class="row not-printed">
        ${neighbour("Previous board", rows[place - 1])} ${neighbour("Next board", rows[place + 1])}
        ${about.isWhole ? html`<button class="button" @click=${again("bid")}>Bid it again</button>` : nothing}
        ${about.isWhole && about.view.contract ? html`<button class="button" @click=${again("play")}>Play it again</button>` : nothing}
      </div>`;
    return html`<div class="session-replay">${steps.template()}</div>`;
  }
}

// The table screen: it joins the sitting to what is drawn, and holds the menu.
import { html, nothing, render } from "lit";
import { openDialog } from "../app/dialog.js";
import { icon } from "../app/icons.js";
import { messageOf } from "../app/notices.js";
import { SCREENS } from "../app/screens.js";
import { SEAT_NAMES } from "../bridge/names.js";
import { reviewFiles } from "../partnership/review/arriving.js";
import { loadSolver } from "../solver/index.js";
import { announcement } from "./announce.js";
import { openConstruct } from "./construct.js";
import { draft } from "./construct-draft.js";
import { diagramActions } from "./diagram.js";
import { openClaim, openOptions, openShare } from "./dialogs.js";
import { auction, felt, remarkText } from "./felt.js";
import { openGuide, openInstructions } from "./help.js";
import { onTableKey } from "./keys.js";
import { matchResult } from "./match-result.js";
import { noteAbove, noteBeside } from "./note.js";
import { compass, numbered, pressNumbered, trickCross, words } from "./pieces.js";
import { thePoint, withTask } from "./problem.js";
import { Review } from "./review.js";
import { enterReview, leaveReview, reviewedBoard, reviewedCards, visit } from "./review-history.js";
import { openSaved } from "./saved.js";
import { openSheet, resultPanel, scoreSheet } from "./sheet.js";
import { Sitting } from "./sitting.js";
import { Turn } from "./turn.js";
import "./table.css";
import "./panels.css";
import "./shapes.css";

const ANNOUNCEMENTS_KEPT = 8;
/** Whether the panels stand beside the table, as in shapes.css. */
const WIDE = matchMedia("(width >= 980px) and (height >= 560px) and (orientation: landscape)");

class TableScreen {
  /** @type {Review | null} */
  review = null;
  #reviewsAsked = 0;
  /** How much of the solver has arrived; null once it all has. @type {number | null} */
  solverProgress = null;
  failure = "";
  /** Whether the player works the buttons by keyboard or screen reader, and so needs the focus led along. */
  leadsFocus = false;
  log = Object.assign(document.createElement("div"), { className: "visually-hidden", role: "log" });

  /** @param {HTMLElement} element @param {import("./store.js").App} app */
  constructor(element, app) {
    this.element = element;
    this.app = app;
    this.sitting = new Sitting(app, this);
    this.turn = new Turn(this.sitting);
  }

  async start() {
    const { sitting, app } = this;
    this.failure = "";
    this.draw();
    try {
      // The table is not set for a visitor who has come only to look at a board.
      if (visit()) return await this.followHistory();
      await sitting.load();
      /** @type {Py.BoardJson | undefined} */
      let diagram;
      if (location.hash.startsWith("#deal=")) {
        await this.attempt(async () => {
          const board = await app.python.call("table.from_link", { link: location.hash });
          if (await app.python.call("table.is_to_look_at", { board })) diagram = board;
          else await sitting.open({ board, noteOpen: true });
        });
        // From here a reload must carry on with the deal, not start it again.
        if ((sitting.view || diagram) && this.element.isConnected) history.replaceState(null, "", "#table");
      }
      if (!sitting.view && sitting.game) await this.attempt(() => sitting.resume(sitting.game));
      if (!sitting.view && this.element.isConnected) await sitting.newDeal();
      await (diagram ? this.openReview(diagram) : this.followHistory());
      if (draft.isOpen && !document.querySelector("dialog[open]") && this.element.isConnected)
        await openConstruct(sitting);
    } catch (error) {
      this.failure = messageOf(error);
      this.draw();
    }
  }

  /** @param {() => unknown} work */
  attempt = async (work) => {
    try {
      await work();
    } catch (error) {
      this.app.notify(messageOf(error), { kind: "error" });
    }
  };

  /** @param {Py.TableView | null} before */
  moved(before) {
    const view = /** @type {Py.TableView} */ (this.sitting.view);
    if (!before) this.#closeReview();
    // A button that was clicked a while ago must not catch the Enter that is meant for a card.
    const active = document.activeElement;
    if (!this.leadsFocus && active instanceof HTMLButtonElement && this.element.contains(active))
      active.blur();
    this.turn.reset(!before);
    this.log.append(Object.assign(document.createElement("p"), { textContent: announcement(view, before) }));
    if (this.log.childElementCount > ANNOUNCEMENTS_KEPT) this.log.firstElementChild?.remove();
    this.draw();
    if (!before) scrollTo({ top: 0 });
  }

  /** @param {Py.BoardJson} board @param {Py.TableCards} [cards] */
  openReview = async (board, cards) => {
    if (await this.#showReview(board, cards)) enterReview(board, cards);
  };

  /** Shows the review or the table, whichever the browser's history has come to. */
  followHistory = async () => {
    const board = reviewedBoard();
    if (board && visit()) return void (await this.#showReview(board, reviewedCards()));
    if (board) return this.attempt(() => this.#showReview(board, reviewedCards()));
    this.#reviewsAsked++;
    this.review = null;
    this.draw();
  };

  /** @param {Py.BoardJson} board @param {Py.TableCards} [cards] @returns {Promise<boolean>} whether it was still wanted */
  async #showReview(board, cards) {
    const asked = ++this.#reviewsAsked;
    const view = await this.app.python.call("table.review", { board });
    if (asked !== this.#reviewsAsked || !this.element.isConnected) return false;
    this.review = new Review(
      view,
      () => this.draw(),
      this.#closeReview,
      visit() && { ...visit(), back: "Close" },
    );
    if (!visit()) this.review.beneathHead = diagramActions(this.sitting, board, view, this.attempt);
    this.draw();
    scrollTo({ top: 0 });
    this.review.analyse({ app: this.app, cards: cards ?? this.sitting.cards }, board);
    return true;
  }

  #closeReview = () => {
    if (!this.review) return;
    if (visit()) return leaveReview();
    this.review = null;
    leaveReview();
    this.draw();
  };

  /** The focus goes to the button that takes the hint, so that Enter does. */
  #hint = async () => {
    await this.turn.hint();
    const take = this.element.querySelector(".prompt-action button");
    if (take instanceof HTMLElement) take.focus({ preventScroll: true });
  };

  menu = () => {
    const { sitting } = this;
    const { before } = sitting;
    /** @type {[string, () => unknown][]} */
    const items = [
      ["New deal", () => sitting.newDeal()],
      ["Score sheet", () => openSheet(sitting, this.openReview)],
      ["Saved and sample deals", () => openSaved(sitting, this.openReview)],
      ["Construct a deal", () => openConstruct(sitting)],
      ["Save or share this deal", () => openShare(sitting)],
      ["Options", () => openOptions(sitting)],
      ["Instructions", openInstructions],
      ["Bridge for beginners", openGuide],
    ];
    if (before) items.push(["Back to the deal before", () => sitting.resume(before)]);
    /** @typedef {import("../app/screens.js").Screen} Screen */
    const isExit = (/** @type {Screen} */ { listed, addresses }) => listed && !addresses.includes("table");
    const exit = (/** @type {Screen} */ { addresses, title }) =>
      html`<a class="button" href="#${addresses[0]}">${title}</a>`;
    openDialog("Menu", ({ close }) => {
      const item = (/** @type {(typeof items)[0]} */ [label, open], /** @type {number} */ index) =>
        numbered(index + 1, {
          label,
          run: () => {
            close();
            this.attempt(open);
          },
        });
      const back = sitting.game.set?.back;
      return html`${back ? html`<a class="button" href="#${back.address}">${back.label}</a>` : nothing}
        <div class="table-choices table-menu">${items.map(item)}</div>
        <nav class="table-exits" aria-label="Leave the table">${SCREENS.filter(isExit).map(exit)}</nav>`;
    });
  };

  /** @param {KeyboardEvent} event */
  onKey = (event) => {
    const dialog = document.querySelector("dialog[open]");
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Tab") this.leadsFocus = true;
    if (dialog) pressNumbered(event, dialog);
    else if (this.review) this.review.onKey(event);
    else if (this.sitting.view) onTableKey(event, this);
  };

  draw() {
    const { view, options } = this.sitting;
    if (!this.element.isConnected) return;
    document.body.classList.toggle("four-colours", options.fourColours);
    const body = this.review
      ? this.review.template()
      : view
        ? this.#table(withTask(this.sitting.taught.noted(view), this.sitting.game))
        : this.#waiting();
    // A click that no pointer made comes from the keyboard or a screen reader.
    const clicked = (/** @type {MouseEvent} */ event) => (this.leadsFocus = event.detail === 0);
    render(
      html`<div class="table-screen" @click=${clicked} @input=${() => (this.leadsFocus = false)}>${body}${this.log}</div>`,
      this.element,
    );
    this.#leadFocus();
  }

  /** When the button in hand has gone, or its cards cannot be played, the focus moves to where the next move is. */
  #leadFocus() {
    const active = document.activeElement;
    const adrift = active === document.body || active?.matches(".hand:not(.to-play) *, :disabled");
    // A disabled button that kept the focus would swallow the keys.
    if (active instanceof HTMLButtonElement && active.disabled) active.blur();
    if (!this.leadsFocus || !adrift) return;
    const next = this.element.querySelector(
      '.to-play [tabindex="0"], .bid[tabindex="0"]:enabled, .prompt-action button, .result .primary, .review-steps .primary',
    );
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  #waiting() {
    return html`<div class="page stack">
      <h1>The table</h1>
      <p role="status" class=${this.failure ? "callout error" : ""}>${this.failure || "Shuffling the cards…"}</p>
      ${this.failure ? html`<p><button class="button primary" @click=${() => this.start()}>Try again</button></p>` : nothing}
    </div>`;
  }

  /** @param {Py.TableView} view */
  #table(view) {
    const { sitting, turn, attempt } = this;
    const review = () => attempt(() => this.openReview(sitting.game.board));
    const over = sitting.stage === "over";
    const { match } = sitting;
    const main = over
      ? html`<div class="felt over">
            ${thePoint(sitting.game)}
            ${match ? matchResult(sitting, view, match, { attempt, review }) : resultPanel(sitting, view, { attempt, review })}
            <section class="result" aria-label="The four hands">${compass(view)}</section>
          </div>`
      : felt(sitting, view, turn);
    const note = WIDE.matches ? nothing : noteAbove(view, Boolean(sitting.game.noteOpen));
    return html`<div class="table-layout">
      <div class="table-main ${over ? "" : "live"}"><div class="table-head">${this.#bar(view)}${note}</div>${main}</div>
      <div class="table-side" tabindex=${WIDE.matches && !over ? 0 : nothing}>${this.#side(view)}</div>
    </div>`;
  }

  /** @param {Py.TableView} view */
  #bar(view) {
    const { sitting } = this;
    const play = sitting.stage === "bidding" ? null : view.play;
    const tool = (
      /** @type {unknown} */ label,
      /** @type {boolean} */ able,
      /** @type {() => unknown} */ run,
      repeats = false,
    ) =>
      html`<button class="button" ?data-repeats=${repeats} aria-disabled=${able ? nothing : "true"} @click=${() => able && this.attempt(run)}>${label}</button>`;
    const facts = view.isEnding
      ? view.stage === "play"
        ? play?.goal
        : ""
      : view.stage === "play" && play
        ? html`<span>${play.goal}</span> <span>· ${view.vulWords}</span>`
        : view.partScore
          ? html`<span><b>${view.partScore}</b></span> <span>· ${view.vulWords}</span>`
          : view.vulWords;
    return html`<div class="table-bar">
      <div>
        <h1 class=${view.isEnding ? "of-ending" : ""}>${words(view.contract ?? `${SEAT_NAMES[view.dealer]} dealt`)}</h1>
        <p class="muted table-facts">${facts}</p>
      </div>
      ${
        play
          ? html`<p class="table-tricks">
            <span class="visually-hidden">Tricks:</span><span>We <b>${play.won[0]}</b></span> <span>They <b>${play.won[1]}</b></span>
          </p>`
          : nothing
      }
      <div class="table-tools">
        ${tool(html`${icon("undo")}Undo`, sitting.canUndo, () => sitting.undo(), true)} ${tool("Hint", view.yours, this.#hint)}
        ${play || WIDE.matches ? tool("Claim", view.stage === "play" && view.yours, () => openClaim(sitting)) : nothing} ${tool(html`${icon("list")}Menu`, true, this.menu)}
      </div>
    </div>`;
  }

  /** @param {Py.TableView} view */
  #side(view) {
    const { sitting, turn, solverProgress } = this;
    const { set, at = 0, noteOpen = false } = sitting.game;
    const over = sitting.stage === "over";
    const { match, scorer } = sitting;
    const [index, all] = match
      ? [match.session.boards.indexOf(match.entry), match.session.boards]
      : [at, set?.boards];
    const count = all?.length !== 1 && `deal ${index + 1} of ${all?.length}`;
    const isSaid = !count && view.name.startsWith(set?.title ?? "");
    const place = set && !isSaid && [set.title, count].filter(Boolean).join(", ");
    const panel = (/** @type {string} */ heading, /** @type {unknown} */ body) =>
      html`<section class="side-panel"><h2>${words(heading)}</h2>${body}</section>`;
    const note = html`${place ? html`<p class="muted">${place}</p>` : nothing}
      ${WIDE.matches ? noteBeside(view, noteOpen) : nothing}
      ${set?.back ? html`<a href="#${set.back.address}">${set.back.label}</a>` : nothing}`;
    const score = match
      ? panel(
          "Match score",
          html`<p class="sheet-standing" role="status">${scorer.match?.standing}</p>
            ${over ? nothing : html`<p class="muted small">Undo and Hint are noted beside the board's score.</p>`}`,
        )
      : view.isEnding
        ? nothing
        : sitting.firstTime
          ? nothing
          : panel("Score", scoreSheet(sitting));
    const explained = html`<p role="status">${turn.remark ? remarkText(turn.remark) : nothing}</p>`;
    const setAs =
      view.setAs && !over && !set && !match
        ? html`<div class="side-panel"><p>It was set as <b>${words(view.setAs)}</b>. You can play that once this deal is over.</p></div>`
        : nothing;
    return html`${view.name || (view.commentary && WIDE.matches) || set ? panel(view.name || "This deal", note) : nothing} ${over ? score : setAs}
      ${sitting.stage === "play" && view.play?.last ? panel("Last trick", trickCross(view.play.last, "Last trick")) : nothing}
      ${sitting.stage !== "bidding" && view.calls.length ? panel("Auction", html`${auction(view, turn)}${over ? explained : nothing}`) : nothing}
      ${over ? nothing : score}
      <section class="side-panel small" aria-label="Convention cards">
        <p>We play <b>${words(sitting.cardNames.ours)}</b>.</p>
        <p>They play <b>${words(sitting.cardNames.theirs)}</b>.</p>
        ${view.form ? html`<p>The robots play this deal as at <b>${view.form}</b>.</p>` : nothing}
        <button class="button" @click=${() => this.attempt(() => openOptions(sitting))}>Options</button>
        ${solverProgress === null ? nothing : html`<label>Loading the card solver <progress value=${solverProgress}></progress></label>`}
      </section>`;
  }
}

/** @param {HTMLElement} element @param {import("./store.js").App} app */
export function mount(element, app) {
  const screen = new TableScreen(element, app);
  const progress = (/** @type {number | null} */ fraction) => {
    screen.solverProgress = fraction;
    screen.draw();
  };
  // If this fails it is tried again, and reported, when a robot first needs it.
  loadSolver(progress)
    .catch(() => {})
    .then(() => progress(null));
  // A file dropped here is taken for deals; elsewhere on the site it is taken for a card.
  const drop = (/** @type {DragEvent} */ event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    // The table is not set for a visitor, who has come from a session.
    if (visit()) reviewFiles(app, files);
    else screen.attempt(() => openSaved(screen.sitting, screen.openReview, files));
  };
  const listening = new AbortController();
  document.addEventListener("keydown", screen.onKey, { signal: listening.signal });
  document.addEventListener("drop", drop, { signal: listening.signal });
  const stepped = () => {
    // A dialog belongs to the review or the table that it was opened over.
    if (Boolean(reviewedBoard()) !== Boolean(screen.review)) document.querySelector("dialog")?.close();
    screen.followHistory();
  };
  addEventListener("popstate", stepped, { signal: listening.signal });
  WIDE.addEventListener("change", () => screen.draw(), { signal: listening.signal });
  screen.start();
  return () => {
    listening.abort();
    screen.sitting.close();
  };
}

// "Is our system better with this?": a duplicate match between the open card and a rival, bid by the robots.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { withoutRaw } from "../app/content.js";
import { labelsFor } from "../app/labels.js";
import { MENUS } from "../app/menus.js";
import { choices, counted } from "../app/parts.js";
import { suits } from "../app/suits.js";
import { Task } from "../app/task.js";
import { auctionTable } from "../bridge/auction.js";
import { menu } from "../explorer/menu.js";
import { fourHands } from "../practice/parts.js";
import "../practice/practice.css";
import { drive } from "../solver/index.js";
import { LongWork } from "./long-work.js";
import styles from "./match.css" with { type: "text" };
import { NotesPart } from "./part.js";
import { signed, standingOf } from "./standing.js";
import { adoptStyles } from "./styles.js";

adoptStyles(document, styles);

const AGAINST = [
  { value: "notes", label: "This card without its notes" },
  { value: "line", label: "This card without one line" },
  { value: "card", label: "Another card" },
];
/** @type {[string, string][]} */
const SCORINGS = [
  ["imps", "IMPs"],
  ["matchpoints", "Matchpoints"],
];
const BOARDS = [20, 100, 200, 500, 1000, 2000];
const SWINGS_SHOWN = 6;

class Playing {
  /** @type {number[]} */
  won = [];
  differed = 0;
  /** The biggest. @type {Py.Swing[]} */
  swings = [];
  /** @type {Py.Standing | undefined} */
  standing;

  /** @param {NotesPart} part @param {Py.Rival} rival @param {string} against in words @param {typeof settings} settings */
  constructor({ app, card }, rival, against, { seed, scoring, boards }) {
    const ours = withoutRaw(card);
    this.id = card.id;
    this.edition = JSON.stringify(ours);
    this.against = against;
    this.scoring = scoring;
    this.boards = boards;
    this.work = new LongWork(async (signal) => {
      const asked = { card: ours, rival, seed, scoring, earlier: this.won, boards: this.boards };
      const piece = await drive(app.python, "system.match", asked, signal);
      if (!signal.aborted) this.#add(piece);
      return this.won.length >= this.boards;
    });
  }

  /** @param {Py.MatchPiece} piece */
  #add({ won, differed, swings, standing }) {
    const size = (/** @type {Py.Swing} */ { won, tables: [one, other] }) =>
      this.scoring === "imps" ? Math.abs(won) : Math.abs(one.score - other.score);
    this.won = [...this.won, ...won];
    this.differed += differed;
    this.swings = [...this.swings, ...swings].sort((a, b) => size(b) - size(a)).slice(0, SWINGS_SHOWN);
    this.standing = standing;
  }
}

/** These outlast the element, so that a pair can look at a line and come back. */
const settings = {
  against: "notes",
  other: `stock:${MENUS.stock[0].id}`,
  boards: 200,
  scoring: "imps",
  seed: 0,
};
/** @type {Playing | undefined} */
let latest;

/** @param {Py.Swing} swing @param {string} scoring */
function swingItem(swing, scoring) {
  const { number, won, dealer, vulnerable, tables, cause } = swing;
  const table = (/** @type {Py.MatchTable} */ { calls, contract, score }, /** @type {number} */ at) =>
    html`<div class="stack">
      <p><b>You are ${at ? "East–West" : "North–South"}</b></p>
      ${auctionTable(
        calls.map((call) => ({ call })),
        { dealer, vulnerable },
      )}
      <p>${suits(contract)}: <b>${signed(at ? -score : score)}</b> to you</p>
    </div>`;
  const result =
    scoring === "imps"
      ? `${won > 0 ? "gain" : "lose"} ${counted(Math.abs(won), "IMP")}`
      : won > 0
        ? "win"
        : "lose";
  return html`<li class="panel stack">
    <h3>Board ${number}: you ${result}</h3>
    <p class="swing-cause">Where the auctions part, your side chose ${suits(cause[0])} and the other side ${suits(cause[1])}.</p>
    <div class="swing">${fourHands(swing)} ${tables.map(table)}</div>
  </li>`;
}

class NotesMatch extends NotesPart {
  /** @type {import("../app/cards.js").CardRecord[]} */
  #library = [];
  /** @type {Task<Py.RowsFound>} */
  #rows = new Task(this.draw);
  /** @type {Py.RowJson | undefined} */
  #row;
  #search = "";
  #edition = "";

  get #playing() {
    return latest?.id === this.card.id ? latest : undefined;
  }

  async cardChanged() {
    this.#edition = JSON.stringify(withoutRaw(this.card));
    this.#row = undefined;
    if (this.#playing) this.#playing.work.draw = this.draw;
    if (settings.against === "line") this.#find(this.#search);
    this.draw();
    this.#library = await this.app.cards.all();
    this.draw();
  }

  /** Python has one thread, and the other screens need it. */
  disconnectedCallback() {
    this.#playing?.work.stop();
  }

  /** @param {Partial<typeof settings>} values */
  #set(values) {
    Object.assign(settings, values);
    if (values.against === "line") this.#find(this.#search);
    this.draw();
  }

  /** @param {string} search */
  #find(search) {
    this.#search = search;
    this.#rows.run(() => this.app.python.call("system.rows", { card: withoutRaw(this.card), search }), {
      keep: true,
    });
  }

  /** @returns {{id: string, name: string, card: () => Py.Rival["card"]}[]} */
  get #others() {
    const labelOf = labelsFor(this.#library);
    return [
      ...this.#library
        .filter(({ id }) => id !== this.card.id)
        .map((each) => ({ id: `card:${each.id}`, name: labelOf(each).label, card: () => withoutRaw(each) })),
      ...MENUS.stock.map(({ id, name }) => ({ id: `stock:${id}`, name, card: () => id })),
    ];
  }

  /** @returns {[Py.Rival, string] | undefined} */
  get #rival() {
    if (settings.against === "notes") return [{}, "the same card without its notes"];
    if (settings.against === "line")
      return (
        this.#row && [{ row: this.#row }, `the same card without ${this.#row.sequence} and what follows it`]
      );
    const other = this.#others.find(({ id }) => id === settings.other) ?? this.#others[0];
    return [{ card: other.card() }, other.name];
  }

  /** @param {Event} event */
  #start(event) {
    event.preventDefault();
    const rival = this.#rival;
    if (!rival) return;
    latest?.work.stop();
    latest = new Playing(this, ...rival, settings);
    latest.work.draw = this.draw;
    latest.work.start();
    this.querySelector(".match-result")?.scrollIntoView({ block: "nearest" });
  }

  #linePicker() {
    const key = (/** @type {Py.RowJson} */ { file, line }) => `${line}:${file}`;
    const list = (/** @type {Py.RowsFound} */ { rows, more }) => {
      if (!rows.length)
        return html`<p class="muted">${this.#search ? "No line matches that." : "This card has no notes yet."}</p>`;
      const options = rows.map((row) => ({ value: key(row), label: `${row.sequence} = ${row.text}` }));
      const choose = (/** @type {string} */ value) => {
        this.#row = rows.find((row) => key(row) === value);
        this.draw();
      };
      return html`<div class="match-lines">${choices("Leave out this line, and what follows it", options, this.#row && key(this.#row), choose)}</div>
        ${more ? html`<p class="muted small">And ${more} more. Type above to find them.</p>` : nothing}`;
    };
    const typed = (/** @type {Event} */ { target }) => {
      this.#row = undefined;
      this.#find(/** @type {HTMLInputElement} */ (target).value);
    };
    return html`<label class="field">
        <span>Find the line <span class="muted small">(by its auction or its words)</span></span>
        <input type="search" autocomplete="off" placeholder="1NT 2C" .value=${live(this.#search)} @input=${typed} />
      </label>
      ${this.#rows.template("Reading the notes…", list)}`;
  }

  #form() {
    const seeded = (/** @type {Event} */ { target }) =>
      this.#set({ seed: Math.trunc(/** @type {HTMLInputElement} */ (target).valueAsNumber) || 0 });
    const others = this.#others.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
    const lengths = BOARDS.map((count) => /** @type {[number, string]} */ ([count, String(count)]));
    return html`<form class="panel stack" @submit=${this.#start}>
      <h2>Is our system better with this?</h2>
      <p>
        The robots bid the same boards at two tables, as in a teams match, and each contract is scored with perfect play.
        It shows how a system does in the robots' hands, which may not be how it does in yours.
      </p>
      ${choices("Play against", AGAINST, settings.against, (against) => this.#set({ against }))}
      ${settings.against === "line" ? this.#linePicker() : nothing}
      ${settings.against === "card" ? menu("The other card", settings.other, others, (other) => this.#set({ other })) : nothing}
      <div class="match-settings">
        ${menu("Boards", settings.boards, lengths, (boards) => this.#set({ boards }))}
        ${menu("Scoring", settings.scoring, SCORINGS, (scoring) => this.#set({ scoring }))}
        <label class="field">
          <span>Set of deals</span>
          <input type="number" min="0" max="999999999" .value=${String(settings.seed)} @change=${seeded} />
        </label>
      </div>
      <p><button class="button primary" ?disabled=${!this.#rival}>Play the match</button></p>
    </form>`;
  }

  /** @param {Playing} playing */
  #result(playing) {
    const { work, won, boards, standing, swings, scoring } = playing;
    const playOn = () => {
      playing.boards *= 2;
      work.start();
    };
    return html`<section class="panel stack match-result" aria-label="Result">
        <h2>Against ${suits(playing.against)}</h2>
        ${playing.edition === this.#edition ? nothing : html`<p class="callout warning">This match is for the notes and the card as they were before your last change.</p>`}
        ${work.progress(won.length, boards, `${won.length} of ${boards} boards played.`)}
        <div class="stack" role=${work.isRunning ? nothing : "status"}>${standing ? standingOf(standing, playing) : nothing}</div>
        ${work.isDone && standing?.verdict === "close" ? html`<p><button class="button" @click=${playOn}>Play ${boards} more boards</button></p>` : nothing}
      </section>
      ${
        swings.length
          ? html`<h2>The biggest swings</h2>
            <ol class="plain-list stack">${repeat(
              swings,
              ({ number }) => number,
              (swing) => swingItem(swing, scoring),
            )}</ol>`
          : nothing
      }`;
  }

  template() {
    return html`<div class="stack">${this.#form()} ${this.#playing ? this.#result(this.#playing) : nothing}</div>`;
  }
}

customElements.define("notes-match", NotesMatch);

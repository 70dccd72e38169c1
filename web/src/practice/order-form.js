// Asking for deals, in bridge words or by a Dealer script, and the search for them.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { typed } from "../app/fields.js";
import { pickFiles } from "../app/files.js";
import { messageOf } from "../app/notices.js";
import { choices } from "../app/parts.js";
import { tabMemory } from "../app/preferences.js";
import { suits } from "../app/suits.js";
import { LongWork } from "../notes/long-work.js";
import { adoptStyles } from "../notes/styles.js";
import { drive } from "../solver/index.js";
import { firstBoard, followsBoards, numberingTick } from "./numbering.js";
import styles from "./order-form.css" with { type: "text" };
import { newSeed } from "./parts.js";

adoptStyles(document, styles);

/** The conditions by name, or else a `script`. @typedef {Record<string, string>} Order */
/** @typedef {"words" | "script"} Way */

/** @type {{value: Way, label: string}[]} */
const WAYS = [
  { value: "words", label: "In bridge words" },
  { value: "script", label: "By a Dealer script" },
];
const PARTS = [
  ["S", "South", "Any hand"],
  ["N", "North", "Any hand"],
  ["W", "West", "Any hand"],
  ["E", "East", "Any hand"],
  ["NS", "North–South together", "Such as: 25+ points, a major fit"],
  ["EW", "East–West together", "Any two hands"],
  ["auction", "The auction starts", "Such as: 1NT P 2♣"],
  ["contract", "This contract makes", "Such as: 4♠ by South"],
];
const EXAMPLES = [
  ["Points", "15-17 · more than 12 points · 7 losers · 4+ controls · two aces · game values"],
  ["Lengths", "5+ hearts or 5+ spades · a five-card major · no four-card major · singleton club"],
  ["Shapes", "balanced · 5-4 majors · 6-4 · 4441 (any suits) · 5=4=3=1 (spades first)"],
  ["Cards", "♠AK · the queen of hearts · KQxxx in clubs · a good six-card suit · a stopper in spades"],
  ["Honours", "♠AK, no other honours · 6 hearts, nothing outside · a top honour in clubs"],
  ["Two hands", "25-27 points · an eight-card fit · a 4-4 heart fit · no major fit · all four aces"],
  ["The auction", "1NT P 2♣ (South starts) · North 1♥ P 2♥ · (1♠) X, with the opponents in brackets"],
  ["The contract", "3NT · 6♠ by North · 4♥ makes, 3NT fails · East–West make 4♠"],
];
const SAMPLE = `dealer south
flat = shape(south, any 4333 + any 4432 + any 5332)
condition flat and hcp(south) >= 15 and hcp(south) <= 17`;
const PAUSE_MS = 200;

/** Draw `template` inside your own form, with `progress` near its buttons, and await `deal`. */
export class OrderForm {
  /** @type {Way} */
  #way = tabMemory.get("practice.order.way") === "script" ? "script" : "words";
  /** @type {Order} */
  #conditions = tabMemory.get("practice.order") ?? {};
  #script = String(tabMemory.get("practice.order.script") ?? "");
  /** @type {Py.OrderReading | undefined} */
  #orderRead;
  /** @type {Py.ScriptReading | undefined} */
  #scriptRead;
  #readings = 0;
  /** @type {{work: LongWork, count: number, boards: Py.DealJson[], patience: number} | undefined} */
  #search;
  /** Why the last set is short, or a file could not be read. */
  #warning = "";
  #app;
  #draw;
  #produced;

  /**
   * @param {{app: import("../app/shell.js").App, draw: () => void}} context
   * @param {(count: number) => void} [produced] told how many deals a script asks for, by a screen that heeds it
   */
  constructor({ app, draw }, produced = undefined) {
    this.#app = app;
    this.#draw = draw;
    this.#produced = produced;
  }

  /** @returns {Order} */
  get order() {
    return this.#way === "script" ? { script: this.#script } : { ...this.#conditions };
  }

  get title() {
    return this.#way === "script" ? "Deals by script" : "Deals to order";
  }

  /**
   * Fewer than `count` if the search is stopped or gives up. Rejects, in a player's words, if there are none.
   * @param {Py.Cards["ours"]} card bids any auction that is asked for
   * @param {number} count
   * @param {{number?: number, order?: Order}} [options] the first board's number; an earlier order
   */
  async deal(card, count, { number = 1, order = this.order } = {}) {
    if (order.script?.trim() === "") throw new Error("Type or paste a script first, or open its file.");
    this.#search?.work.stop();
    const asked = { order, card, count, seed: newSeed(), first_board: firstBoard(number) };
    let [piece, gaveUp] = [0, ""];
    const work = new LongWork(async (signal) => {
      const place = search.boards.length;
      const looked = await drive(this.#app.python, "dealing.look", { ...asked, place, piece }, signal);
      search.boards.push(...looked.boards);
      ({ piece, gaveUp, patience: search.patience } = looked);
      return Boolean(gaveUp) || search.boards.length >= count;
    });
    const search = { work, count, boards: /** @type {Py.DealJson[]} */ ([]), patience: 0 };
    this.#search = search;
    this.#warning = "";
    work.draw = this.#draw;
    const { hash } = location;
    addEventListener("hashchange", work.stop);
    await work.start();
    removeEventListener("hashchange", work.stop);
    const isWanted = location.hash === hash && this.#search === search;
    if (work.error || !search.boards.length || !isWanted)
      throw new Error(work.error || gaveUp || "The search was stopped.");
    if (search.boards.length < count)
      this.#warning = gaveUp || `The search was stopped at ${search.boards.length} of ${count} deals.`;
    return search.boards;
  }

  get isSearching() {
    return Boolean(this.#search?.work.isRunning);
  }

  /** The bar and its Stop button, or why the last set is short. */
  progress() {
    if (!this.#search?.work.isRunning)
      return this.#warning ? html`<p class="callout warning" role="status">${this.#warning}</p>` : nothing;
    const { work, boards, count, patience } = this.#search;
    const rare =
      patience > 0.05
        ? ` The next is rare: ${Math.round(100 * patience)}% of the search for it is spent.`
        : "";
    return work.progress(boards.length, count, `Dealing: ${boards.length} of ${count} found.${rare}`);
  }

  template() {
    if (!this.#readings) this.#read(0);
    const choose = (/** @type {Way} */ way) => {
      this.#way = way;
      this.#changed(0);
    };
    return html`${choices("Ask for the deals", WAYS, this.#way, choose)}
      ${this.#way === "script" ? this.#scriptFields() : this.#wordFields()} ${numberingTick(() => this.#changed(0))}`;
  }

  #changed(pause = PAUSE_MS) {
    tabMemory.set("practice.order", this.#conditions);
    tabMemory.set("practice.order.script", this.#script);
    tabMemory.set("practice.order.way", this.#way);
    this.#read(pause);
    this.#draw();
  }

  /** Only the latest reading counts. @param {number} pause */
  async #read(pause) {
    const reading = ++this.#readings;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (reading !== this.#readings) return;
    const { python } = this.#app;
    try {
      if (this.#way === "words") {
        const read = await python.call("dealing.read_order", { conditions: this.#conditions });
        if (reading === this.#readings) this.#orderRead = read;
      } else {
        const read = await python.call("dealing.read_script", {
          script: this.#script,
          numbered: followsBoards(),
        });
        if (reading !== this.#readings) return;
        if (read.produce && read.produce !== this.#scriptRead?.produce) this.#produced?.(read.produce);
        this.#scriptRead = read;
      }
    } catch (error) {
      this.#warning = messageOf(error);
    }
    this.#draw();
  }

  #wordFields() {
    const field = (/** @type {string[]} */ [name, label, placeholder]) => {
      const text = this.#conditions[name] ?? "";
      const read = text.trim() ? this.#orderRead?.parts[name] : undefined;
      const type = (/** @type {Event} */ event) => {
        this.#conditions[name] = typed(event);
        this.#changed();
      };
      return html`<div>
        <label class="field">
          <span>${label}</span>
          <input placeholder=${placeholder} autocapitalize="off" autocomplete="off" spellcheck="false"
            aria-describedby="order-${name}" aria-invalid=${read?.isFault ?? false} .value=${live(text)} @input=${type} />
        </label>
        <p id="order-${name}" class="order-reading ${read?.isFault ? "fault" : ""}" aria-live="polite">
          ${read ? suits(read.isFault ? read.words : `Read as: ${read.words || "anything"}.`) : nothing}
        </p>
      </div>`;
    };
    const clash = this.#orderRead?.clash;
    return html`<div class="order-parts">${PARTS.map(field)}</div>
      ${clash ? html`<p class="callout warning" role="status">${suits(clash)}</p>` : nothing}
      <details class="order-examples">
        <summary>What can I write?</summary>
        <p>Join conditions with commas. A bare figure is exact: write 5+ for five or more.</p>
        <dl>${EXAMPLES.map(([kind, examples]) => html`<dt>${kind}</dt><dd>${suits(examples)}</dd>`)}</dl>
      </details>`;
  }

  #scriptFields() {
    const read = this.#script.trim() ? this.#scriptRead : undefined;
    const notes = [...(read?.notes ?? [])];
    if (read?.produce && !this.#produced)
      notes.push("produce is ignored here, where you choose how many boards.");
    const type = (/** @type {Event} */ event) => {
      this.#script = typed(event);
      this.#changed();
    };
    return html`<label class="field">
        <span>Script</span>
        <textarea id="order-script" class="order-script" rows="12" placeholder=${SAMPLE} autocapitalize="off" autocorrect="off"
          spellcheck="false" aria-describedby="order-script-reading" aria-invalid=${read?.isFault ?? false}
          .value=${live(this.#script)} @input=${type}></textarea>
      </label>
      <div id="order-script-reading" aria-live="polite">
        <p class="order-reading ${read?.isFault ? "fault" : ""}">${read ? suits(read.words) : nothing}</p>
        ${notes.length ? html`<ul class="order-notes order-reading">${notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
      </div>
      <div class="row">
        <button class="button" type="button" @click=${this.#open}>Open a script’s file</button>
        ${read?.line ? html`<button class="button" type="button" @click=${() => showLine(Number(read.line))}>Show line ${read.line}</button>` : nothing}
      </div>`;
  }

  #open = async () => {
    const [file] = await pickFiles();
    if (!file) return;
    try {
      const data = new Uint8Array(await file.arrayBuffer());
      this.#script = await this.#app.python.call("dealing.script_in", { data });
      this.#warning = "";
    } catch (error) {
      this.#warning = `${file.name}: ${messageOf(error)}`;
    }
    this.#changed(0);
  };
}

/** @param {number} number */
function showLine(number) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("order-script"));
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (number - 3)) / lines.length;
}

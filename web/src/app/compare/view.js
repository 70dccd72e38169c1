// Compare cards, and agree on one by picking a side for each difference.
import { html, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { addFiles } from "../arrivals.js";
import { contentOf, titleOf, withoutRaw } from "../content.js";
import { pickFiles } from "../files.js";
import { icon } from "../icons.js";
import { labelsFor } from "../labels.js";
import { messageOf } from "../notices.js";
import { offersAmong } from "../partners/offers.js";
import { changesIn, isAsked, mergeOf, takeIn } from "../partners/update.js";
import { counted } from "../parts.js";
import { tabMemory } from "../preferences.js";
import { suits } from "../suits.js";
import { Task } from "../task.js";
import { kindOf, LongList } from "./long-list.js";

/** @typedef {import("../cards.js").CardRecord} CardRecord */
/** @typedef {Py.DifferenceJson & Partial<Py.ChangeJson>} Difference */

const LETTERS = "ABCDEF";
const WHO = {
  mine: "You changed this",
  theirs: "Partner changed this",
  both: "You both changed this",
  unknown: "Either of you may have changed this",
};
/** Longer than this, the sides go one above the other on a phone. */
const FITS_BESIDE = 24;
const TO_SETTLE = "For you to settle";

class Comparison {
  /** @type {CardRecord[]} */
  #all = [];
  /** @type {CardRecord[]} */
  #cards = [];
  /** The id of the card picked, by difference; its own pick, or the first card's side, stands until then. @type {Map<string, string>} */
  #picks = new Map();
  /** When the two cards are hers and partner's version of it. @type {import("../partners/offers.js").Pair | undefined} */
  #pair;
  /** @type {Task<Difference[]>} */
  #differences = new Task(() => this.#draw());
  /** By section. @type {Map<string, LongList>} */
  #lists = new Map();
  #saving = false;
  #element;
  #app;

  /** @param {HTMLElement} element @param {import("../shell.js").App} app */
  constructor(element, app) {
    this.#element = element;
    this.#app = app;
  }

  /** Shows the cards last compared, made up to two from the open card and the one offered with it, or the latest. @param {string[]} [ids] */
  async load(ids = tabMemory.get("compared") ?? []) {
    const { cards, python } = this.#app;
    if (this.#saving) return;
    this.#all = await cards.all();
    const byId = new Map(this.#all.map((record) => [record.id, record]));
    const known = new Set(ids.filter((id) => byId.has(id)));
    const offers = offersAmong(this.#all);
    const open = cards.current?.id ?? "";
    const offered = offers.map(({ mine, theirs }) => [mine.id, theirs.id]).find((two) => two.includes(open));
    const wanted = new Set([...known, ...(offered ?? []), open, ...byId.keys()]);
    const chosen = [...wanted].flatMap((id) => byId.get(id) ?? []).slice(0, Math.max(2, known.size));
    const same =
      chosen.length === this.#cards.length && chosen.every((card, side) => card === this.#cards[side]);
    this.#cards = chosen;
    if (same || chosen.length < 2) return this.#draw();
    const pair = offers.find(
      ({ mine, theirs }) => chosen.length === 2 && mine === chosen[0] && theirs === chosen[1],
    );
    this.#pair = pair;
    this.#lists.clear();
    this.#differences.run(() =>
      pair
        ? changesIn(this.#app, pair)
        : python.call("editor.differences", { cards: chosen.map(withoutRaw) }),
    );
  }

  /** @param {string[]} ids */
  #choose(ids) {
    tabMemory.set("compared", ids.slice(0, LETTERS.length));
    this.load(ids.slice(0, LETTERS.length));
  }

  /** What a side is called: its letter, or whose it is when partner's link is set against mine. @param {number} side */
  #whose(side) {
    return this.#pair && this.#cards.length === 2 ? ["mine", "theirs"][side] : LETTERS[side];
  }

  /** @param {number} side */
  #badge(side) {
    return html`<span class="compare-letter">${this.#whose(side)}</span>`;
  }

  /** @param {Difference} difference */
  #side({ key, pick = 0 }) {
    const picked = this.#cards.findIndex(({ id }) => id === this.#picks.get(key));
    return picked < 0 ? pick : picked;
  }

  /** @param {Difference[]} differences @param {number} side */
  #pick(differences, side) {
    for (const { key } of differences) this.#picks.set(key, this.#cards[side].id);
    this.#draw();
  }

  /** @param {Difference[]} differences @param {boolean} asNew */
  async #save(differences, asNew) {
    if (this.#saving) return;
    const { cards, python, notify, navigate } = this.#app;
    const [first] = this.#cards;
    const picks = Object.fromEntries(differences.map((one) => [one.key, this.#side(one)]));
    this.#saving = true;
    try {
      const pair = this.#pair;
      const merged = await (pair
        ? mergeOf(this.#app, pair, picks)
        : python.call("editor.merge", { cards: this.#cards.map(contentOf), picks }));
      if (asNew) {
        await cards.add({ ...merged, name: `${titleOf(first)} (agreed)`, description: null });
        notify("Here is the agreed card. The others are unchanged.");
      } else if (pair) {
        await takeIn(this.#app, pair, merged);
      } else {
        cards.change(merged, { id: first.id });
        await cards.open(first.id);
        notify(`“${titleOf(first)}” is updated. Undo takes it back.`);
      }
      tabMemory.set("compared", null);
      navigate("");
    } catch (error) {
      this.#saving = false;
      notify(messageOf(error), { kind: "error" });
      this.load();
    }
  }

  #chooser() {
    const ids = this.#cards.map(({ id }) => id);
    const labelOf = labelsFor(this.#all);
    const menu = (/** @type {string} */ id, /** @type {number} */ side) => {
      // Choosing a card that is on another side swaps the two.
      const change = (/** @type {Event} */ { target }) => {
        const { value } = /** @type {HTMLSelectElement} */ (target);
        this.#choose(ids.map((other) => (other === id ? value : other === value ? id : other)));
      };
      const drop = () => this.#choose(ids.filter((other) => other !== id));
      // A narrow menu cuts off the end of a name, which is what tells two of one name apart.
      const { hint } = labelOf(this.#cards[side]);
      return html`<div class="compare-card">
        ${this.#badge(side)}
        <select aria-label="Card ${LETTERS[side]}" @change=${change}>
          ${this.#all.map((one) => html`<option value=${one.id} .selected=${live(one.id === id)}>${labelOf(one).label}</option>`)}
        </select>
        <button class="button quiet" aria-label="Leave out card ${LETTERS[side]}" ?hidden=${ids.length < 3} @click=${drop}>${icon("close")}</button>
        ${hint ? html`<p class="muted small">${hint}</p>` : nothing}
      </div>`;
    };
    const spare = ids.length < LETTERS.length && this.#all.find(({ id }) => !ids.includes(id));
    const bring = async () => {
      const added = await addFiles(this.#app, await pickFiles());
      if (added.length)
        this.#choose([...ids.slice(0, ids.length > 2 ? undefined : 1), ...added.map(({ id }) => id)]);
    };
    return html`<div class="panel stack">
      <div class="compare-sides">${ids.map(menu)}</div>
      ${ids.length < 2 ? html`<p>Comparing takes two cards. Open your partner's link or file, or <a href="#new">make a new card</a>.</p>` : nothing}
      <div class="row">
        <button class="button quiet" ?hidden=${!spare} @click=${() => spare && this.#choose([...ids, spare.id])}>${icon("plus")} Add a card</button>
        <button class="button quiet" @click=${bring}>${icon("file")} Compare with a file</button>
      </div>
    </div>`;
  }

  /** @param {Difference} difference */
  #row(difference) {
    const { by, label, section, readings = [] } = difference;
    const option = (/** @type {string} */ words, /** @type {number} */ side) =>
      html`<label class="choice">
        <input type="radio" name=${difference.key} .checked=${live(side === this.#side(difference))} @change=${() => this.#pick([difference], side)} />
        <span>
          ${this.#badge(side)} <span class="compare-words">${suits(words)}</span>
          ${readings[side] ? html`<span class="muted small">Read as: ${suits(readings[side])}</span>` : nothing}
        </span>
      </label>`;
    const asked = isAsked(difference);
    const wordy = difference.words.some((words) => words.length > FITS_BESIDE);
    return html`<div class="compare-row ${asked ? "callout warning" : ""}" role="radiogroup" aria-label=${label}>
      <div>
        <b>${suits(label)}</b>
        ${difference.kind && !by ? html`<p class="small muted">${kindOf(difference)}</p>` : nothing}
        ${by ? html`<p class="small ${asked ? "" : "muted"}">${asked ? suits(`${section}. `) : nothing}${WHO[by]}</p>` : nothing}
      </div>
      <div class="compare-sides ${wordy ? "wordy" : ""}">${difference.words.map(option)}</div>
    </div>`;
  }

  /** @param {Difference[]} differences */
  #list(differences) {
    const update = html`<button class="button ${this.#pair ? "primary" : ""}" @click=${() => this.#save(differences, false)}>Update ${this.#whose(0)}</button>`;
    if (!differences.length)
      return html`<p class="callout" role="status">These cards agree on everything.</p>
        ${this.#pair ? html`<p>${update}</p>` : nothing}`;
    const asked = differences.filter(isAsked);
    const titleFor = (/** @type {Difference} */ one) => (isAsked(one) ? TO_SETTLE : one.section);
    const advice = asked.length
      ? `Pick what you will play for the ${asked.length > 1 ? `${asked.length} marked` : "one marked"}.`
      : this.#pair
        ? "Each change is picked already."
        : "Pick what you will play.";
    const section = (/** @type {string} */ title) => {
      const list = this.#lists.get(title) ?? new LongList(() => this.#draw());
      this.#lists.set(title, list);
      const takeThese = (/** @type {Difference[]} */ these) =>
        this.#cards.map(
          (_, side) =>
            html`<button class="button" @click=${() => this.#pick(these, side)}>These from ${this.#whose(side)}</button>`,
        );
      const under = differences.filter((one) => titleFor(one) === title);
      return html`<section class="panel">
        <h2>${title}</h2>
        ${list.template(under, (one) => this.#row(one), takeThese)}
      </section>`;
    };
    const takeAll = (/** @type {unknown} */ _, /** @type {number} */ side) =>
      html`<button class="button" @click=${() => this.#pick(differences, side)}>All from ${this.#whose(side)}</button>`;
    const tally = this.#cards.map(
      (_, side) =>
        `${differences.filter((one) => this.#side(one) === side).length} from ${this.#whose(side)}`,
    );
    return html`<div class="row page-head">
        <p role="status"><b>${counted(differences.length, "difference")}.</b> ${advice}</p>
        <div class="row">${this.#cards.map(takeAll)}</div>
      </div>
      ${[...new Set([...asked, ...differences].map(titleFor))].map(section)}
      <div class="compare-finish panel row">
        <p>You have picked ${tally.join(", ")}.</p>
        ${update}
        <button class="button ${this.#pair ? "" : "primary"}" @click=${() => this.#save(differences, true)}>Save as a new card</button>
      </div>`;
  }

  #draw() {
    render(
      html`<div class="page stack compare">
        <h1>Compare cards</h1>
        ${this.#chooser()}
        ${this.#cards.length > 1 ? this.#differences.template("Comparing…", (found) => this.#list(found)) : nothing}
      </div>`,
      this.#element,
    );
  }
}

/** @param {HTMLElement} element @param {import("../shell.js").App} app */
export async function mount(element, app) {
  const comparison = new Comparison(element, app);
  // The last comparison is taken up again only while one of its cards is open.
  if (!tabMemory.get("compared")?.includes(app.cards.current?.id)) tabMemory.set("compared", null);
  await comparison.load();
  return app.cards.subscribe(() => comparison.load());
}

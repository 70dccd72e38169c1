// The first term's topics and the card's conventions, and practice at one of them.

import { html, nothing } from "lit";
import { typed } from "../app/fields.js";
import { choices } from "../app/parts.js";
import { preferences } from "../app/preferences.js";
import { Task } from "../app/task.js";
import { words } from "../table/pieces.js";
import { startTable } from "../table/start.js";
import { firstBoard, followsBoards, numberingTick } from "./numbering.js";
import { newSeed, ROLES } from "./parts.js";
import { Quiz } from "./quiz.js";
import { keptTally, tallyOf } from "./tally.js";

/** @typedef {import("./store.js").Role} Role */
/** @typedef {import("./parts.js").Context} Context */

const DEALS_AT_THE_TABLE = 8;

/** So that "preempt" finds "Pre-empts", and "2C" finds "Strong 2♣". @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[♣♦♥♠]/g, (suit) => "cdhs"["♣♦♥♠".indexOf(suit)])
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Context} context @returns {import("./parts.js").Page} */
export function conventionList({ app, card, cardKey, draw }) {
  /** @type {Task<Py.Catalogue>} */
  const listing = new Task(draw);
  listing.run(() => app.python.call("practice.topics", { card }));
  let sought = "";
  const seek = (/** @type {Event} */ event) => {
    sought = typed(event).trim();
    draw();
  };

  const item = (/** @type {Py.PracticeTopic} */ { id, name, own, whole, summary }) => {
    const about = own ? "Your own agreement." : whole ? `Part of ${whole}.` : summary;
    return html`<li>
      <a class="practice-item" href="#practice=${id}">
        <b>${words(name)}</b>
        <span class="muted small">${[about, tallyOf(app, cardKey, id).words].filter(Boolean).join(" ")}</span>
      </a>
    </li>`;
  };

  /** @param {string} heading @param {Py.PracticeTopic[]} topics */
  const group = (heading, topics) =>
    topics.length
      ? html`<h2 class="practice-group">${heading}</h2><ul class="plain-list practice-list">${topics.map(item)}</ul>`
      : nothing;

  /** @param {NonNullable<typeof listing.value>} value */
  function list({ topics, notPlayed }) {
    const matches = (/** @type {string} */ name) => plain(name).includes(plain(sought));
    const found = topics.filter(({ name, otherNames }) => [name, ...otherNames].some(matches));
    const isNamed = found.some(({ name }) => matches(name));
    const lacking = isNamed ? [] : notPlayed.filter(matches);
    const said = lacking.length
      ? `This card does not play ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(lacking)}. Choose another card above, or change your own.`
      : found.length
        ? ""
        : `This card has nothing called “${sought}” to practise.`;
    const basics = found.filter(({ summary }) => summary);
    const conventions = found.filter(({ summary }) => !summary);
    return html`<label class="field practice-narrow"><span>Find a topic or convention</span><input type="search" @input=${seek} /></label>
      <div role="status">${said ? html`<p class="callout">${words(said)}</p>` : nothing}</div>
      ${group("First steps", basics)} ${group("Conventions on this card", conventions)}`;
  }
  return () => html`<p>Choose a topic, and bid deals on which it comes up, with a partner who knows your card.</p>
    ${listing.template("Reading the card…", list)}`;
}

/** @param {Context} context @param {string} id @returns {import("./parts.js").Page} */
export function conventionPractice(context, id) {
  const { app, card, draw } = context;
  let role = ROLES.find(({ value }) => value === preferences.get("practice.role"))?.value ?? "start";
  let name = "";
  let opponents = "";
  let hasAnAnswer = true;
  /** Of the board on show. */
  let number = 0;
  const seating = new Task(draw);
  const tally = keptTally(context, id);
  const quiz = new Quiz(context, tally.count);

  /** @param {number} count @param {Role} role @param {number} number the first board's */
  const deal = (count, role, number) =>
    app.python.call("practice.deals", {
      card,
      topic: id,
      role,
      count,
      seed: String(newSeed()),
      first_board: firstBoard(number),
    });

  const next = () =>
    quiz.begin(async () => {
      const dealt = await deal(1, role === "both" ? ROLES[newSeed() % 2].value : role, ++number);
      ({ name, hasAnAnswer } = dealt);
      opponents = dealt.opponents ?? "";
      return { board: dealt.boards[0], cards: { ours: card, theirs: dealt.opponents }, topic: id };
    });

  /** The deal on show comes first. */
  const play = () =>
    seating.run(async () => {
      const shown = quiz.dealt ? [quiz.dealt.board] : [];
      const { boards, opponents } = await deal(DEALS_AT_THE_TABLE - shown.length, role, number + 1);
      const back = { address: `practice=${id}`, label: "Back to practice" };
      await startTable(app, {
        title: name,
        boards: [...shown, ...boards].map((board, at) =>
          followsBoards() ? { ...board, number: String(number + 1 - shown.length + at) } : board,
        ),
        ours: card,
        theirs: opponents ?? card,
        back,
      });
    });

  const choose = (/** @type {Role} */ value) => {
    role = value;
    preferences.set("practice.role", role);
    next();
  };
  next();
  return () => html`<div class="row page-head">
      <h2>${words(name || "Practice")}</h2>
      ${tally.badge(name)}
    </div>
    ${opponents ? html`<p class="muted">Your card does not play what this defends against, so the opponents play another.</p>` : nothing}
    ${quiz.template(html`<button class="button primary" @click=${next}>Next deal</button>`)}
    <div class="stack" ?hidden=${!name}>
      ${hasAnAnswer ? choices("Your part", ROLES, role, choose) : nothing}
      ${numberingTick(next)}
      <div class="row">
        <button class="button" ?disabled=${seating.busy} @click=${play}>Play at the table</button>
        <button class="button" @click=${next}>Another deal</button>
      </div>
      ${seating.template("Dealing…", () => nothing)} ${tally.removed()}
    </div>`;
}

// The card's conventions, and practice at one of them.

import { html, nothing } from "lit";
import { choices } from "../app/parts.js";
import { preferences } from "../app/preferences.js";
import { offerUndo, removedPanel } from "../app/removed.js";
import { Task } from "../app/task.js";
import { fresh } from "../store/kinds.js";
import { words } from "../table/pieces.js";
import { startTable } from "../table/start.js";
import { newSeed, ROLES, typed } from "./parts.js";
import { Quiz } from "./quiz.js";
import { tallyOf } from "./tally.js";

/** @typedef {import("./store.js").Role} Role */
/** @typedef {import("./parts.js").Context} Context */

const DEALS_AT_THE_TABLE = 8;

/** @param {Context} context @returns {import("./parts.js").Page} */
export function conventionList({ app, card, cardKey, draw }) {
  /** @type {Task<Py.Catalogue>} */
  const listing = new Task(draw);
  listing.run(() => app.python.call("practice.topics", { card }));
  let sought = "";
  const seek = (/** @type {Event} */ event) => {
    sought = typed(event).trim().toLowerCase();
    draw();
  };

  /** @param {NonNullable<typeof listing.value>} value */
  function list({ topics }) {
    const found = topics.filter(({ name }) => name.toLowerCase().includes(sought));
    const item = (/** @type {Py.PracticeTopic} */ { id, name, own }) =>
      html`<li>
        <a class="practice-item" href="#practice=${id}">
          <b>${words(name)}</b>
          <span class="muted small">${[own && "Your own agreement", tallyOf(app, cardKey, id).words].filter(Boolean).join(". ")}</span>
        </a>
      </li>`;
    return html`<label class="field practice-narrow"><span>Find a convention</span><input type="search" @input=${seek} /></label>
      ${found.length ? html`<ul class="plain-list practice-list">${found.map(item)}</ul>` : html`<p>This card has no convention of that name.</p>`}`;
  }
  return () => html`<p>Choose a convention, and bid deals on which it comes up, with a partner who knows your card.</p>
    ${listing.template("Reading the card…", list)}`;
}

/** @param {Context} context @param {string} id @returns {import("./parts.js").Page} */
export function conventionPractice(context, id) {
  const { app, card, cardKey, cardName, draw } = context;
  const { tallies, bin } = app.store;
  let role = ROLES.find(({ value }) => value === preferences.get("practice.role"))?.value ?? "start";
  let name = "";
  let opponents = "";
  /** This visit's own tally, which no other tab adds to. */
  let tallyId = "";
  const seating = new Task(draw);
  const quiz = new Quiz(context, (right) => {
    const tally = tallies.held(tallyId) ?? fresh({ card: cardKey, topic: id, deals: 0, right: 0 });
    tallyId = tally.id;
    tallies.replace({ ...tally, deals: tally.deals + 1, right: tally.right + Number(right) });
  });
  const reset = () => {
    const { ids, words } = tallyOf(app, cardKey, id);
    offerUndo(app, bin.remove(tallies, ids, `${name} with ${cardName}: ${words}`), "The score is reset.");
  };
  const isOurs = (/** @type {import("../store/bin.js").Removal} */ { kind, changes }) =>
    kind === "tallies" &&
    changes.some(({ before }) => before?.topic === id && [cardKey, ""].includes(before.card));

  /** @param {number} count @param {Role} role */
  const deal = (count, role) =>
    app.python.call("practice.deals", { card, topic: id, role, count, seed: String(newSeed()) });

  const next = () =>
    quiz.begin(async () => {
      const dealt = await deal(1, role === "both" ? ROLES[newSeed() % 2].value : role);
      name = dealt.name;
      opponents = dealt.opponents ?? "";
      return { board: dealt.boards[0], cards: { ours: card, theirs: dealt.opponents } };
    });

  /** The deal on show comes first. */
  const play = () =>
    seating.run(async () => {
      const shown = quiz.dealt ? [quiz.dealt.board] : [];
      const { boards, opponents } = await deal(DEALS_AT_THE_TABLE - shown.length, role);
      const back = { address: `practice=${id}`, label: "Back to practice" };
      await startTable(app, {
        title: name,
        boards: [...shown, ...boards],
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
      <h2>${words(name || "Convention")}</h2>
      <p class="row practice-tally ${tallyOf(app, cardKey, id).words ? "" : "none"}">
        <span class="badge">${tallyOf(app, cardKey, id).words}</span>
        <button class="button quiet" @click=${reset}>Reset</button>
      </p>
    </div>
    ${opponents ? html`<p class="muted">Your card does not play what this defends against, so the opponents play another.</p>` : nothing}
    ${quiz.template(html`<button class="button primary" @click=${next}>Next deal</button>`)}
    <div class="stack" ?hidden=${!name}>
      ${choices("Your part in the convention", ROLES, role, choose)}
      <div class="row">
        <button class="button" ?disabled=${seating.busy} @click=${play}>Play at the table</button>
        <button class="button" @click=${next}>Another deal</button>
      </div>
      ${seating.template("Dealing…", () => nothing)} ${removedPanel(app, { only: isOurs })}
    </div>`;
}

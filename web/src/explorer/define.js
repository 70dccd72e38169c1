// The form that defines one call, as a line of the notes.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { withoutRaw } from "../app/content.js";
import { openDialog } from "../app/dialog.js";
import { messageOf } from "../app/notices.js";
import { choices, failure, tickBox } from "../app/parts.js";
import { Task } from "../app/task.js";
import { textBox } from "../editor/boxes.js";
import { choose } from "../meaning/choosing.js";
import { lineAddress } from "../notes/address.js";
import { changeNotes } from "../notes/changing.js";
import { words } from "../table/pieces.js";
import { handBoxes } from "./boxes.js";
import { change, editFor } from "./card.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {{auction: string, call: string}} Place */

const CHECK_AFTER_MS = 350;
const OPENING_PASSES = /^(P( |$))+/;
/** What the form does to a call's meanings, when it does not change one of them. */
const BESIDE = "beside";
const INSTEAD = "instead";

/** @param {Place} place @returns {Py.LineForm} */
function blankRule({ auction, call }) {
  const boxes = { hcp: null, lengths: {}, balanced: null, forcing: false, alert: false, exact: false };
  return { auction, call, text: "", ...boxes };
}

/** @param {Py.LineForm} rule */
function hasBoxes({ hcp, lengths, balanced }) {
  return Boolean(hcp) || Object.keys(lengths).length > 0 || balanced !== null;
}

/** An own call's ID ends in its calls. @param {string} id @returns {Place} */
export function placeOf(id) {
  const calls = id
    .slice(id.lastIndexOf("/") + 1)
    .toUpperCase()
    .split("-");
  return { auction: calls.slice(0, -1).join(" "), call: calls[calls.length - 1] };
}

/** Removes all of a call's meanings, or `only` one. @param {App} app @param {string} cardId @param {{id: string, sequence: string}} own @param {number} [only] */
export async function removeOwn(app, cardId, { id, sequence }, only) {
  try {
    const values = await editFor(app, cardId, (card) => app.python.call("own.remove", { card, id, only }));
    const done = only === undefined ? "has its usual meaning again" : "has one meaning fewer";
    if (values) await changeNotes(app, cardId, (card) => choose(card, values).card, `${sequence} ${done}.`);
  } catch (error) {
    app.notify(messageOf(error), { kind: "error" });
  }
}

/** @param {Py.CallMeaning[]} meanings @param {string} chosen @param {(chosen: string) => void} choose */
function meaningChoices(meanings, chosen, choose) {
  const options = meanings.map(({ form, boxes, when }, index) => ({
    value: String(index),
    label: `Change “${form.text}”`,
    about: [boxes, when].filter(Boolean).join("; "),
  }));
  options.push({ value: BESIDE, label: "Add another meaning", about: "The call then shows either" });
  if (meanings.length > 1) options.push({ value: INSTEAD, label: "Replace them all", about: "" });
  return choices("You have defined this call", options, chosen, choose);
}

/** @param {Py.Previewed} previewed */
function outcome({ row, reading, isExact, clashes }) {
  return html`${reading ? html`<p><b>${isExact ? "The robots go by:" : "The robots read:"}</b> ${words(reading)}</p>` : nothing}
    ${clashes.map((clash) => html`<p class="callout warning">${words(clash)}</p>`)}
    <p class="muted small">The line in your notes: <code>${row}</code></p>`;
}

/**
 * @param {App} app @param {string} cardId @param {Place} start
 * @param {Py.CallOption["noted"]} [noted] from the explorer's list of calls, whose auction may start with passes
 * @param {{text?: string, saved?: (place: Place) => unknown}} [options] words to start from, and who to tell
 */
export function openDefinition(app, cardId, start, noted, { text = "", saved } = {}) {
  const isNew = noted === null;
  let rule = { ...blankRule({ ...start, auction: noted ?? start.auction }), text };
  const passes = noted === undefined ? undefined : OPENING_PASSES.exec(start.auction)?.[0];
  /** The number of the meaning that is being changed, or else BESIDE or INSTEAD. */
  let chosen = BESIDE;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let refusal = "";
  /** @type {Task<Py.RuleDraft>} */
  const draft = new Task(() => dialog.draw());
  /** @type {Task<Py.Previewed | undefined>} */
  const check = new Task(() => dialog.draw());

  const meanings = () => draft.value?.meanings ?? [];
  const card = async () => {
    const stored = await app.cards.get(cardId);
    if (!stored) throw new Error("This card has been deleted.");
    return withoutRaw(stored);
  };
  const request = async () => {
    const replacing = [...meanings().keys()].filter((index) => [INSTEAD, String(index)].includes(chosen));
    return { card: await card(), rule, replacing };
  };
  const review = () =>
    check.run(async () => (rule.text.trim() ? app.python.call("own.preview", await request()) : undefined), {
      keep: true,
    });
  const look = () => {
    const { auction, call } = rule;
    return draft.run(async () => app.python.call("own.draft", { card: await card(), auction, call }), {
      keep: true,
    });
  };
  const set = (/** @type {Partial<Py.LineForm>} */ changes) => {
    Object.assign(rule, changes);
    refusal = "";
    clearTimeout(timer);
    timer = setTimeout(review, CHECK_AFTER_MS);
    dialog.draw();
  };
  const pick = (/** @type {string} */ choice) => {
    chosen = choice;
    rule = structuredClone(meanings()[Number(choice)]?.form) ?? { ...blankRule(rule), alert: rule.alert };
    set({});
  };
  const setAnySeat = async (/** @type {boolean} */ any) => {
    chosen = BESIDE;
    set({ auction: any ? start.auction.replace(OPENING_PASSES, "") : start.auction });
    await look();
  };

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    try {
      const defined = await app.python.call("own.define", await request());
      await change(app, cardId, defined.values);
      dialog.close();
      app.notify(`Saved on the card. ${defined.words}`, { topic: "own" });
      saved?.({ auction: rule.auction, call: rule.call });
    } catch (error) {
      refusal = messageOf(error);
      dialog.draw();
    }
  }

  /** What else can be done with the meaning that is being changed. @param {Py.RuleDraft} drafted @param {() => void} close */
  function lineActions(drafted, close) {
    const meaning = drafted.meanings[Number(chosen)];
    const remove = () => {
      close();
      removeOwn(app, cardId, drafted, drafted.meanings.length > 1 ? Number(chosen) : undefined);
    };
    if (!meaning) return nothing;
    return html`<div class="row">
      ${meaning.removable ? html`<button class="button danger" type="button" @click=${remove}>Remove</button>` : nothing}
      ${meaning.place ? html`<a href=${lineAddress(meaning.place)} @click=${close}>See it in the notes</a>` : nothing}
    </div>`;
  }

  /** @param {Py.RuleDraft} drafted @param {() => void} close */
  const form = (drafted, close) =>
    html`<form class="stack explore-form" autocomplete="off" novalidate @submit=${save}>
      <h3>${words(drafted.sequence)}</h3>
      ${drafted.meanings.length ? meaningChoices(drafted.meanings, chosen, pick) : nothing}
      <p class="callout">${drafted.displaces ? html`<b>This replaces:</b> ${words(drafted.displaces)}` : "This call has no other meaning on the card."}</p>
      ${keyed(
        chosen,
        html`<label class="field">
            <span>What it means, in words</span>
            ${textBox({ path: "meaning", label: "What it means, in words", text: rule.text, onInput: (text) => set({ text }) })}
          </label>
          <div class="stack explore-reading" role="status">
            ${check.error && !refusal ? html`<p class="callout warning">${words(check.error)}</p>` : nothing}
            ${check.value && !check.error ? outcome(check.value) : nothing}
            ${check.value || check.error ? nothing : html`<p class="muted small">Such as “5–10 points, six hearts or six spades”.</p>`}
          </div>
          ${handBoxes(rule, set)}`,
      )}
      <div class="row">
        ${tickBox("Alert it", rule.alert, (alert) => set({ alert }))}
        ${passes ? tickBox("In any seat, with or without passes first", rule.auction !== start.auction, setAnySeat) : nothing}
        ${hasBoxes(rule) ? tickBox("Bid it by the boxes alone; my words only explain it", rule.exact, (exact) => set({ exact })) : nothing}
      </div>
      ${lineActions(drafted, close)}
      <div class="stack dialog-foot">
        ${refusal ? failure(refusal) : nothing}
        <div class="row">
          <button class="button primary">Save on the card</button>
          <button class="button" type="button" @click=${close}>Cancel</button>
        </div>
      </div>
    </form>`;

  const dialog = openDialog(isNew ? "An agreement of your own" : "Change your agreement", ({ close }) =>
    draft.template("Looking up this call…", (drafted) => form(drafted, close)),
  );
  dialog.closed.then(() => clearTimeout(timer));
  // Before partner has had a turn, an opponent's pass seldom changes what a call means.
  if (isNew && passes?.trim() === "P") setAnySeat(true);
  else look().then(() => (meanings().length ? pick("0") : text && review()));
}

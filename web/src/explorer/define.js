// The form that defines one call.
import { html, nothing } from "lit";
import { contentOf } from "../app/content.js";
import { openDialog } from "../app/dialog.js";
import { messageOf } from "../app/notices.js";
import { failure, tickBox } from "../app/parts.js";
import { Task } from "../app/task.js";
import { pip, SUIT_NAMES } from "../bridge/names.js";
import { textBox } from "../editor/boxes.js";
import { words } from "../table/pieces.js";
import { change } from "./card.js";
import { menu } from "./menu.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {Py.RuleJson["lengths"][string]} Range */

const CHECK_AFTER_MS = 350;
const OPENING_PASSES = /^(P( |$))+/;

/** @param {string} auction @param {string} call @returns {Py.RuleJson} */
export function blankRule(auction, call) {
  return { auction, call, text: "", hcp: null, lengths: {}, balanced: null, forcing: false, alert: false };
}

/** @param {unknown} shown @param {string} name @param {Range | null} range @param {number} most @param {(range: Range | null) => void} set */
function rangeBoxes(shown, name, range, most, set) {
  const ends = [range?.[0] || null, range?.[1] === most ? null : (range?.[1] ?? null)];
  const box = (/** @type {number} */ end, /** @type {string} */ label) => {
    const typed = (/** @type {Event} */ { target }) => {
      const { value } = /** @type {HTMLInputElement} */ (target);
      ends[end] = value === "" ? null : Number(value);
      set(ends.every((each) => each === null) ? null : ends);
    };
    // The attribute, not the property, so that drawing never rewrites what is being typed.
    return html`<input type="number" inputmode="numeric" min="0" max=${most} placeholder="any" aria-label="${name}, ${label}" value=${ends[end] ?? ""} @input=${typed} />`;
  };
  return html`<div class="explore-range"><span>${shown}</span>${box(0, "at least")}<span>to</span>${box(1, "at most")}</div>`;
}

/** @param {App} app @param {string} cardId @param {Py.OwnCall} own */
export async function removeOwn(app, cardId, { id, sequence }) {
  try {
    const card = await app.cards.get(cardId);
    if (!card) return;
    await change(app, cardId, await app.python.call("own.remove", { card: contentOf(card), id }));
    const undo = {
      label: "Undo",
      run: () => change(app, cardId, { other_agreements: card.card_data.other_agreements }),
    };
    app.notify(`${sequence} has its usual meaning again.`, { topic: "own", actions: [undo] });
  } catch (error) {
    app.notify(messageOf(error), { kind: "error" });
  }
}

/** @param {App} app @param {string} cardId @param {Py.RuleJson | Py.OwnCall} start */
export function openDefinition(app, cardId, start) {
  const rule = structuredClone(start);
  const passes = "id" in start ? undefined : OPENING_PASSES.exec(start.auction)?.[0];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let refusal = "";
  /** @type {Task<Py.RuleDraft>} */
  const draft = new Task(() => dialog.draw());
  /** @type {Task<Py.Defined>} */
  const check = new Task(() => dialog.draw());

  const stored = async () => {
    const card = await app.cards.get(cardId);
    if (!card) throw new Error("This card has been deleted.");
    return contentOf(card);
  };
  const define = async () => app.python.call("own.define", { card: await stored(), rule });
  const look = () => {
    const { auction, call } = rule;
    draft.run(async () => app.python.call("own.draft", { card: await stored(), auction, call }), {
      keep: true,
    });
  };
  const review = () => rule.text.trim() && check.run(define, { keep: true });
  const set = (/** @type {Partial<Py.RuleJson>} */ changes) => {
    Object.assign(rule, changes);
    refusal = "";
    clearTimeout(timer);
    timer = setTimeout(review, CHECK_AFTER_MS);
    dialog.draw();
  };
  const setLength = (/** @type {string} */ suit, /** @type {Range | null} */ range) => {
    const { [suit]: _, ...others } = rule.lengths;
    set({ lengths: range ? { ...others, [suit]: range } : others });
  };
  const setAnySeat = (/** @type {boolean} */ any) => {
    set({ auction: any ? start.auction.replace(OPENING_PASSES, "") : start.auction });
    look();
  };

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    try {
      const defined = await define();
      await change(app, cardId, defined.values);
      dialog.close();
      app.notify(`Saved on the card. ${defined.words}`, { topic: "own" });
    } catch (error) {
      refusal = messageOf(error);
      dialog.draw();
    }
  }

  const outcome = () =>
    check.error
      ? html`<p class="callout warning">${words(check.error)}</p>`
      : check.value &&
        html`<p class="muted small">The card will say: ${words(check.value.words)}</p>
          ${check.value.clashes.map((clash) => html`<p class="callout warning">${words(clash)}</p>`)}`;

  const dialog = openDialog(
    "id" in start ? "Change your agreement" : "An agreement of your own",
    ({ close }) => html`<form class="stack explore-form" autocomplete="off" novalidate @submit=${save}>
      ${draft.template(
        "Looking up this call…",
        ({ sequence, displaces }) => html`<h3>${words(sequence)}</h3>
          <p class="callout">${displaces ? html`<b>This replaces:</b> ${words(displaces)}` : "This call has no other meaning on the card."}</p>`,
      )}
      <label class="field">
        <span>What it means, in words</span>
        ${textBox({ path: "meaning", label: "What it means, in words", text: rule.text, onInput: (text) => set({ text }) })}
      </label>
      <fieldset>
        <legend>The hand that it shows</legend>
        <div class="explore-ranges">
          ${rangeBoxes("Points (HCP)", "Points", rule.hcp, 40, (hcp) => set({ hcp }))}
          ${Object.entries(SUIT_NAMES).map(([suit, name]) =>
            rangeBoxes(html`${pip(suit)} ${name}`, name, rule.lengths[suit], 13, (range) =>
              setLength(suit, range),
            ),
          )}
        </div>
      </fieldset>
      <div class="explore-menus">
        ${menu(
          "Shape",
          rule.balanced,
          [
            [null, "Any shape"],
            [true, "Balanced"],
            [false, "Not balanced"],
          ],
          (balanced) => set({ balanced }),
        )}
        ${menu(
          "Forcing",
          rule.forcing,
          [
            [false, "Not forcing"],
            [true, "For one round"],
            ["game", "To game"],
          ],
          (forcing) => set({ forcing }),
        )}
      </div>
      <div class="row">
        ${tickBox("Alert it", rule.alert, (alert) => set({ alert }))}
        ${passes ? tickBox("In any seat, with or without passes first", rule.auction !== start.auction, setAnySeat) : nothing}
      </div>
      <div class="stack" role="status">${refusal ? nothing : outcome()}</div>
      ${refusal ? failure(refusal) : nothing}
      <div class="row">
        <button class="button primary">Save on the card</button>
        <button class="button" type="button" @click=${close}>Cancel</button>
      </div>
    </form>`,
  );
  dialog.closed.then(() => clearTimeout(timer));
  // Before partner has had a turn, an opponent's pass seldom changes what a call means.
  if (passes?.trim() === "P") setAnySeat(true);
  else look();
  review();
}

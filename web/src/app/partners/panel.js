// The offer, at the head of partner's copy and of her own card.
import { html, nothing, render } from "lit";
import { titleOf } from "../content.js";
import { labelsFor, sourceOf } from "../labels.js";
import { messageOf } from "../notices.js";
import { counted } from "../parts.js";
import { tabMemory } from "../preferences.js";
import { offersAmong } from "./offers.js";
import { changesIn, isAsked, mergeOf, takeIn } from "./update.js";

/** @typedef {import("../shell.js").App} App */
/** @typedef {import("./offers.js").Pair} Pair */

const TOUCHES = ["pointerdown", "keydown", "input", "wheel"];

/** @param {Pair} pair */
function whatChanged({ theirs: { offer } }) {
  const { changes = 0, unknown = 0 } = offer ?? {};
  const unsure = `${counted(unknown, changes ? "other difference" : "difference")} to settle`;
  if (!changes) return unknown ? `with ${unsure}` : "with nothing new";
  return `with ${counted(changes, "change")}${unknown ? `, and ${unsure}` : ""}`;
}

/** @param {App} app @param {Pair} pair */
function compare(app, { mine, theirs }) {
  tabMemory.set("compared", [mine.id, theirs.id]);
  app.navigate("compare");
}

/** @param {App} app @param {Pair} pair */
async function update(app, pair) {
  if ((await changesIn(app, pair)).some(isAsked)) compare(app, pair);
  else await takeIn(app, pair, await mergeOf(app, pair, {}));
}

/** @param {App} app @param {Pair} pair */
function keepBoth({ cards, notify }, { theirs }) {
  cards.patch(theirs.id, [{ keys: ["offer"] }]);
  const undo = () => cards.patch(theirs.id, [{ keys: ["offer"], value: theirs.offer }]);
  notify("Both are among your cards.", { topic: "arrival", actions: [{ label: "Undo", run: undo }] });
}

/**
 * An offer that comes once she has begun on the card would push the form down under her finger, so a notice tells of
 * it instead.
 * @param {HTMLElement} element
 * @param {App} app
 * @param {string} id the open card's
 * @returns {() => void} cleans up
 */
export function mountOffer(element, app, id) {
  const mounted = new AbortController();
  let begun = false;
  let shown = false;
  let busy = false;
  /** @type {(() => void) | undefined} */
  let dismissNotice;
  for (const type of TOUCHES)
    addEventListener(type, () => (begun = true), { capture: true, passive: true, signal: mounted.signal });

  async function reveal() {
    shown = true;
    await draw();
    scrollTo(0, 0);
    element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Pair} pair */
  async function updateMine(pair) {
    if (busy) return;
    busy = true;
    draw();
    await update(app, pair).catch((error) => app.notify(messageOf(error), { kind: "error" }));
    busy = false;
    draw();
  }

  /** @param {Pair} pair @param {string} label of her card */
  function template(pair, label) {
    const words =
      pair.theirs.id === id
        ? html`This is a version of your card <b>${label}</b>, ${whatChanged(pair)}.`
        : html`A version of this card has come ${sourceOf(pair.theirs)}, ${whatChanged(pair)}.`;
    return html`<div class="callout stack" role="status" aria-busy=${busy}>
      <p>${words} What you have changed yourself is kept.</p>
      <div class="row">
        <button class="button primary" @click=${() => compare(app, pair)}>See the changes</button>
        <button class="button" aria-disabled=${busy} @click=${() => updateMine(pair)}>Update mine</button>
        <button class="button" ?disabled=${busy} @click=${() => keepBoth(app, pair)}>Keep both</button>
      </div>
    </div>`;
  }

  async function draw() {
    const all = await app.cards.all();
    if (mounted.signal.aborted) return;
    const offers = offersAmong(all);
    const pair = offers.find(({ theirs }) => theirs.id === id) ?? offers.find(({ mine }) => mine.id === id);
    shown = Boolean(pair) && (shown || !(begun || scrollY > 0));
    element.hidden = !shown;
    if (pair && !shown) {
      const text = `There is another version of “${titleOf(pair.mine)}”, ${whatChanged(pair)}.`;
      dismissNotice ??= app.notify(text, { topic: "offer", actions: [{ label: "Show me", run: reveal }] });
      return;
    }
    dismissNotice?.();
    dismissNotice = undefined;
    const namesakes = all.filter(({ offer }) => !offer?.to);
    render(pair ? template(pair, labelsFor(namesakes)(pair.mine).label) : nothing, element);
  }

  element.hidden = true;
  const unsubscribe = app.cards.subscribe(draw);
  draw();
  return () => {
    mounted.abort();
    unsubscribe();
    dismissNotice?.();
  };
}

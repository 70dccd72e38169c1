// The table's smaller dialogs: claiming, saving and sharing, and the options.
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { openDialog } from "../app/dialog.js";
import { copyText } from "../app/files.js";
import { labelsFor } from "../app/labels.js";
import { tickBox } from "../app/parts.js";
import { chooser, Outcome, words } from "./pieces.js";
import { downloadDeals, saveDeal } from "./saved.js";
import { titled } from "./store.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** @param {Sitting} sitting */
export function openClaim(sitting) {
  const left = sitting.view?.play?.left ?? 0;
  const outcome = new Outcome();
  /** A claim for less than she can take, which waits for her word. @type {Py.ClaimVerdict | undefined} */
  let low;
  // A refusal or a warning tells her of the hidden cards. It is help unless she goes on with that claim.
  const helped = () => sitting.helped("claim");
  const dialog = openDialog("Claim", ({ draw, close }) => {
    const make = async (/** @type {number} */ tricks) => {
      await sitting.claim(tricks);
      low = undefined;
      close();
    };
    const claim = (/** @type {number} */ tricks) =>
      outcome.of(async () => {
        const verdict = await sitting.solve("table.weigh_claim", { tricks });
        if (!verdict.stands) {
          helped();
          throw new Error(verdict.warning);
        }
        if (verdict.warning) low = verdict;
        else await make(tricks);
      }, draw);
    if (low) {
      const { warning, tricks } = low;
      return html`<p class="callout warning" role="alert">${warning}</p>
        <div class="row">
          <button class="button primary" ${ref(takeFocus)} @click=${close}>Play on</button>
          <button class="button" @click=${() => outcome.of(() => make(tricks), draw)}>${tricks ? `Take ${tricks} and concede the rest` : "Concede them all"}</button>
        </div>
        ${outcome.template()}`;
    }
    const some = Array.from({ length: left - 1 }, (_, index) => left - 1 - index);
    return html`<p>How many of the remaining tricks are yours? Your claim stands if the best defence cannot beat it.</p>
      <div class="row">
        <button class="button primary" autofocus @click=${() => claim(left)}>${left === 1 ? "The last trick" : `All ${left}`}</button>
        ${some.map((tricks) => html`<button class="button" @click=${() => claim(tricks)}>${tricks}</button>`)}
        <button class="button" @click=${() => claim(0)}>None: concede</button>
      </div>
      ${outcome.template()}`;
  });
  dialog.closed.then(() => low && helped());
  return dialog;
}

/** @param {Element} [button] */
const takeFocus = (button) => queueMicrotask(() => button instanceof HTMLElement && button.focus());

/** Refuses while the hands of the deal on the table must stay hidden. @param {Sitting} sitting */
export function checkNotHidden({ match, view }) {
  if (match && view?.stage !== "over")
    throw new Error("A board of a match can be saved or shared once you have played it.");
  if (view?.isSealed)
    throw new Error("This deal was sent for you to play. Its other hands are hidden until you have.");
}

/** @param {Sitting} sitting @param {{board: Py.BoardJson}} [other] in place of the deal on the table */
export function openShare(sitting, other) {
  const { app } = sitting;
  if (!other) checkNotHidden(sitting);
  const { board } = other ?? sitting.game;
  const outcome = new Outcome();
  let name = (other ? board.title : sitting.view?.name) ?? "";
  let whole = true;
  let link = "";
  /** @type {Py.SharedDeal | undefined} */
  let shared;
  const address = (/** @type {string} */ hash) => `${location.origin}${location.pathname}#${hash}`;

  // Made ahead, since a browser lets the page copy only in direct answer to a tap.
  const prepare = () =>
    outcome.of(async () => {
      shared = await app.python.call("table.share", { board: titled({ board, name }), whole });
      link = address(shared.link);
    }, dialog.draw);
  const run = (/** @type {() => Promise<string | void>} */ work) => outcome.of(work, dialog.draw);
  const save = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(async () => {
      const about = await app.python.call("table.about", { board: titled({ board, name }) });
      const saved = await saveDeal(app, { ...about, name });
      if (!other) sitting.rename(name);
      return saved;
    });
  };
  const copy = (/** @type {string} */ text) =>
    run(async () => {
      link = text;
      return (await copyText(text))
        ? "The link is copied."
        : "This browser would not copy it. Select the link above and copy it yourself.";
    });
  const includeRecord = (/** @type {boolean} */ on) => {
    whole = on;
    prepare();
  };
  const rename = (/** @type {Event} */ event) => {
    name = /** @type {HTMLInputElement} */ (event.target).value;
    prepare();
  };

  const dialog = openDialog("Save or share this deal", () => {
    const ready = shared;
    return html`<form class="row share-save" @submit=${save}>
        <label class="field">
          <span>Name</span>
          <input autofocus maxlength="80" value=${name} @input=${rename} />
        </label>
        <button class="button primary">Save</button>
      </form>
      <h3>Share it</h3>
      ${tickBox("With the bidding and play so far", whole, includeRecord)}
      ${
        ready
          ? html`<input readonly aria-label="Link to this deal" .value=${link} @focus=${(/** @type {any} */ event) => event.target.select()} />
            <div class="row">
              <button class="button" @click=${() => copy(address(ready.link))}>Copy the link</button>
              ${ready.problem ? html`<button class="button" @click=${() => copy(address(ready.problem))}><span>Copy a “play this ${words(ready.contract)}” link</span></button>` : nothing}
              <button class="button" @click=${() => copy(ready.viewer)}>Copy a BBO hand-viewer link</button>
              <button class="button" @click=${() => run(() => downloadDeals(app, [ready.board], "pbn", name))}>Download as PBN</button>
              <button class="button" @click=${() => run(() => downloadDeals(app, [ready.board], "lin", name))}>Download as LIN</button>
            </div>
            ${ready.problem && ready.contract !== "ending" ? html`<p class="muted small">Whoever opens a “play this” link is declarer, and sees the defenders' hands only afterwards.</p>` : nothing}`
          : nothing
      }
      ${outcome.template()}`;
  });
  prepare();
  return dialog;
}

const SCORING = [
  ["rubber", "Rubber bridge"],
  ["matchpoints", "Matchpoints, against robot tables"],
  ["duplicate", "Duplicate, against par in IMPs"],
];
const LAWS = [
  ["current", "Today's Laws"],
  ["before-1987", "As before 1987"],
];
const HOLDS = [
  [1, "1 second"],
  [3, "3 seconds"],
  [6, "6 seconds"],
  [0, "Until I move on"],
];
const PACES = [
  [1.5, "Slow"],
  [0.7, "Steady"],
  [0, "At once"],
];

/** @param {Sitting} sitting */
export async function openOptions(sitting) {
  const { app } = sitting;
  /** @type {{id: string, name: string}[]} */
  const stock = await app.python.call("table.stock_cards", {});
  const stored = await app.cards.all();
  const labelOf = labelsFor(stored);
  const cards = [
    ...stored.map((card) => [`card:${card.id}`, `My card: ${labelOf(card).label}`]),
    ...stock.map(({ id, name }) => [`stock:${id}`, name]),
  ];
  const outcome = new Outcome();
  return openDialog("Options", ({ draw }) => {
    const { options } = sitting;
    const set = (/** @type {object} */ changes) => outcome.of(() => sitting.setOptions(changes), draw);
    const open = app.cards.current
      ? `The open card: ${labelOf(app.cards.current).label}`
      : "SAYC (no card is open)";
    return html`<div class="table-fields table-options">
        ${chooser("You and partner play", options.partner, [["", open], ...cards], (partner) => set({ partner }))}
        ${chooser("The opponents play", options.opponents, [["", "The same card as we do"], ...cards], (opponents) => set({ opponents }))}
        ${chooser("Scoring", options.scoring, SCORING, (scoring) => set({ scoring }))}
        ${options.scoring === "rubber" ? chooser("Rubber laws", options.laws, LAWS, (laws) => set({ laws })) : html`<span></span>`}
        ${chooser("A finished trick stays", options.hold, HOLDS, (hold) => set({ hold: Number(hold) }))}
        ${chooser("The robots' pace", options.pace, PACES, (pace) => set({ pace: Number(pace) }))}
        ${tickBox("A colour for each suit", options.fourColours, (fourColours) => set({ fourColours }))}
        ${tickBox("Tap a card twice to play it", options.confirmCards, (confirmCards) => set({ confirmCards }))}
      </div>
      ${outcome.template()}`;
  });
}

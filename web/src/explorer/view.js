// The bidding explorer: what each call means on the open card, and what it bids with a hand.
import { html, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { titleOf } from "../app/content.js";
import { icon } from "../app/icons.js";
import { labelsFor } from "../app/labels.js";
import { MENUS } from "../app/menus.js";
import { tickBox } from "../app/parts.js";
import { tabMemory } from "../app/preferences.js";
import { auctionTable } from "../bridge/auction.js";
import { biddingBox } from "../bridge/bidding-box.js";
import { handDiagram } from "../bridge/hand.js";
import { callName, callText, SEAT_NAMES, saidAs } from "../bridge/names.js";
import { ADDITIONS } from "../editor/additions.js";
import { lineAddress } from "../notes/address.js";
import { words } from "../table/pieces.js";
import { ROBOTS } from "./addition.js";
import { callList, meaningText } from "./calls.js";
import { alertRules, TO_CHANGE } from "./card.js";
import { openDefinition, placeOf, removeOwn } from "./define.js";
import { Exploring, FALLBACK } from "./exploring.js";
import { menu } from "./menu.js";
import { systemNotice } from "./readings.js";
import "./explorer.css";

/** @typedef {import("../app/shell.js").App} App */

/** @type {[string, string][]} */
const VULNERABLE = [
  ["None", "Neither side"],
  ["NS", "North–South"],
  ["EW", "East–West"],
  ["All", "Both sides"],
];

const named = (/** @type {string} */ call) => html`<b>${saidAs(callText(call), callName(call))}</b>`;

/** @param {App} app @param {Exploring} exploring */
function conditions(app, exploring) {
  const { dealer, vul, opponents } = exploring.state;
  const card = app.cards.current;
  const labelOf = labelsFor(exploring.library);
  const others = exploring.library.filter((other) => other.id !== card?.id);
  const cards = /** @type {[string, string][]} */ ([
    ["", "The same card"],
    ...others.map((other) => [`card:${other.id}`, labelOf(other).label]),
    ...MENUS.stock.map(({ id, name }) => [`stock:${id}`, name]),
  ]);
  const theirs = exploring.theirs ? opponents : "";
  return html`<details class="explore-conditions">
    <summary>
      ${SEAT_NAMES[dealer]} deals, ${VULNERABLE.find(([id]) => id === vul)?.[1].replace(/^(Neither|Both)/, (word) => word.toLowerCase())} vulnerable${theirs ? `, against ${cards.find(([id]) => id === theirs)?.[1]}` : ""}
    </summary>
    <div class="stack">
      <div class="explore-menus">
        ${menu("Dealer", dealer, Object.entries(SEAT_NAMES), (dealer) => exploring.set({ dealer }))}
        ${menu("Vulnerable", vul, VULNERABLE, (vul) => exploring.set({ vul }))}
      </div>
      ${menu("East–West play", theirs, cards, (opponents) => exploring.set({ opponents }))}
      ${card ? alertRules(app, card) : nothing}
    </div>
  </details>`;
}

/** @param {App} app @param {Exploring} exploring @param {Py.Explored} position @param {(call: string) => void} make */
function auctionPanel(app, exploring, position, make) {
  const { calls, dealer, vulnerable, turn, options } = position;
  const { quiet } = exploring.state;
  const latest = calls.length - (quiet && calls.length > 1 && calls.at(-1)?.call === "P" ? 2 : 1);
  const chosen = exploring.explained ?? latest;
  const made = calls[chosen];
  const again = () => exploring.set({ calls: exploring.state.calls.slice(0, chosen) });
  return html`<section class="panel stack explore-auction" aria-label="The auction">
    ${conditions(app, exploring)}
    ${auctionTable(calls, { dealer, vulnerable, open: Boolean(turn), chosen, onPick: (index) => exploring.explain(index) })}
    <p role="status" ?hidden=${!made}>
      ${made ? html`${SEAT_NAMES[made.seat]}'s ${named(made.call)}: ${meaningText(made)}` : nothing}
      ${exploring.explained === null ? nothing : html`<button class="link" @click=${again}>Choose another call here</button>`}
    </p>
    <div class="row">
      <button class="button" aria-disabled=${!calls.length} @click=${() => exploring.back()}>${icon("undo")} Back</button>
      <button class="button" aria-disabled=${!calls.length} @click=${() => exploring.set({ calls: [] })}>Start again</button>
      ${tickBox("East–West keep passing", quiet, (quiet) => exploring.set({ quiet }))}
    </div>
    ${
      turn
        ? biddingBox({
            legal: options.map(({ call }) => call),
            marked: options.filter(({ source }) => source === "own").map(({ call }) => call),
            onPick: make,
          })
        : nothing
    }
  </section>`;
}

/** @param {Exploring} exploring @param {string} turn @param {(call: string) => void} make */
function handForm(exploring, turn, make) {
  const { value: advice, error } = exploring.advice;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    exploring.advise();
  };
  const typed = (/** @type {Event} */ { target }) => {
    exploring.typeHand(/** @type {HTMLInputElement} */ (target).value);
    if (advice && !exploring.state.hands[turn].trim()) exploring.advise();
  };
  return html`<form class="stack explore-hand" @submit=${submit}>
    <div class="explore-typing">
      <label class="field">
        <span>Try a hand for ${SEAT_NAMES[turn]} <span class="muted small">(spades first)</span></span>
        <input autocomplete="off" autocapitalize="characters" spellcheck="false" placeholder="AKxx QJx Kxx Axx" aria-invalid=${Boolean(error)}
          .value=${live(exploring.state.hands[turn] ?? "")} @input=${typed} />
      </label>
      <button class="button">Bid it</button>
    </div>
    <div role="status">
      ${error ? html`<p class="callout error">${words(error)}</p>` : nothing}
      ${
        advice
          ? html`<div class="callout explore-advice">
            <div>${handDiagram(advice.cards, { label: `${SEAT_NAMES[turn]}'s hand` })}<p class="muted small">${advice.points} HCP</p></div>
            <div class="stack">
              <p>${named(advice.call)}: ${meaningText(advice)}</p>
              <p>${words(advice.why)}</p>
              <p><button type="button" class="button" @click=${() => make(advice.call)}>Make this call</button></p>
            </div>
          </div>`
          : nothing
      }
    </div>
  </form>`;
}

/** @param {App} app @param {Exploring} exploring @param {Py.Explored} position @param {(call: string) => void} make */
function callsPanel(app, exploring, { turn, contract, options }, make) {
  const card = app.cards.current;
  const ours = card && turn && ("NS".includes(turn) || !exploring.theirs);
  const define = (/** @type {Py.CallOption} */ { call, noted }) => {
    if (card && !exploring.position.busy)
      openDefinition(app, card.id, { auction: exploring.state.calls.join(" "), call }, noted);
  };
  return html`<section class="panel stack" aria-labelledby="explore-turn" aria-busy=${exploring.position.busy}>
    <h2 id="explore-turn" tabindex="-1">${turn ? `${SEAT_NAMES[turn]} to call` : "The auction is over"}</h2>
    ${
      turn
        ? html`${handForm(exploring, turn, make)}
          <div>${callList(options, { make, define: ours ? define : undefined, advice: exploring.advice.value })}</div>`
        : html`<p>${contract ? words(`The contract is ${contract}.`) : "The deal is passed out."}</p>`
    }
  </section>`;
}

/** @param {App} app @param {string} cardId @param {Exploring} exploring @param {(own: Py.ListedCall) => void} show */
function ownPanel(app, cardId, exploring, show) {
  const { calls, total } = exploring.own.value ?? { calls: [], total: 0 };
  const item = (/** @type {(typeof calls)[0]} */ own) => {
    const which = html`<span class="visually-hidden">${words(own.sequence)}</span>`;
    return html`<li class="stack">
      <div>
        <p>${words(own.words)}</p>
        ${own.displaces ? html`<p class="muted small">Replaces: ${words(own.displaces)}</p>` : nothing}
      </div>
      ${own.clashes.map((clash) => html`<p class="callout warning">${words(clash)}</p>`)}
      <div class="row">
        <button class="button" @click=${() => show(own)}>Show ${which}</button>
        <button class="button" @click=${() => openDefinition(app, cardId, own)}>Change ${which}</button>
        <button class="button danger" @click=${() => removeOwn(app, cardId, own)}>Remove ${which}</button>
        ${ADDITIONS.map((each) => (each === ROBOTS ? nothing : each.besideConvention?.({ id: own.id, name: own.words, own: true }, app)))}
        ${own.place ? html`<a href=${lineAddress(own.place)}>See ${which} in the notes</a>` : nothing}
      </div>
    </li>`;
  };
  return html`<section class="panel stack" aria-labelledby="explore-own">
    <h2 id="explore-own">Agreements of your own</h2>
    <p class="muted">
      Tap through to any call and choose ${icon("edit")} Define to give it your own meaning. The robots then bid it and answer it,
      and it prints and travels with the card. Each becomes a line of <a href="#notes">your notes</a>.
    </p>
    ${calls.length ? html`<ul class="plain-list explore-own">${calls.map(item)}</ul>` : nothing}
    ${total > calls.length ? html`<p><button class="button" @click=${() => exploring.listMore()}>Show more</button> <span class="muted">${calls.length} of ${total}</span></p>` : nothing}
  </section>`;
}

/** @param {HTMLElement} element @param {App} app */
export async function mount(element, app) {
  await app.cards.ready;
  const exploring = new Exploring(app, draw);

  /** The list is long, so the next turn starts from its top. @param {Promise<void> | undefined} moved */
  async function follow(moved) {
    const inList = document.activeElement?.closest(".explore-main");
    await moved;
    if (inList) element.querySelector(/** @type {"h2"} */ ("#explore-turn"))?.focus({ preventScroll: true });
    const top = element.querySelector(".explore-columns");
    if (top && top.getBoundingClientRect().top < 0) top.scrollIntoView();
  }
  const make = (/** @type {string} */ call) => follow(exploring.make(call));

  function draw() {
    const card = app.cards.current;
    const { position, report } = exploring;
    const columns = (/** @type {Py.Explored} */ shown) =>
      html`<div class="explore-columns">
        ${auctionPanel(app, exploring, shown, make)}
        <div class="stack explore-main">
          ${callsPanel(app, exploring, shown, make)}
          ${card ? ownPanel(app, card.id, exploring, (rule) => follow(exploring.goTo(rule))) : nothing}
        </div>
      </div>`;
    render(
      html`<div class="page stack explore">
        <div>
          <h1>Bidding explorer</h1>
          <p class="muted">
            ${
              card
                ? html`What each call means on <a href="#">${words(titleOf(card))}</a>.`
                : html`No card is open, so this is ${FALLBACK.name}. <a href="#">Start a card</a> to explore and change your own.`
            }
          </p>
        </div>
        ${card && report.value ? systemNotice(app, card, report.value) : nothing}
        ${position.template("The robots are reading the card…", columns)}
        ${position.error ? html`<p><button class="button" @click=${() => exploring.set({ calls: [], opponents: "" })}>Start again</button></p>` : nothing}
      </div>`,
      element,
    );
  }

  let card = app.cards.current;
  let mounted = true;
  const wanted = tabMemory.get(TO_CHANGE);
  tabMemory.set(TO_CHANGE, null);
  draw();
  exploring.load().then(() => {
    if (!wanted || !card || !mounted) return;
    exploring.goTo(placeOf(wanted));
    openDefinition(app, card.id, placeOf(wanted));
  });
  const unsubscribe = app.cards.subscribe(() => {
    if (card === app.cards.current) return;
    card = app.cards.current;
    exploring.load();
  });
  return () => {
    mounted = false;
    unsubscribe();
  };
}

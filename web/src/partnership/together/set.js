// One set: whose turn it is, the cover that hides each hand, and the way from there to the results.
import { html, nothing } from "lit";
import { cardOptions } from "../../app/card-options.js";
import { menu } from "../../app/fields.js";
import { icon } from "../../app/icons.js";
import { counted } from "../../app/parts.js";
import { preferences } from "../../app/preferences.js";
import { whyNotSaved } from "../../app/safekeeping.js";
import { Task } from "../../app/task.js";
import { auctionTable } from "../../bridge/auction.js";
import { words } from "../../table/pieces.js";
import { nameField } from "./home.js";
import { BOTH, callerHere, heldSet, isOver, moveOn, nameAndSeat, PAIR, partnerOf } from "./kept.js";
import { Results } from "./results.js";
import { linkPanel, openSheets } from "./sending.js";
import { Turn } from "./turn.js";

/** @typedef {import("./kept.js").KeptSet} KeptSet */

/** @param {import("./kept.js").Context} context @param {string} id @param {string[]} news @returns {import("./view.js").Page} */
export function setPage(context, id, news) {
  const { app, draw, element } = context;
  const { python, store } = app;
  /** Only while this is set is a hand on the screen. It is never stored, so every visit starts covered. @type {Turn | undefined} */
  let turn;
  /** @type {Results | undefined} */
  let results;
  let looksEarly = false;
  const working = new Task(draw);
  /** @type {Task<import("../../app/card-options.js").CardOption[]>} */
  const options = new Task(draw);
  const north = { name: "", card: "" };
  const link = linkPanel(context, id);

  /** The button that was pressed has gone, so the focus goes to what took its place. */
  const show = () => {
    draw();
    /** @type {HTMLElement | null} */ (element.querySelector(".together-stage"))?.focus();
  };
  const cover = () => {
    turn = undefined;
    show();
  };
  /** @param {string} seat */
  const uncover = (seat) => {
    news = [];
    turn = new Turn(context, id, seat, cover);
    show();
  };
  const sitAs = (/** @type {string} */ seat) => () => {
    store.biddings.change(id, { seat, owes: heldSet(app, id).owes || seat === heldSet(app, id).sender });
    cover();
  };

  /** @param {KeptSet} kept */
  function whoAreYou({ about, sender }) {
    const [from, to] = [sender, partnerOf(sender)].map((seat) => nameAndSeat(about, seat));
    const next = PAIR.filter((seat) => about.partners[seat].turns).map((seat) => nameAndSeat(about, seat));
    return html`<div class="together-cover stack">
      <h3>${from} has sent ${counted(about.boards, "board")} for the two of you to bid</h3>
      <p>
        ${isOver(about) ? "They have all been bid." : `Each of you sees one hand. ${next.join(" and ")} ${next.length > 1 ? "are" : "is"} to call.`}
        There is nothing to install, and no account.
      </p>
      <div class="row">
        <button class="button primary" @click=${sitAs(partnerOf(sender))}>I am ${to}</button>
        <button class="button" @click=${sitAs(sender)}>I am ${from}, and I sent it</button>
      </div>
    </div>`;
  }

  /** @param {KeptSet} kept */
  function joining({ about, seat }) {
    if (!options.value && !options.busy && !options.error)
      queueMicrotask(() => options.busy || options.run(() => cardOptions(app)));
    const south = about.partners.S;
    const join = (/** @type {Event} */ event) => {
      event.preventDefault();
      const { name } = north;
      const card = options.value?.find(({ value }) => value === north.card)?.card ?? null;
      const { cards } = heldSet(app, id);
      const own = { cards: { ...cards, N: north.card || (seat === BOTH && cards.S) || "" } };
      if (seat !== BOTH) preferences.set("together.name", name);
      working.run(async () => {
        await moveOn(app, id, (state) => python.call("together.join", { state, name, card }), own);
        uncover("N");
      });
    };
    const cardMenu = (/** @type {{value: string, label: string}[]} */ all) =>
      menu(
        "Your card",
        [{ value: "", label: `The same as ${south.name} (${south.card})` }, ...all],
        north.card,
        (card) => {
          north.card = card;
        },
      );
    return html`<form class="panel stack" @submit=${join}>
      <h3>${seat === BOTH ? "Pass the device to North" : "You sit North"}</h3>
      <p>North, say which convention card you play. If it is not ${south.name}'s, you will see at the end where the two differ.</p>
      <div class="practice-fields">${nameField("Your name", north)} ${options.template("Finding your cards…", cardMenu)}</div>
      <p><button class="button primary" ?disabled=${working.busy}>I am North: show my hand</button></p>
    </form>`;
  }

  /** @param {KeptSet} kept @param {string} caller */
  function covered({ about, seat }, caller) {
    const { name, turns } = about.partners[caller];
    return html`<div class="together-cover stack">
      <h3>${seat === BOTH ? `Pass the device to ${nameAndSeat(about, caller)}` : `It is your turn, ${nameAndSeat(about, caller)}`}</h3>
      <p>${name} is to call on ${counted(turns, "board")}.</p>
      <p><button class="button primary" @click=${() => uncover(caller)}>I am ${name}: show my hand</button></p>
    </div>`;
  }

  /** @param {KeptSet} kept */
  function awaiting({ about, seat }) {
    const partner = about.partners[partnerOf(seat)];
    return html`<div class="panel stack">
      <h3>It is ${partner.name}'s turn, on ${counted(partner.turns, "board")}</h3>
      <p>Send ${partner.name} this link, if you have not yet. A link will come back with the next calls.</p>
      ${link()}
    </div>`;
  }

  /** @param {KeptSet} kept */
  function stage(kept) {
    const caller = callerHere(kept);
    if (!kept.seat) return whoAreYou(kept);
    if (turn && turn.seat === caller) return turn.template(kept);
    turn = undefined;
    if (isOver(kept.about) || looksEarly) {
      results ??= new Results(context, id, link);
      return results.template(kept);
    }
    if (!caller) return awaiting(kept);
    return caller === "N" && !kept.about.partners.N.card ? joining(kept) : covered(kept, caller);
  }

  /** @param {Py.BoardFork} fork */
  function forkPanel({ place, number, dealer, auctions, parting }) {
    const line = (/** @type {string[]} */ calls, /** @type {number} */ at) => {
      const made = calls.map((call, index) => ({ call, flag: index === parting ? "differs" : null }));
      const favour = () =>
        working.run(() =>
          moveOn(app, id, (state) => python.call("together.favour", { state, place, calls }), { owes: true }),
        );
      return html`<div class="stack">
        ${auctionTable(made, { dealer })}
        ${at ? html`<p><button class="button" @click=${favour}>Go on with this one instead</button></p>` : html`<p><b>This one counts.</b></p>`}
      </div>`;
    };
    return html`<details class="callout warning" ?open=${news.length > 0}>
      <summary>Board ${number} has been bid in ${auctions.length} ways, because a call was changed</summary>
      <div class="together-columns">${auctions.map(line)}</div>
    </details>`;
  }

  /** @param {KeptSet} kept */
  function otherWays({ about, seat }) {
    const look = () => {
      looksEarly = !looksEarly;
      results?.stop();
      results = undefined;
      show();
    };
    const partner = about.partners[partnerOf(seat)].name;
    const change =
      seat === BOTH
        ? PAIR.map(
            (each) =>
              html`<button class="button" @click=${sitAs(each)}>Go on by link, as ${about.partners[each].name}</button>`,
          )
        : html`<button class="button" @click=${sitAs(BOTH)}>${partner} is here: share this device</button>`;
    return html`<div class="row">
      ${
        about.finished.length && !isOver(about)
          ? html`<button class="button" @click=${look}>${looksEarly ? "Back to the bidding" : `See the ${counted(about.finished.length, "finished board")}`}</button>`
          : nothing
      }
      ${isOver(about) ? nothing : change}
      <button class="button" @click=${() => openSheets(app, heldSet(app, id))}>${icon("print")} Print sheets</button>
      <a class="button quiet" href="#together">All your sets</a>
    </div>`;
  }

  function template() {
    const kept = store.biddings.held(id);
    if (!kept)
      return html`<p class="callout warning">These boards have been deleted. <a href="#together">All your sets</a></p>`;
    const { title, boards, opponents, forks, finished } = kept.about;
    const shown = stage(kept);
    const progress = finished.length && finished.length < boards ? `, ${finished.length} finished` : "";
    return html`<div>
        <h2>${words(title)}</h2>
        <p class="muted">${counted(boards, "board")}${progress}. The opponents ${opponents ? html`play ${words(opponents)}` : "keep silent"}.</p>
      </div>
      ${whyNotSaved(app) ? html`<p class="callout error">${whyNotSaved(app)}</p>` : nothing}
      ${news.length ? html`<p class="callout" role="status">${news.join(" ")}</p>` : nothing}
      ${turn || !kept.seat ? nothing : forks.map(forkPanel)}
      <div class="stack together-stage" tabindex="-1">${shown}</div>
      ${working.template("One moment…", () => nothing)} ${turn || !kept.seat ? nothing : otherWays(kept)}`;
  }

  if (heldSet(app, id).seat !== BOTH) north.name = String(preferences.get("together.name") ?? "");
  // Whoever wakes a shared tablet may be the other partner.
  const onHidden = () => document.hidden && turn && heldSet(app, id).seat === BOTH && cover();
  document.addEventListener("visibilitychange", onHidden);
  const leave = () => {
    document.removeEventListener("visibilitychange", onHidden);
    results?.stop();
  };
  return { template, leave };
}

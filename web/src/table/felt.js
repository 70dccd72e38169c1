// The green table during the bidding and the play, and the line that prompts the player.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { counted } from "../app/parts.js";
import { auctionTable, disclosure } from "../bridge/auction.js";
import { biddingBox } from "../bridge/bidding-box.js";
import { handDiagram, handOfCards } from "../bridge/hand.js";
import { callName, callText, cardText, SEAT_NAMES, saidAs } from "../bridge/names.js";
import { trickCross, words } from "./pieces.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */
/** @typedef {import("./turn.js").Turn} Turn */

/** A phone has the short bidding box. */
const TIP = html`<span class="tip-tall">Tap a call to see what it would mean, and again to make it.</span>
  <span class="tip-short">Tap a number and a suit, or Pass.</span>`;

/** @param {Py.TableView} view @param {Turn} turn @param {{fitted?: boolean}} [options] */
export function auction({ dealer, vulnerable, calls, stage }, turn, { fitted = false } = {}) {
  const onPick = (/** @type {number} */ index) => turn.explain(index);
  return auctionTable(calls, {
    dealer,
    vulnerable,
    open: stage === "bidding",
    chosen: turn.explained,
    fitted,
    onPick,
  });
}

/** @param {Sitting} sitting @param {Py.TableView} view @param {Turn} turn */
export function felt(sitting, view, turn) {
  // While the last trick is on show, the four hands of the result must not appear yet: the empty places stay.
  const ending = view.stage === "over" && view.play;
  const open = Object.keys(view.hands).filter(
    (at) => !ending || view.isEnding || at === "S" || at === view.dummy || (at === "N" && view.dummy === "S"),
  );
  const play = sitting.stage === "play" ? view.play : null;

  const onCloth = (/** @type {Event} */ event) => clearTrick(event, sitting);

  const seat = (/** @type {string} */ at) => {
    const active = at === view.turn && !sitting.holding;
    const role = at === view.declarer ? "declarer" : at === view.dummy ? "dummy" : at === "S" ? "you" : "";
    const label = `${SEAT_NAMES[at]}'s hand`;
    const side = at === "E" || at === "W";
    const onPick = play && !side ? (/** @type {string} */ card) => turn.pickCard(card) : undefined;
    const cards = open.includes(at) && (ending ? [] : view.hands[at]);
    const dealt = play ? view.dealt[at] : undefined;
    return html`<div class="seat seat-${at} ${cards ? "face-up" : ""}">
      <p class="plate ${active ? "active" : ""} ${view.vulnerable.includes(at) ? "vulnerable" : ""}">
        <b>${SEAT_NAMES[at]}</b>
        ${play ? (role ? html`<span>${role}</span>` : nothing) : html`<span>${counted(view.points[at], "point")}</span>`}
      </p>
      ${cards ? handOfCards(cards, { label, dealt, legal: play ? view.legal : [], chosen: turn.chosen, twice: sitting.options.confirmCards, onPick, bySuit: side }) : nothing}
      ${cards && side ? handDiagram(cards, { label }) : nothing}
    </div>`;
  };

  if (!play) {
    const box = biddingBox({
      legal: view.yours ? view.legal : [],
      chosen: turn.chosen,
      twice: true,
      level: turn.level,
      onLevel: (level) => turn.pickLevel(level),
      onPick: (call) => turn.pickCall(call),
    });
    const settled = html`<p class="felt-contract">${words(view.contract ?? view.result)}</p>`;
    return html`<div class="felt bidding" @click=${onCloth}>
      <div class="felt-auction">${auction(view, turn, { fitted: true })}</div>
      ${seat("S")}
      <div class="felt-box">${sitting.holding ? settled : box}</div>
      ${prompt(sitting, view, turn)}
    </div>`;
  }
  return html`<div class="felt playing ${view.isEnding ? "all-open" : ""}" @click=${onCloth}>
    ${seat("N")}${seat("W")}
    <div class="felt-trick">${trickCross(sitting.holding ? play.last : play.trick, "This trick")}</div>
    ${seat("E")}${seat("S")}${prompt(sitting, view, turn)}
  </div>`;
}

/** A tap on the cloth clears a finished trick. @param {Event} event @param {Sitting} sitting */
function clearTrick({ target }, sitting) {
  if (target instanceof Element && !target.closest("button, .card-gap, .prompt")) sitting.moveOn();
}

/** @param {Sitting} sitting @param {Py.TableView} view */
function standing({ holding, trouble }, { play, turn, yours }) {
  const won = play?.last?.plays.find(({ seat }) => seat === play.last?.winner);
  const name = SEAT_NAMES[turn ?? "S"];
  if (holding === "bidding") return "The auction is over";
  if (holding && won) return html`${SEAT_NAMES[won.seat]} wins with the ${cardText(won.card)}`;
  if (!yours) return trouble ? `${name} cannot go on` : `${name} is thinking…`;
  if (!play) return "Your call";
  return `Your ${play.trick.plays.length ? "play" : "lead"}${turn === "S" && !play.played ? "" : `, from ${name}`}`;
}

/** @param {import("./turn.js").Remark} remark */
export function remarkText({ lead, call, card, alert, announcement, text = "", byCard, reason }) {
  const subject = call ? saidAs(callText(call), `${callName(call)}.`) : card ? cardText(card) : nothing;
  return html`${lead ?? nothing} <b>${subject}</b> ${alert || announcement ? disclosure({ alert, announcement }) : (call || card) && text ? "–" : nothing} ${words(reason || text)}
    ${reason ? html`<span class="muted remark-by-card">${words(text)}</span>` : nothing}
    ${byCard ? html`<span class="muted remark-by-card">By the card: ${words(byCard)}</span>` : nothing}`;
}

/** @param {Sitting} sitting @param {Py.TableView} view @param {Turn} turn */
function prompt(sitting, view, turn) {
  const { chosen, remark } = turn;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    turn.confirm();
  };
  const action = sitting.trouble
    ? html`<button type="button" class="button primary" @click=${() => sitting.carryOn()}>Try again</button>`
    : sitting.holding
      ? html`<button type="button" class="button primary" @click=${() => sitting.moveOn()}>
          ${!view.turn ? "See the score" : sitting.holding === "play" ? "Next trick" : "Start the play"}
        </button>`
      : chosen
        ? html`<button type="button" class="button primary" @click=${() => turn.send(chosen)}>
            <span>${view.play ? html`Play ${cardText(chosen)}` : html`Confirm ${saidAs(callText(chosen), callName(chosen))}`}</span>
          </button>`
        : nothing;
  const tip = view.yours && !view.play ? TIP : "";
  return html`<div class="prompt ${remark ? "remarking" : ""}">
    <div class="prompt-words scrolls" tabindex=${remark || sitting.trouble ? 0 : nothing}>
      <p class="prompt-standing">${standing(sitting, view)}</p>
      <p class="prompt-remark ${remark?.error || sitting.trouble ? "error" : ""}" role="status">
        ${sitting.trouble || (remark ? remarkText(remark) : html`<span class="muted" aria-hidden="true">${tip}</span>`)}
      </p>
    </div>
    <div class="prompt-controls">
    <form class="prompt-entry" @submit=${submit}>
      <input
        id="table-entry"
        aria-label=${view.play ? "Type a card, such as QH, then Enter" : "Type a call, such as 4S or P, then Enter"}
        placeholder=${view.play ? "Type: QH" : "Type: 4S"}
        maxlength="12"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        .value=${live(turn.typed)}
        @input=${(/** @type {Event} */ event) => turn.type(/** @type {HTMLInputElement} */ (event.target).value)}
      />
    </form>
    <div class="prompt-action">${action}</div>
    </div>
  </div>`;
}

// Laying out a deal by hand, as from a newspaper.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { openDialog } from "../app/dialog.js";
import { tabMemory } from "../app/preferences.js";
import { moveWithArrows } from "../bridge/arrows.js";
import { cardFace } from "../bridge/hand.js";
import { cardName, SEAT_NAMES, SUIT_NAMES, saidAs } from "../bridge/names.js";
import { whenLeaving } from "../store/keeper.js";
import { newId } from "../store/kinds.js";
import { chooser, Outcome } from "./pieces.js";
import { saveDeal } from "./saved.js";

const SEATS = Object.entries(SEAT_NAMES);
const VULNERABILITIES = [
  ["None", "Nobody"],
  ["NS", "North–South"],
  ["EW", "East–West"],
  ["All", "Both"],
];
const STRAINS = [
  ["C", "♣ Clubs"],
  ["D", "♦ Diamonds"],
  ["H", "♥ Hearts"],
  ["S", "♠ Spades"],
  ["NT", "Notrump"],
];
const LEVELS = [..."1234567"].map((level) => [level, level]);
const RISKS = [
  ["", "No"],
  ["X", "Doubled"],
  ["XX", "Redoubled"],
];

/** The layout outlasts the dialog and a reload, so that closing it by mistake loses nothing. */
const draft = {
  /** @type {Record<string, string>} */
  hands: { N: "", E: "", S: "", W: "" },
  /** @type {Record<string, string[]>} */
  cards: { N: [], E: [], S: [], W: [] },
  /** Typing that Python could not read; it stays in its box to be put right. @type {Record<string, string>} */
  unread: {},
  seat: "N",
  dealer: "S",
  vul: "None",
  level: "3",
  strain: "NT",
  risk: "",
  declarer: "S",
  name: "",
  /** What Clear took away. @type {{hands: object, cards: object, unread: object} | null} */
  cleared: null,
  /** The same layout is filled out in the same way, so that saving it twice saves one deal. */
  seed: newId(),
};
Object.assign(draft, tabMemory.get("table.construct"));
whenLeaving(() => tabMemory.set("table.construct", draft));

/** @param {import("./sitting.js").Sitting} sitting */
export function openConstruct(sitting) {
  const { app } = sitting;
  const outcome = new Outcome();
  let queue = Promise.resolve();
  let focused = "SA";

  /** Changes run in order, however fast the taps come. @param {() => Promise<string | void>} work */
  const inTurn = (work) => {
    queue = queue.then(() => outcome.of(work, dialog.draw));
  };
  /** @param {Py.Args<"table.lay_out">["action"]} action @param {{seat?: string, text?: string}} [args] */
  const change = (action, { seat = draft.seat, text = "" } = {}) =>
    inTurn(async () => {
      const { hands, cards, unread } = draft;
      if (action === "clear" && Object.values({ ...hands, ...unread }).some(Boolean))
        draft.cleared = { hands, cards, unread };
      if (action === "type") draft.unread[seat] = text;
      Object.assign(
        draft,
        await app.python.call("table.lay_out", { hands: draft.hands, action, seat, text }),
      );
      if (action === "clear") draft.unread = {};
      else if (action !== "fill") delete draft.unread[seat];
    });
  /** @param {boolean} withContract */
  const board = (withContract) => {
    const { hands, unread, dealer, vul, level, strain, risk, declarer, name } = draft;
    const contract = withContract ? level + strain + risk : "";
    const args = {
      hands: { ...hands, ...unread },
      dealer,
      vul,
      contract,
      declarer,
      title: name.trim(),
      seed: draft.seed,
    };
    return app.python.call("table.construct", args);
  };
  const start = (/** @type {boolean} */ withContract) =>
    inTurn(async () => {
      await sitting.open({ board: await board(withContract) });
      draft.seed = newId();
      dialog.close();
    });
  const save = () =>
    inTurn(async () => {
      const about = await app.python.call("table.about", { board: await board(false) });
      return saveDeal(app, { ...about, name: draft.name });
    });
  const set = (/** @type {keyof typeof draft} */ key) => (/** @type {string} */ value) => {
    Object.assign(draft, { [key]: value });
    dialog.draw();
  };
  const unclear = () =>
    inTurn(async () => {
      const { hands, cards, unread } = draft;
      const placed = Object.values(hands).some(Boolean);
      Object.assign(draft, draft.cleared, { cleared: placed ? { hands, cards, unread } : null });
    });
  const typedIn = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).value;

  /** @param {KeyboardEvent} event */
  function onPackKey(event) {
    const key = event.key.toUpperCase();
    if (event.ctrlKey || event.metaKey) return;
    if (key in SEAT_NAMES) set("seat")(key);
    else if (key === "DELETE" || key === "BACKSPACE") change("remove", { text: focused });
    else moveWithArrows(event);
  }

  /** @param {string} card */
  function packCard(card) {
    const holder = SEATS.find(([seat]) => draft.cards[seat].includes(card))?.[0];
    const shown = html`${cardFace(card)}${holder ? html`<i>${holder}</i>` : nothing}`;
    const focus = () => {
      focused = card;
      dialog.draw();
    };
    return html`<button
      data-repeats
      class="playing-card of-${card[0]} ${holder === draft.seat ? "chosen" : holder ? "taken" : ""}"
      tabindex=${card === focused ? 0 : -1}
      @focus=${focus}
      @click=${() => change("toggle", { text: card })}
    >
      ${saidAs(shown, holder ? `${cardName(card)}, with ${SEAT_NAMES[holder]}` : cardName(card))}
    </button>`;
  }

  const dialog = openDialog(
    "Construct a deal",
    () =>
      html`<p>Choose a hand, then tap its cards; tap again to take one back. Cards left over are dealt at random.</p>
        <div class="construct-seats" role="group" aria-label="The hand to fill">
          ${SEATS.map(
            ([seat, name]) =>
              html`<button class="button ${seat === draft.seat ? "primary" : ""}" aria-pressed=${seat === draft.seat} @click=${() => set("seat")(seat)}>
                ${name} <span>${draft.cards[seat].length}</span>
              </button>`,
          )}
        </div>
        <div class="pack" role="group" aria-label="The pack" @keydown=${onPackKey}>
          ${Object.keys(SUIT_NAMES).map((suit) => html`<div>${[..."AKQJT98765432"].map((rank) => packCard(suit + rank))}</div>`)}
        </div>
        <div class="table-fields construct-hands">
          ${SEATS.map(
            ([seat, name]) =>
              html`<label class="field">
                <span>${name}'s cards</span>
                <input
                  placeholder=${seat === "N" ? "Or type: AK3.QT62.A92.J76" : ""}
                  autocomplete="off"
                  autocapitalize="characters"
                  spellcheck="false"
                  aria-invalid=${seat in draft.unread}
                  .value=${draft.unread[seat] ?? draft.hands[seat]}
                  @change=${(/** @type {Event} */ event) => change("type", { seat, text: typedIn(event) })}
                />
              </label>`,
          )}
        </div>
        <div class="row">
          <button class="button" @click=${() => change("fill", { text: newId() })}>Fill the rest at random</button>
          <button class="button" @click=${() => change("clear")}>Clear all four hands</button>
          <button class="button" ?hidden=${!draft.cleared} @click=${unclear}>Bring back the cleared hands</button>
        </div>
        <div class="table-fields">
          ${chooser("Dealer", draft.dealer, SEATS, set("dealer"))} ${chooser("Vulnerable", draft.vul, VULNERABILITIES, set("vul"))}
          <label class="field">
            <span>Name</span>
            <input maxlength="80" .value=${live(draft.name)} @input=${(/** @type {Event} */ event) => set("name")(typedIn(event))} />
          </label>
        </div>
        <div class="row">
          <button class="button primary" @click=${() => start(false)}>Bid this deal</button>
          <button class="button" @click=${save}>Save it for later</button>
        </div>
        <h3>Or go straight to the play</h3>
        <div class="table-fields">
          ${chooser("Level", draft.level, LEVELS, set("level"))} ${chooser("Trumps", draft.strain, STRAINS, set("strain"))}
          ${chooser("Doubled", draft.risk, RISKS, set("risk"))} ${chooser("Declarer", draft.declarer, SEATS, set("declarer"))}
        </div>
        <div class="row"><button class="button primary" @click=${() => start(true)}>Play this contract</button></div>
        ${outcome.template()}`,
    { wide: true },
  );
  return dialog;
}

// Laying out a deal by hand, as from a newspaper.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { contentOf } from "../app/content.js";
import { openDialog } from "../app/dialog.js";
import { moveWithArrows } from "../bridge/arrows.js";
import { cardFace } from "../bridge/hand.js";
import { cardName, SEAT_NAMES, SUIT_NAMES, saidAs } from "../bridge/names.js";
import { newId } from "../store/kinds.js";
import { detailsOfDraft, draft, draftOf, keepDraft, replaceDraft } from "./construct-draft.js";
import { checkNotHidden, openShare } from "./dialogs.js";
import { chooser, Outcome } from "./pieces.js";
import { saveDeal, saveOver } from "./saved.js";
import "./panels.css";
import "./construct.css";

/** @typedef {import("./store.js").App} App */
/** @typedef {NonNullable<import("./construct-draft.js").DraftDeal["base"]>} Base */
/**
 * What can be done with the deal. Words that `take` returns are shown; without any, the dialog closes.
 * @typedef {{label: string, primary?: boolean, take: (deal: Py.DealAbout) => Promise<string | void>}} Use
 */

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
const LEVELS = [["", "No contract"], ...[..."1234567"].map((level) => [level, level])];
const KINDS = [
  ["whole", "A whole deal"],
  ["problem", "A problem, with hands unknown"],
  ["ending", "An ending"],
];
const ABOUT_KINDS = {
  whole: "Cards left over are dealt for you, to fit the auction.",
  problem: "Cards left over stay unknown until the deal is played.",
  ending: "Give each hand the same number of cards.",
};
const RISKS = [
  ["", "No"],
  ["X", "Doubled"],
  ["XX", "Redoubled"],
];

/** @param {App} app @param {Base} base */
async function startFrom(app, base) {
  replaceDraft({ ...draftOf(await app.python.call("table.take_apart", { board: base.board })), base });
}

/** @param {import("./sitting.js").Sitting} sitting @param {Base} [base] a deal to edit */
export async function openConstruct(sitting, base) {
  const { app } = sitting;
  if (base) await startFrom(app, base);
  /** @param {"bid" | "play" | "resume"} way @returns {Use["take"]} */
  const sit = (way) => (deal) => {
    if (way === "play" && !deal.ways.includes("play"))
      throw new Error("Choose a contract first, or finish the auction.");
    return sitting.open({ board: deal.board, noteOpen: true }, way);
  };
  const bid = (/** @type {Py.DealAbout} */ deal) =>
    sit(deal.ways.includes("play") || !deal.ways.includes("resume") ? "bid" : "resume")(deal);
  const uses = () => {
    const [isEnding, saved] = [draft.kind === "ending", app.store.deals.held(draft.base?.id ?? "")];
    const named = (/** @type {Py.DealAbout} */ deal) => ({
      ...deal,
      name: draft.name.trim() ? deal.name : "",
    });
    /** @type {(Use | false | undefined)[]} */
    const all = [
      !isEnding && { label: "Bid this deal", primary: !draft.level, take: bid },
      {
        label: isEnding ? "Play this ending" : "Play this contract",
        primary: isEnding || Boolean(draft.level),
        take: sit("play"),
      },
      saved && { label: "Save the changes", take: (deal) => saveOver(app, saved, named(deal)) },
      {
        label: saved ? "Save as a new deal" : "Save it for later",
        take: (deal) => saveDeal(app, named(deal)),
      },
      { label: "Share it", take: async ({ board }) => void openShare(sitting, { board }) },
    ];
    return all.filter((use) => typeof use === "object");
  };
  const onTheTable = () => {
    checkNotHidden(sitting);
    return { board: sitting.game.board };
  };
  draft.isOpen = true;
  const dialog = open(app, () => sitting.cards, uses, onTheTable);
  dialog.closed.then(() => {
    draft.isOpen = false;
    keepDraft();
  });
  return dialog;
}

/**
 * Construct for another screen, which takes the board.
 * @param {App} app
 * @param {{label: string, take: (board: Py.BoardJson) => unknown, board?: Py.BoardJson, cards?: Py.TableCards}} use
 *   `board` is one to edit; the auction is read by the `cards`, or else by the open card
 */
export async function constructFor(app, { label, take, board, cards }) {
  if (board) await startFrom(app, { board });
  const card = app.cards.current ? contentOf(app.cards.current) : "sayc";
  const uses = [
    { label, primary: true, take: async (/** @type {Py.DealAbout} */ deal) => void (await take(deal.board)) },
  ];
  return open(
    app,
    () => cards ?? { ours: card, theirs: card },
    () => uses,
  );
}

/** @param {App} app @param {() => Py.TableCards} cards @param {() => Use[]} uses @param {() => Base} [onTheTable] */
function open(app, cards, uses, onTheTable) {
  const outcome = new Outcome();
  let queue = Promise.resolve();
  let focused = "SA";

  /** Changes run in order, however fast the taps come. @param {() => Promise<string | void>} work */
  const inTurn = (work) => {
    queue = queue.then(() => outcome.of(work, dialog.draw));
  };
  /** @param {Py.Args<"table.lay_out">["action"]} action @param {string} seat @param {string} text */
  async function layOut(action, seat, text) {
    const typed = draft.unread[seat];
    Object.assign(draft, await app.python.call("table.lay_out", { hands: draft.hands, action, seat, text }), {
      given: null,
    });
    // She may have typed on meanwhile.
    if (draft.unread[seat] === typed) delete draft.unread[seat];
  }
  /** @param {Py.Args<"table.lay_out">["action"]} action @param {{seat?: string, text?: string}} [args] */
  const change = (action, { seat = draft.seat, text = "" } = {}) => inTurn(() => layOut(action, seat, text));

  /** A card may move from one typed hand to another, so what was typed is read all together. */
  async function readTyping() {
    const [seat] = Object.keys(draft.unread);
    if (!seat) return;
    const hands = { ...draft.hands, ...draft.unread };
    const args = {
      hands: { ...hands, [seat]: "" },
      action: /** @type {const} */ ("type"),
      seat,
      text: hands[seat],
    };
    Object.assign(draft, await app.python.call("table.lay_out", args), { unread: {}, given: null });
  }
  /** @param {Partial<Py.Details>} [instead] @param {{hands?: Record<string, string>, seed?: string}} [again] */
  async function construct(instead, again) {
    const details = { ...detailsOfDraft(), ...instead };
    return app.python.call("table.construct", {
      hands: draft.hands,
      details,
      cards: cards(),
      base: draft.base?.board,
      ...again,
    });
  }
  /** The short hands that she has been stopped for. */
  let warned = "";
  const use = (/** @type {Use} */ { label, take }) =>
    inTurn(async () => {
      await readTyping();
      const { about, misfit } = await construct();
      const doubt = [draft.kind === "whole" && draft.slips, misfit].filter(Boolean).join(" ");
      if (doubt && doubt !== warned) {
        warned = doubt;
        throw new Error(`${doubt} Put that right, or choose “${label}” again to go on as it is.`);
      }
      return (await take(about)) ?? dialog.close();
    });
  const fill = () =>
    inTurn(async () => {
      await readTyping();
      const { given, hands } = draft;
      const { laidOut, misfit } = await construct(
        { kind: "whole" },
        given ? { hands: given, seed: newId() } : undefined,
      );
      Object.assign(draft, laidOut, { given: given ?? hands, kind: "whole" });
      return misfit && `${misfit} This is the nearest.`;
    });
  const set = (/** @type {keyof typeof draft} */ key) => (/** @type {string} */ value) => {
    Object.assign(draft, { [key]: value });
    dialog.draw();
  };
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

  /** @param {string[]} seat */
  const typedHand = ([seat, name]) =>
    html`<label class="field">
      <span>${name}'s cards</span>
      <input
        placeholder=${seat === "N" ? "Or type: AKx.QTxx.Axx.Jxx" : ""}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        aria-invalid=${outcome.failed && seat in draft.unread}
        .value=${live(draft.unread[seat] ?? draft.hands[seat])}
        @input=${(/** @type {Event} */ event) => {
          draft.unread[seat] = typedIn(event);
          keepDraft();
        }}
        @change=${(/** @type {Event} */ event) => change("type", { seat, text: typedIn(event) })}
      />
    </label>`;

  /** @param {string} label @param {"name" | "auction" | "lead"} key @param {string} [example] */
  const typedField = (label, key, example = "") =>
    html`<label class="field construct-${key}">
      <span>${label}</span>
      <input maxlength=${key === "auction" ? 400 : 80} autocomplete="off" spellcheck="false" placeholder=${example} .value=${live(draft[key])} @input=${(/** @type {Event} */ event) => set(key)(typedIn(event))} />
    </label>`;

  function playFields() {
    const trumps = chooser("Trumps", draft.strain, STRAINS, set("strain"));
    const declarer = chooser("Declarer", draft.declarer, SEATS, set("declarer"));
    if (draft.kind === "ending")
      return html`<div class="table-fields">${trumps} ${declarer} ${chooser("On lead", draft.leader, SEATS, set("leader"))}</div>`;
    return html`<div class="table-fields">
        ${chooser("Dealer", draft.dealer, SEATS, set("dealer"))} ${chooser("Vulnerable", draft.vul, VULNERABILITIES, set("vul"))}
        ${typedField("Auction, if any", "auction", "Such as: 1NT P 3NT AP")}
      </div>
      <div class="table-fields">
        ${draft.auction.trim() ? nothing : html`${chooser("Level", draft.level, LEVELS, set("level"))} ${trumps} ${chooser("Doubled", draft.risk, RISKS, set("risk"))} ${declarer}`}
        ${typedField("Opening lead", "lead", "Such as: KH")}
      </div>`;
  }

  const button = (/** @type {string} */ label, /** @type {() => unknown} */ work) =>
    html`<button class="button" @click=${() => inTurn(async () => void (await work()))}>${label}</button>`;

  function body() {
    keepDraft();
    const { cleared, kind, slips } = draft;
    const isFull = Object.values(draft.cards).every((held) => held.length === 13);
    return html`<div class="construct-kind">
        ${chooser("Make", kind, KINDS, set("kind"))}
        <p>Choose a hand, then tap its cards; tap again to take one back. ${ABOUT_KINDS[kind]}</p>
      </div>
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
      <div class="table-fields construct-hands">${SEATS.map(typedHand)}</div>
      <p class="construct-slips" role="status">${kind === "ending" ? "" : slips}</p>
      <div class="row">
        ${kind === "ending" ? nothing : html`<button class="button" ?disabled=${isFull && !draft.given} @click=${fill}>${draft.given ? "Deal the rest differently" : "Deal the rest now"}</button>`}
        ${button("Start again", () => replaceDraft({ kind }))}
        ${onTheTable ? button("Edit the deal on the table", () => startFrom(app, onTheTable())) : nothing}
        ${cleared ? button("Bring back the deal before", () => replaceDraft(cleared)) : nothing}
      </div>
      ${playFields()}
      ${typedField("Name", "name")}
      <label class="field">
        <span>Note for the player</span>
        <textarea rows="2" .value=${live(draft.note)} @input=${(/** @type {Event} */ event) => set("note")(typedIn(event))}></textarea>
      </label>
      <div class="row">
        ${uses().map((each) => html`<button class="button ${each.primary ? "primary" : ""}" @click=${() => use(each)}>${each.label}</button>`)}
      </div>
      ${outcome.template()}`;
  }

  const dialog = openDialog("Construct a deal", body, { wide: true });
  return dialog;
}

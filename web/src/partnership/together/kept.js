// A set as this browser keeps it. `state` is all that the partners share; the rest is this device's own.
import { fresh } from "../../store/kinds.js";

/** @typedef {import("../../app/shell.js").App} App */
/** @typedef {{app: App, draw: () => void, element: HTMLElement}} Context */
/**
 * @typedef {object} OwnParts
 * @property {string} seat who bids here: "S", "N", "both", or "" until the visitor has said
 * @property {string} sender the seat that sent the link by which it first came
 * @property {Record<string, string>} cards by seat, which card here is that partner's: "card:ID" or "stock:NAME"
 * @property {Record<string, {after: string, call: string}>} drafts calls not yet sent, by the board's place
 * @property {boolean} owes something was done here that partner is not known to have
 * @property {boolean} sharesCards partner's browser is known to hold both cards
 * @property {Record<string, Py.Weighed & {auction: string}>} weighed by the board's place
 * @property {string} inHistory the auctions with which it was last put there
 * @property {Record<string, {cardId: string, change: import("../../store/merge.js").Change, words?: string[]}>} applied
 *   what each settlement did to a card here, by seat and calls; `words` are that settlement's
 * @property {string[]} restored states from a backup, still to be merged in
 */
/** @typedef {import("../../store/kinds.js").Kept & Py.SetState & OwnParts} KeptSet */

export const PAIR = ["S", "N"];
export const BOTH = "both";

/** @param {string} seat */
export const partnerOf = (seat) => (seat === "S" ? "N" : "S");

/** "Ann (South)", or "South". @param {Py.SetAbout} about @param {string} seat */
export function nameAndSeat({ partners }, seat) {
  const word = seat === "S" ? "South" : "North";
  return partners[seat].name === word ? word : `${partners[seat].name} (${word})`;
}

/** @param {Py.SetAbout} about */
export const isOver = ({ finished, boards }) => finished.length === boards;

/** The partners who bid on this device. @param {KeptSet} kept */
export const seatsHere = ({ seat }) => PAIR.filter((each) => seat === each || seat === BOTH);

/** Who here is to call, if anyone. @param {KeptSet} kept */
export const callerHere = (kept) => seatsHere(kept).find((seat) => kept.about.partners[seat].turns);

/** @param {App} app @param {Py.SetState} set @param {Partial<OwnParts>} own */
export function keepSet({ store }, { state, about }, own) {
  // The shelf fills in the other parts.
  store.biddings.put(/** @type {KeptSet} */ (fresh({ id: about.id, state, about, ...own })));
}

/** @param {App} app @param {string} id */
export function heldSet({ store }, id) {
  const kept = store.biddings.held(id);
  if (!kept) throw new Error("These boards have been deleted.");
  return kept;
}

/**
 * Moves a set on. Python is asked again if another tab has moved it meanwhile.
 * @template {Py.SetState} T
 * @param {App} app @param {string} id @param {(state: string) => Promise<T>} ask @param {Partial<OwnParts>} [own]
 */
export async function moveOn(app, id, ask, own = {}) {
  for (;;) {
    const { state } = heldSet(app, id);
    const next = await ask(state);
    if (heldSet(app, id).state !== state) continue;
    app.store.biddings.change(id, { state: next.state, about: next.about, ...own });
    return next;
  }
}

/** Adds what a link holds to what is here. @param {App} app @param {string} link @returns {Promise<{id: string, news: string[]}>} */
export async function takeLink(app, link) {
  const { python, store } = app;
  const { id, sender, hasBothCards } = await python.call("together.read_link", { link });
  await store.biddings.read(id);
  if (!store.biddings.held(id)) {
    const first = await python.call("together.receive", { link, state: null });
    if (!store.biddings.held(id)) {
      keepSet(app, first, { sender });
      return { id, news: [] };
    }
  }
  const before = heldSet(app, id).state;
  const { state, news, isLevel } = await moveOn(app, id, (state) =>
    python.call("together.receive", { link, state }),
  );
  const { seat, owes, sharesCards, drafts } = heldSet(app, id);
  if (seat === sender && state !== before && Object.keys(drafts).length)
    news.push(
      "Where it holds a call of yours, that takes the place of one that you had not yet sent from here.",
    );
  if (seat === sender) news.unshift("You sent this link yourself.");
  else store.biddings.change(id, { owes: owes && !isLevel, sharesCards: sharesCards || hasBothCards });
  return { id, news };
}

/** @param {App} app @param {string} id */
export async function takeRestored(app, id) {
  for (const link of heldSet(app, id).restored)
    await moveOn(app, id, (state) => app.python.call("together.receive", { link, state }));
  app.store.biddings.change(id, { restored: [] });
}

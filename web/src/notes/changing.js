// What goes with a change to the notes: its notice and Undo, and the card's own line for each defined call.
import { withoutRaw } from "../app/content.js";
import { child } from "../app/patches.js";
import { settingsOf } from "../editor/settings.js";
import { choose } from "../meaning/choosing.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../app/cards.js").Card} Card */

/** @param {Card} card @param {string} key */
export const hasEntryWith = (card, key) => settingsOf(card).agreements.some((entry) => child(entry, key));

/** Rewrites the card's line for each call whose notes have changed. @param {App} app @param {string} id @param {string} run the step of Undo that this joins */
export async function restate({ cards, store, python }, id, run) {
  const card = store.cards.held(id);
  if (!card || !hasEntryWith(card, "noted")) return;
  // After a failure, or a change meanwhile, it is done with the next edit or visit.
  const values = await python.call("own.restated", { card: withoutRaw(card) }).catch(() => null);
  if (values && store.cards.held(id) === card) cards.change(choose(card, values).card, { id, run });
}

/**
 * Changes a card's notes as one step of its Undo, and says so.
 * @param {App} app @param {string} id @param {(card: Card) => Card} change @param {string} news
 */
export async function changeNotes(app, id, change, news) {
  const { cards, store, notify } = app;
  const card = store.cards.held(id);
  if (!card) return;
  const run = `notes ${performance.now()}`;
  cards.change(change(card), { id, run });
  await restate(app, id, run);
  const changed = store.cards.held(id);
  if (changed === card) return void notify("The card has these notes already.", { topic: "notes" });
  const dismiss = notify(news, { topic: "notes", actions: [{ label: "Undo", run: () => cards.undo(id) }] });
  // After a further change, Undo would take back that one.
  const stop = cards.subscribe(() => {
    if (store.cards.held(id)?.card_data === changed?.card_data) return;
    stop();
    dismiss();
  });
}

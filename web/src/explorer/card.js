// What the explorer and the editor's panel both do with the open card.
import { withoutRaw } from "../app/content.js";
import { messageOf } from "../app/notices.js";
import { choices } from "../app/parts.js";
import { child } from "../app/patches.js";
import { home } from "../app/place/place.js";
import { choose } from "../meaning/choosing.js";
import { same } from "../store/merge.js";

/** @typedef {import("../app/shell.js").App} App */

/** Where the editor leaves the id of the agreement that the explorer is to open. */
export const TO_CHANGE = "explorer.change";

/** Makes an edit, on the card as it is by now. @param {App} app @param {string} id @param {Record<string, unknown>} values */
export async function change(app, id, values) {
  const card = await app.cards.get(id);
  if (card) app.cards.change(choose(card, values).card, { id });
}

/**
 * Python's edit for a card. The robots may take a while to load, so it is asked again if the card's entries have
 * changed meanwhile. Undefined if the card is gone.
 * @template T @param {App} app @param {string} id @param {(card: Py.CardJson) => Promise<T>} ask
 */
export async function editFor(app, id, ask) {
  let latest = await app.cards.get(id);
  while (latest) {
    const sent = latest;
    const values = await ask(withoutRaw(sent));
    latest = await app.cards.get(id);
    if (latest && same(latest.card_data.other_agreements, sent.card_data.other_agreements)) return values;
  }
}

/** The calls that have both an entry on the card and lines in the notes. @param {import("../app/cards.js").CardRecord} card */
function notedCalls({ card_data: { other_agreements: entries } }) {
  return (Array.isArray(entries) ? entries : []).filter((entry) => entry?.noted).map(({ id }) => id);
}

/**
 * When such an entry is removed in the editor, or put back, its lines go with it.
 * @param {App} app @param {import("../app/cards.js").CardRecord} before @param {import("../app/cards.js").CardRecord} card
 */
export async function followEntries(app, before, card) {
  if (notedCalls(before).join() === notedCalls(card).join()) return;
  try {
    const values = await editFor(app, card.id, (latest) =>
      app.python.call("own.followed", { before: withoutRaw(before), card: latest }),
    );
    if (values) await change(app, card.id, values);
  } catch (error) {
    app.notify(messageOf(error), { kind: "error" });
  }
}

/** @param {App} app @param {import("../app/cards.js").CardRecord} card */
export function alertRules(app, card) {
  const chosen = String(child(card.card_data.metadata, "alert_rules")).toLowerCase();
  return choices(
    "Alerts and announcements",
    [
      { value: "acbl", label: "ACBL", about: "North America" },
      { value: "ebu", label: "EBU", about: "England" },
      { value: "abf", label: "ABF", about: "Australia" },
      { value: "wbf", label: "WBF", about: "International" },
    ],
    ["ebu", "abf", "wbf"].includes(chosen) ? chosen : home().alerts,
    (value) => change(app, card.id, { "metadata.alert_rules": value }),
  );
}

// What the explorer and the editor's panel both do with the open card.
import { choices } from "../app/parts.js";
import { child } from "../app/patches.js";
import { choose } from "../meaning/choosing.js";

/** @typedef {import("../app/shell.js").App} App */

/** Where the editor leaves the id of the agreement that the explorer is to open. */
export const TO_CHANGE = "explorer.change";

/** Makes an edit, on the card as it is by now. @param {App} app @param {string} id @param {Record<string, unknown>} values */
export async function change(app, id, values) {
  const card = await app.cards.get(id);
  if (card) app.cards.change(choose(card, values).card, { id });
}

/** @param {App} app @param {import("../app/cards.js").CardRecord} card */
export function alertRules(app, card) {
  const ebu = String(child(card.card_data.metadata, "alert_rules")).toLowerCase() === "ebu";
  return choices(
    "Alerts and announcements",
    [
      { value: "acbl", label: "ACBL", about: "North America" },
      { value: "ebu", label: "EBU", about: "England" },
    ],
    ebu ? "ebu" : "acbl",
    (value) => change(app, card.id, { "metadata.alert_rules": value }),
  );
}

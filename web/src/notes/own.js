// Calls that were defined on the card, and the offer to move them into its notes.
import { html, nothing } from "lit";
import { withoutRaw } from "../app/content.js";
import { messageOf } from "../app/notices.js";
import { counted } from "../app/parts.js";
import { choose } from "../meaning/choosing.js";
import { changeNotes, hasEntryWith } from "./changing.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../app/cards.js").CardRecord} CardRecord */

/** How many of the card's own calls are not in its notes. @param {App} app @param {CardRecord} card */
export async function movable({ python }, card) {
  return hasEntryWith(card, "rule") ? python.call("own.movable", { card: withoutRaw(card) }) : 0;
}

/** @param {App} app @param {string} id */
async function move(app, id) {
  const card = app.store.cards.held(id);
  if (!card) return;
  const { values, moved, left } = await app.python.call("own.move", { card: withoutRaw(card) });
  if (app.store.cards.held(id)?.card_data !== card.card_data)
    throw new Error("The card changed meanwhile. Try again.");
  const stays = left.length
    ? ` These stay on the card, since notes would change their words: ${left.join("; ")}.`
    : "";
  if (!moved.length) return void app.notify(`Nothing was moved.${stays}`);
  await changeNotes(
    app,
    id,
    () => choose(card, values).card,
    `Moved ${counted(moved.length, "call")} into the notes.${stays}`,
  );
}

/** @param {App} app @param {string} id @param {number} count */
export function moveOffer(app, id, count) {
  const accept = () =>
    move(app, id).catch((error) => app.notify(`Nothing was moved. ${messageOf(error)}`, { kind: "error" }));
  if (!count) return nothing;
  return html`<div class="callout row page-head">
    <p>This card defines ${counted(count, "call")} outside its notes. A call that is moved is bid the same, and can be edited as text.</p>
    <button class="button" @click=${accept}>Move into the notes</button>
  </div>`;
}

// What Write shows for a card that has no notes to edit.
import { html } from "lit";
import { icon } from "../app/icons.js";
import { addNotes } from "./arriving.js";
import { changeNotes } from "./changing.js";
import { EXAMPLE, typed, wordsHelp } from "./help.js";
import { bringButtons } from "./picking.js";
import { withFiles } from "./stored.js";

/** @typedef {import("../app/shell.js").App} App */

/** @param {App} app @param {import("../app/cards.js").CardRecord} card @param {(text: string) => void} begin */
export function noNotes(app, card, begin) {
  return html`<div class="notes-empty">
    <div class="stack">
      <section class="panel stack">
        <h2>Write what your calls mean</h2>
        <p>The robots bid by your notes before anything else on the card. Give each call a line, and indent partner's answers under it.</p>
        ${typed(EXAMPLE)}
        <div class="row">
          <button class="button primary" @click=${() => begin("")}>${icon("edit")} Start writing</button>
          <button class="button" @click=${() => begin(EXAMPLE)}>Start from this example</button>
        </div>
      </section>
      <section class="panel stack">
        <h2>Or bring your notes</h2>
        <p>They can be BML, markdown, a BBOalert file or Full Disclosure. You can also drop them on the page.</p>
        <div class="row">${bringButtons((files) => addNotes(app, card.id, files))}</div>
      </section>
    </div>
    <section class="panel stack"><h2>Words that the robots know</h2>${wordsHelp()}</section>
  </div>`;
}

/** @param {App} app @param {import("../app/cards.js").CardRecord} card */
export function unreadableNotes(app, card) {
  const remove = () =>
    changeNotes(app, card.id, (latest) => withFiles(latest, []), "The notes were removed from the card.");
  return html`<div class="callout warning stack">
    <p>
      This card's notes are damaged, or were saved by a later bridgecard, so they cannot be shown or played. They stay
      on the card as they are. Reloading the page may bring the later version.
    </p>
    <p><button class="button danger" @click=${remove}>Remove all notes</button></p>
  </div>`;
}

// The part "Print & export": the notes on paper, and as a file for another program.
import { html } from "lit";
import { contentOf, titleOf } from "../app/content.js";
import { MENUS } from "../app/menus.js";
import { openExport } from "../app/output/export.js";
import { fingerprint } from "../app/patches.js";
import { systemNotes } from "../practice/notes.js";
import { NotesPart } from "./part.js";

class Writing extends NotesPart {
  /** @type {import("../practice/parts.js").Page | undefined} */
  #printed;
  #content = "";

  cardChanged() {
    const card = contentOf(this.card);
    const content = fingerprint(card);
    if (content !== this.#content) {
      this.#content = content;
      const context = { app: this.app, card, cardName: titleOf(this.card), draw: this.draw };
      this.#printed = systemNotes(context, { heading: "Print", short: true });
    }
    this.draw();
  }

  template() {
    const file = (/** @type {import("../app/menus.js").Output} */ { to, label, about }) =>
      html`<div class="stack">
        <p>${about}</p>
        <p><button class="button" @click=${() => openExport(this.app, this.card, to)}>${label} file…</button></p>
      </div>`;
    return html`<div class="stack">
      ${this.#printed?.()}
      <section class="panel stack">
        <h2>Export</h2>
        ${MENUS.exports.filter(({ system }) => system).map(file)}
      </section>
    </div>`;
  }
}

customElements.define("notes-writing", Writing);

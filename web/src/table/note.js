// A board's note: in full beside the table, or its first lines above the cards where there is no room for that.
import { html, nothing } from "lit";
import { openDialog } from "../app/dialog.js";
import { words } from "./pieces.js";

/** @typedef {Pick<Py.TableView, "name" | "commentary">} Noted */

const inFull = (/** @type {string} */ text) => html`<p class="table-note">${words(text)}</p>`;

/** @param {Noted} board @param {boolean} open a note that may give the deal away is shown only on request */
export function noteBeside({ commentary }, open) {
  if (!commentary) return nothing;
  return open
    ? inFull(commentary)
    : html`<details><summary>Read its note</summary>${inFull(commentary)}</details>`;
}

/** @param {Noted} board @param {boolean} open */
export function noteAbove({ name, commentary }, open) {
  if (!commentary) return nothing;
  const read = () => openDialog(name || "This deal's note", () => inFull(commentary));
  return html`<button class="note-strip" aria-haspopup="dialog" @click=${read}>
    <span class="note-start">${open ? words(commentary) : "This deal has a note."}</span><b>Read</b>
  </button>`;
}

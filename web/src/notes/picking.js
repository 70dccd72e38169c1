import { html } from "lit";
import { pickFiles } from "../app/files.js";
import { icon } from "../app/icons.js";

/** Buttons that bring notes in. @param {(files: File[]) => unknown} take */
export function bringButtons(take) {
  const pick = (/** @type {boolean} */ folder) => async () => take(await pickFiles({ folder }));
  return html`<button class="button" @click=${pick(false)}>${icon("file")} Choose files or a zip</button>
    <button class="button" @click=${pick(true)}>Choose a folder</button>`;
}

// The dialog of the files that a card's notes are made of.
import { strToU8, zipSync } from "fflate";
import { html, nothing } from "lit";
import { titleOf } from "../app/content.js";
import { openDialog } from "../app/dialog.js";
import { download, fileName } from "../app/files.js";
import { icon } from "../app/icons.js";
import { counted } from "../app/parts.js";
import { addNotes } from "./arriving.js";
import { changeNotes } from "./changing.js";
import { bringButtons } from "./picking.js";
import { FORMAT_NAMES, filesOn, withFiles } from "./stored.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("./stored.js").NotesFile} NotesFile */

/** @param {NotesFile} file */
function downloadOne({ name, text }) {
  const [, stem, ending = ""] = name.match(/([^/]*?)(\.\w+)?$/) ?? [];
  download(new File([text], fileName(stem, ending), { type: "application/octet-stream" }));
}

/** @param {NotesFile[]} files @param {string} title */
function downloadAll(files, title) {
  // A card from elsewhere may name a file anything, and a zip must unpack within its folder.
  const inside = (/** @type {string} */ name) =>
    name
      .split(/[\\/]/)
      .filter((part) => /[^.]/.test(part))
      .join("/");
  const zip = zipSync(Object.fromEntries(files.map(({ name, text }) => [inside(name), strToU8(text)])));
  download(new File([new Uint8Array(zip)], fileName(title, " notes.zip"), { type: "application/zip" }));
}

/** @param {App} app @param {string} id the card's @param {(name: string) => void} open */
export function openFileList(app, id, open) {
  let trouble = "";
  const held = () => app.store.cards.held(id) ?? { card_data: {} };
  const files = () => filesOn(held()) ?? [];

  /** The dialog goes first, since Undo is in a notice behind it. @param {NotesFile[]} left @param {string} news */
  function keep(left, news) {
    dialog.close();
    changeNotes(app, id, (card) => withFiles(card, left), news);
  }

  /** @param {SubmitEvent} event */
  function create(event) {
    event.preventDefault();
    const given = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")).trim();
    const isMarkdown = /\.md$/i.test(given);
    const name = fileName(given.replace(/\.(bml|md)$/i, ""), isMarkdown ? ".md" : ".bml");
    const isTaken = files().some((file) => file.name.toLowerCase() === name.toLowerCase());
    trouble = !given ? "Give the file a name." : isTaken ? `There is already a file called ${name}.` : "";
    if (trouble) return dialog.draw();
    keep([...files(), { name, format: isMarkdown ? "markdown" : "bml", text: "" }], `${name} was added.`);
    open(name);
  }

  function item(/** @type {NotesFile} */ file) {
    const others = files().filter((other) => other !== file);
    const lines = counted(file.text.trimEnd().split("\n").length, "line");
    return html`<li class="row">
      <span><b>${file.name}</b> <span class="muted small">${FORMAT_NAMES[file.format]}, ${lines}</span></span>
      <button class="button quiet" aria-label="Download ${file.name}" @click=${() => downloadOne(file)}>${icon("save")} Download</button>
      <button class="button quiet danger" aria-label="Remove ${file.name}" @click=${() => keep(others, `${file.name} was removed.`)}>Remove</button>
    </li>`;
  }

  function bring(/** @type {File[]} */ picked) {
    if (!picked.length) return;
    dialog.close();
    addNotes(app, id, picked);
  }

  const dialog = openDialog(
    "Files of the notes",
    () => html`<ul class="plain-list notes-files">${files().map(item)}</ul>
      <div class="row">
        <button class="button" ?hidden=${files().length < 2} @click=${() => downloadAll(files(), titleOf(held()))}>
          ${icon("save")} Download all as a zip
        </button>
        <button class="button danger" @click=${() => keep([], "The notes were removed from the card.")}>Remove all notes</button>
      </div>
      <h3>Add to them</h3>
      <div class="row">${bringButtons(bring)}</div>
      <p class="muted small">A file takes the place of one of the same name.</p>
      <form class="stack" @submit=${create}>
        <label class="field"><span>Or name a new, empty file</span>
          <input name="name" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="Defences" />
        </label>
        ${trouble ? html`<p class="callout error" role="alert">${trouble}</p>` : nothing}
        <p><button class="button">${icon("plus")} Make the file</button></p>
      </form>`,
  );
  dialog.follow([app.cards]);
}

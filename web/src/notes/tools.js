// The buttons above the text, for what a tablet's keyboard lacks.
import { indentLess, indentMore, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { html } from "lit";
import { icon } from "../app/icons.js";
import { suits } from "../app/suits.js";
import { openHelp } from "./help.js";

const SUITS = { "♣": "Clubs", "♦": "Diamonds", "♥": "Hearts", "♠": "Spades" };

/** @param {import("./editor.js").NotesEditor} editor */
export function tools(editor) {
  const { view } = editor;
  // The text keeps the focus, and so a tablet its keyboard.
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  /** @param {string} label @param {unknown} face @param {() => unknown} run */
  const button = (label, face, run, able = true) =>
    html`<button class="button" data-repeats aria-label=${label} title=${label} aria-disabled=${!able} @mousedown=${keepFocus} @click=${run}>
      ${face}
    </button>`;
  /** @param {Parameters<typeof icon>[0]} name @param {string} word @param {string} [room] */
  const face = (name, word, room = "notes-word") => html`${icon(name)}<span class=${room}>${word}</span>`;
  return html`<div class="notes-tools" role="group" aria-label="Editing">
    ${Object.entries(SUITS).map(([symbol, name]) => button(name, suits(symbol), () => editor.type(symbol)))}
    ${button("Outdent", face("outdent", "Outdent", "notes-wide"), () => indentLess(view))}
    ${button("Indent", face("indent", "Indent"), () => indentMore(view))}
    ${button("Undo", face("undo", "Undo"), () => undo(view), undoDepth(view.state) > 0)}
    ${button("Redo", face("redo", "Redo", "notes-wide"), () => redo(view), redoDepth(view.state) > 0)}
    ${button("Find", face("search", "Find"), () => editor.find())}
    <button class="button" aria-label="Help" @click=${openHelp}>${face("info", "Help")}</button>
  </div>`;
}

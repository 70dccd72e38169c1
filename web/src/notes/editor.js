// One file of notes in CodeMirror. It knows what was typed since the last save, and nothing of cards.
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  insertNewlineKeepIndent,
} from "@codemirror/commands";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { ChangeSet, Compartment, EditorState, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tabMemory } from "../app/preferences.js";
import editorStyles from "./editor.css" with { type: "text" };
import { looks } from "./looks.js";
import { margin, NARROW, rowAt, showRows } from "./margin.js";
import { adoptStyles } from "./styles.js";

/**
 * @typedef {object} EditorHost
 * @property {(update: import("@codemirror/view").ViewUpdate, typed: boolean) => void} updated
 * @property {() => void} readingTapped the cursor is on its line
 * @property {(length: number) => boolean} mayGrowTo
 */

/** Each file's cursor and Undo outlast a visit elsewhere, and the open file's a reload. @type {Map<string, unknown>} */
const left = new Map(tabMemory.get("notes.editor"));
const KEPT = { history: historyField };
const AS_TYPED = { autocorrect: "off", autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
const PHRASES = {
  next: "Next",
  previous: "Previous",
  replace: "Replace",
  "replace all": "Replace all",
  "match case": "Match capitals",
  Find: "Find in this file",
  Replace: "Replace with",
  close: "Close the search",
};

/** The one stretch that has to be replaced. @param {string} before @param {string} after */
function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let [from, end] = [0, 0];
  while (from < most && before[from] === after[from]) from++;
  while (end < most - from && before.at(-1 - end) === after.at(-1 - end)) end++;
  const insert = after.slice(from, after.length - end);
  return ChangeSet.of({ from, to: before.length - end, insert }, before.length);
}

/**
 * For a line that was asked for. Only the text scrolls, so that the button that found it stays under the finger.
 * @param {EditorView} view @param {{head: number}} range @param {{y: string}} options
 */
function bringNearTop(view, { head }, { y }) {
  if (y !== "center") return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 5;
  return true;
}

export class NotesEditor {
  element = document.createElement("div");
  #key = "";
  #saved = "";
  #unsaved = ChangeSet.empty(0);
  #layout = new Compartment();
  /** Where `goTo` went, until the player does something in the text. */
  #sought = -1;
  /** From an edit until the player turns elsewhere in the text. */
  #isTyping = false;
  #host;

  /** @param {EditorHost} host */
  constructor(host) {
    this.#host = host;
    this.element.className = "notes-editor";
    // Only in a shadow root does CodeMirror add its styles in a way that the content policy allows.
    const root = this.element.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root });
    adoptStyles(root, editorStyles);
    const onReading = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest(".notes-reading");
    // A tap on a reading must not raise a tablet's keyboard.
    root.addEventListener("mousedown", (event) => onReading(event) && event.preventDefault());
    root.addEventListener("click", (event) => {
      const reading = onReading(event);
      if (!reading) return;
      // Its line is level with it, or just above it.
      const height = reading.getBoundingClientRect().top + (NARROW.matches ? -4 : 4) - this.view.documentTop;
      this.view.dispatch({ selection: { anchor: this.view.lineBlockAtHeight(height).from } });
      host.readingTapped();
    });
    // CodeMirror would paste a dropped file's text. It is the page's to open.
    const passOn = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      dispatchEvent(new DragEvent("drop", { dataTransfer: event.dataTransfer }));
    };
    this.element.addEventListener("drop", passOn, { capture: true });
    for (const type of ["pointerdown", "wheel", "keydown"])
      root.addEventListener(type, () => (this.#sought = -1), { passive: true });
    for (const type of ["pointerdown", "wheel", "focusout"])
      root.addEventListener(type, () => (this.#isTyping = false), { passive: true });
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement)
        for (const [name, value] of Object.entries(AS_TYPED)) target.setAttribute(name, value);
    });
    NARROW.addEventListener("change", this.#layOut);
  }

  #layOut = () => this.view.dispatch({ effects: this.#layout.reconfigure(margin.layout()) });

  #extensions() {
    return [
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      search({
        top: true,
        literal: true,
        scrollToMatch: (at) => EditorView.scrollIntoView(at, { y: "center" }),
      }),
      // Tab is left to the browser, so that the keyboard can always leave.
      keymap.of([
        { key: "Enter", run: insertNewlineKeepIndent },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ ...AS_TYPED, "aria-label": "The text of the notes", tabindex: "0" }),
      EditorView.scrollHandler.of(bringNearTop),
      EditorState.phrases.of(PHRASES),
      EditorState.tabSize.of(4),
      EditorState.transactionFilter.of((edit) =>
        edit.newDoc.length <= edit.startState.doc.length || this.#host.mayGrowTo(edit.newDoc.length)
          ? edit
          : [],
      ),
      looks,
      margin.readings,
      this.#layout.of(margin.layout()),
      EditorView.updateListener.of((update) => {
        const typed =
          update.docChanged && !update.transactions.some((each) => each.annotation(Transaction.remote));
        if (typed) this.#unsaved = this.#unsaved.compose(update.changes);
        this.#isTyping ||= typed && update.view.hasFocus;
        this.#host.updated(update, typed);
      }),
    ];
  }

  /** Shows a file as it is stored. What has been typed in it since the last save stays. @param {string} key @param {string} stored */
  show(key, stored) {
    const text = stored.replace(/\r\n?/g, "\n");
    if (key !== this.#key) this.#open(key, text);
    if (text === this.#saved) return;
    const theirs = difference(this.#saved, text);
    const changes = theirs.map(this.#unsaved);
    this.#unsaved = this.#unsaved.map(theirs, true);
    this.#saved = text;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    this.view.dispatch({ changes, annotations, filter: false });
  }

  /** @param {string} key @param {string} text */
  #open(key, text) {
    this.#remember();
    const extensions = this.#extensions();
    const state = left.has(key)
      ? EditorState.fromJSON(left.get(key), { extensions }, KEPT)
      : EditorState.create({ doc: text, extensions });
    this.#key = key;
    this.#saved = state.doc.toString();
    this.#unsaved = ChangeSet.empty(state.doc.length);
    this.view.setState(state);
    this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: "center" }) });
  }

  #remember() {
    if (this.#key) left.set(this.#key, this.view.state.toJSON(KEPT));
  }

  noteForReload() {
    tabMemory.set("notes.editor", [[this.#key, this.view.state.toJSON(KEPT)]]);
  }

  get hasUnsaved() {
    return !this.#unsaved.empty;
  }

  /** The text, which is from now on taken as saved. */
  takeText() {
    this.#saved = this.view.state.doc.toString();
    this.#unsaved = ChangeSet.empty(this.#saved.length);
    return this.#saved;
  }

  /** The cursor's line, and its last reading. */
  get current() {
    const { state } = this.view;
    const { number, text } = state.doc.lineAt(state.selection.main.head);
    return { number, text, row: rowAt(state, state.selection.main.head) };
  }

  /** The numbers of the first and last lines that are drawn. */
  get drawn() {
    const { viewport, state } = this.view;
    return { first: state.doc.lineAt(viewport.from).number, last: state.doc.lineAt(viewport.to).number };
  }

  /** @param {Py.NotesRow[]} rows */
  showRows(rows) {
    const { state, viewport } = this.view;
    const { head } = state.selection.main;
    // Readings make their lines taller, which could push the line that is typed or asked for out of sight.
    const holds = this.#sought === head && head >= viewport.from && head <= viewport.to;
    const scroll =
      holds || this.#isTyping ? [EditorView.scrollIntoView(head, { y: holds ? "center" : "nearest" })] : [];
    this.view.dispatch({ effects: [showRows.of(rows), ...scroll] });
  }

  /** @param {number} number */
  goTo(number) {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const anchor = from + text.length - text.trimStart().length;
    this.#sought = anchor;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  /** @param {string} text */
  type(text) {
    this.view.dispatch(this.view.state.replaceSelection(text), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    this.view.focus();
  }

  find() {
    openSearchPanel(this.view);
  }

  destroy() {
    this.#remember();
    NARROW.removeEventListener("change", this.#layOut);
    this.view.destroy();
  }
}

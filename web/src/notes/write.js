// Write: the notes' text, with how each line was read. Typing is saved to the card as it goes.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { openDialog } from "../app/dialog.js";
import { icon } from "../app/icons.js";
import { failure, waiting } from "../app/parts.js";
import { tabMemory } from "../app/preferences.js";
import { savedLine } from "../app/safekeeping.js";
import { suits } from "../app/suits.js";
import { site } from "../runtime/site.js";
import { whenLeaving } from "../store/keeper.js";
import { readAddress } from "./address.js";
import { NotesEditor } from "./editor.js";
import { noNotes, unreadableNotes } from "./empty.js";
import "./examples.js";
import { Task } from "../app/task.js";
import { restate } from "./changing.js";
import { openFileList } from "./files.js";
import { typed } from "./help.js";
import { movable, moveOffer } from "./own.js";
import { NotesPart } from "./part.js";
import { Reader } from "./reader.js";
import { inBrief, inFull, STANDINGS, standingOf } from "./row.js";
import { FORMAT_NAMES, filesOn, joined, withFiles } from "./stored.js";
import { adoptStyles } from "./styles.js";
import { faultList, nextTrouble, summary } from "./summary.js";
import { tools } from "./tools.js";
import styles from "./write.css" with { type: "text" };

/** @typedef {import("./stored.js").NotesFile} NotesFile */
/** @typedef {import("./address.js").Place} Place */

const SAVE_WITHIN_MS = 500;
const READ_AFTER_PAUSE_MS = 400;
const TOO_LONG = `That was not added: notes may have at most ${site.limits.notes.toLocaleString("en")} characters.`;

class Write extends NotesPart {
  /** As last stored. @type {NotesFile[] | null} */
  #files = [];
  /** @type {NotesFile | undefined} */
  #file;
  /** @type {NotesEditor | undefined} */
  #editor;
  /** @type {Reader | undefined} */
  #reader;
  /** A format that suits the open file better than its own. @type {NotesFile["format"] | null} */
  #likely = null;
  /** This visit's typing is one step of the card's Undo. */
  #run = `typing ${performance.now()}`;
  /** @type {Task<number>} */
  #movable = new Task(this.draw);
  /** @type {import("../app/dialog.js").Dialog | undefined} */
  #dialog;
  #saving = 0;
  #pause = 0;

  connectedCallback() {
    this.#reader = new Reader(this.app.python, {
      inView: () => this.#editor && this.#file && { file: this.#file.name, ...this.#editor.drawn },
      showRows: (rows) => {
        this.#editor?.showRows(rows);
        this.#dialog?.draw();
      },
      draw: this.draw,
    });
    super.connectedCallback();
    const place = readAddress(location.hash).place ?? this.#lastPlace();
    if (place) this.#goTo(place);
  }

  disconnectedCallback() {
    clearTimeout(this.#pause);
    this.#reader?.stop();
    // Not at once, since the screen that this is leaving follows the card, and may be drawing.
    queueMicrotask(() => {
      this.#save();
      this.#closeEditor();
      restate(this.app, this.card.id, this.#run);
    });
  }

  /** @returns {Place | undefined} */
  #lastPlace() {
    const { id, ...place } = tabMemory.get("notes.place") ?? {};
    return id === this.card.id ? place : undefined;
  }

  cardChanged() {
    const files = filesOn(this.card);
    if (files !== this.#files) {
      const before = this.#file;
      const same = files?.find(({ name }) => name === before?.name);
      // A file that was removed elsewhere while it was being typed in comes back.
      if (!same && files && this.#editor?.hasUnsaved) return this.#save();
      this.#files = files;
      this.#show(same ?? files?.[0]);
      if (!this.#pause) this.#read();
    }
    this.#movable.run(() => movable(this.app, this.card), { keep: true });
  }

  /** @param {NotesFile | undefined} file */
  #show(file) {
    const isAnother = file?.name !== this.#file?.name;
    this.#file = file;
    if (!file) return this.#closeEditor();
    this.#editor ??= new NotesEditor({
      updated: (update, typed) => this.#updated(update, typed),
      readingTapped: () => this.#openLine(),
      mayGrowTo: (length) => this.#mayGrowTo(length),
    });
    this.#editor.show(`${this.card.id} ${file.name}`, file.text);
    if (isAnother) {
      this.#likely = null;
      this.#reader?.forgetRows();
    }
  }

  #closeEditor() {
    this.#editor?.destroy();
    this.#editor = undefined;
  }

  /** @param {import("@codemirror/view").ViewUpdate} update @param {boolean} typed */
  #updated(update, typed) {
    if (typed) {
      this.#reader?.stop();
      this.#saving ||= window.setTimeout(() => this.#save(), SAVE_WITHIN_MS);
      clearTimeout(this.#pause);
      this.#pause = window.setTimeout(() => this.#read(), READ_AFTER_PAUSE_MS);
    } else if (update.viewportChanged) this.#reader?.goOn();
    if (update.transactions.length || update.focusChanged) this.draw();
  }

  /** @param {number} length of the open file */
  #mayGrowTo(length) {
    const others = this.#files?.filter((file) => file !== this.#file) ?? [];
    const fits = others.reduce((sum, { text }) => sum + text.length, length) <= site.limits.notes;
    if (!fits) this.app.notify(TOO_LONG, { kind: "error" });
    return fits;
  }

  #save() {
    clearTimeout(this.#saving);
    this.#saving = 0;
    if (!this.#editor || !this.#file) return;
    tabMemory.set("notes.place", {
      id: this.card.id,
      file: this.#file.name,
      line: this.#editor.current.number,
    });
    if (this.#editor.hasUnsaved) this.#store({ ...this.#file, text: this.#editor.takeText() }, this.#run);
  }

  pageLeft() {
    this.#save();
    // The store has already noted what a reload may cut off, and this came after.
    this.app.store.cards.noteUnsaved();
    this.#editor?.noteForReload();
  }

  /** @param {NotesFile} file @param {string} [run] */
  #store(file, run) {
    const { id } = this.card;
    const latest = this.app.store.cards.held(id);
    const files = latest && filesOn(latest);
    if (files) this.app.cards.change(withFiles(latest, joined(files, [file])), { id, run });
  }

  async #read() {
    this.#save();
    clearTimeout(this.#pause);
    this.#pause = 0;
    if (!this.#files?.length) return this.#reader?.stop();
    restate(this.app, this.card.id, this.#run);
    await this.#reader?.read(this.#files);
    this.#doubtFormat();
  }

  /** A new file is BML, but what is pasted into it may not be. */
  async #doubtFormat() {
    const file = this.#file;
    if (!file || !this.#reader?.isDone) return;
    const isRead = this.#reader.survey?.verdicts.some(
      (each) => each.file === file.name && each.standing === "read",
    );
    const asked = isRead ? null : this.app.python.call("notes.likely_format", { text: file.text });
    const likely = await asked?.catch(() => null);
    if (file !== this.#file) return;
    this.#likely = likely && file.format === "bml" && likely !== "bml" ? likely : null;
    this.draw();
  }

  /** @param {string} text */
  #begin(text) {
    this.#store({ name: "notes.bml", format: "bml", text });
    this.#editor?.goTo(Number.MAX_SAFE_INTEGER);
    this.#editor?.view.focus();
  }

  /** @param {string} name */
  #openFile(name) {
    this.#save();
    const file = this.#files?.find((each) => each.name === name);
    if (file) this.#show(file);
    this.draw();
    return Boolean(file);
  }

  /** @param {Place} place */
  #goTo({ file, line }) {
    if (this.#openFile(file)) this.#editor?.goTo(line);
  }

  /** @param {import("./row.js").Standing[]} kinds */
  async #step(kinds) {
    await (this.#pause ? this.#read() : this.#reader?.goOn());
    const survey = this.#reader?.survey;
    if (!survey || !this.#editor || !this.#file || !this.#files) return;
    const here = { file: this.#file.name, line: this.#editor.current.number };
    const next = nextTrouble(
      survey,
      this.#files.map(({ name }) => name),
      here,
      kinds,
    );
    if (next) this.#goTo(next);
  }

  #openLine() {
    if (this.#pause) this.#read();
    const editor = this.#editor;
    if (!editor?.current.row || !this.#file) return;
    const { number, text, row } = editor.current;
    const place = { file: this.#file.name, line: number };
    const examples =
      row.status &&
      Object.assign(document.createElement("notes-examples"), { app: this.app, card: this.card, place });
    // The reading of what was just typed may still be on its way.
    this.#dialog = openDialog(
      `Line ${number}`,
      () => html`${typed(text.trim())} ${inFull(editor.current.row ?? row)} ${examples}`,
      { wide: true },
    );
  }

  /** @param {NotesFile[]} files @param {NotesFile} open */
  #fileRow(files, open) {
    const choose = (/** @type {Event} */ { target }) =>
      this.#openFile(/** @type {HTMLSelectElement} */ (target).value);
    const list = () => {
      this.#save();
      openFileList(this.app, this.card.id, (name) => this.#openFile(name));
    };
    return html`<div class="row notes-file">
      <select aria-label="File" ?hidden=${files.length < 2} @change=${choose}>
        ${files.map(({ name }) => html`<option value=${name} .selected=${live(name === open.name)}>${name}</option>`)}
      </select>
      <button class="button" @click=${list}>${icon("file")} Files</button>
    </div>`;
  }

  /** The cursor's line, for a keyboard or a screen reader, which cannot reach the margin. @param {NotesEditor} editor */
  #currentLine(editor) {
    const { number, row } = editor.current;
    const standing = row && STANDINGS[standingOf(row)].words;
    const before = row?.calls[0]?.sequence.replace(/\s*\S+$/, "");
    return html`<div class="notes-current">
      <p aria-live=${this.#pause ? "off" : "polite"}>
        ${
          row
            ? html`<b>Line ${number}, ${standing}.</b> ${suits(`${before ? `After ${before}, ` : ""}${inBrief(row)}`)}`
            : html`<span class="muted">Tap a line's reading for sample hands and practice. Sentences with no reading are printed, but not played.</span>`
        }
      </p>
      <button class="button primary" ?hidden=${!row} @click=${() => this.#openLine()}>${row?.status ? "Sample hands" : "Details"}</button>
    </div>`;
  }

  /** @param {NotesFile} file */
  #formatOffer(file) {
    const format = this.#likely;
    if (!format) return nothing;
    const accept = () => {
      this.#save();
      this.#likely = null;
      this.#store({ ...(this.#file ?? file), format });
    };
    return html`<div class="callout row">
      <p>This text looks like ${FORMAT_NAMES[format]}, and not BML.</p>
      <button class="button" @click=${accept}>Read it as ${FORMAT_NAMES[format]}</button>
    </div>`;
  }

  template() {
    const [files, file, editor] = [this.#files, this.#file, this.#editor];
    if (!files) return unreadableNotes(this.app, this.card);
    const offer = moveOffer(this.app, this.card.id, this.#movable.value ?? 0);
    if (!file || !editor)
      return html`<div class="stack">${offer} ${noNotes(this.app, this.card, (text) => this.#begin(text))}</div>`;
    const { survey, error } = this.#reader ?? {};
    const goToFault = (/** @type {Place} */ place) => {
      this.#goTo(place);
      editor.element.scrollIntoView({ block: "nearest" });
    };
    return html`<div class="stack">
      ${offer}
      <div class="row page-head">
        ${this.#fileRow(files, file)}
        <div class="row notes-summary" role="group" aria-label="How the lines were read">
          ${survey ? summary(survey, (kinds) => this.#step(kinds)) : error ? nothing : waiting("Reading the notes…")}
        </div>
      </div>
      ${error ? failure(`The notes could not be read, but your text is kept. ${error}`, () => this.#read()) : nothing}
      ${this.#formatOffer(file)}
      <div class="notes-desk" @focusout=${() => queueMicrotask(() => this.#save())}>
        ${tools(editor)} ${editor.element} ${this.#currentLine(editor)}
      </div>
      ${survey ? faultList(survey, files.length > 1, goToFault) : nothing} ${savedLine(this.app)}
    </div>`;
  }
}

adoptStyles(document, styles);
customElements.define("notes-write", Write);
whenLeaving(() => {
  const write = document.querySelector("notes-write");
  if (write instanceof Write) write.pageLeft();
});

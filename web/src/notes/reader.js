// Asks Python about the notes, one question at a time: first the lines in view, then the whole, a part at a time.
import { messageOf } from "../app/notices.js";
import { notesAlone } from "./stored.js";

/** @typedef {import("./stored.js").NotesFile} NotesFile */
/** @typedef {{file: string, first: number, last: number}} Lines */
/** @typedef {import("./address.js").Place & {standing: import("./row.js").Standing}} Verdict */
/** @typedef {{verdicts: Verdict[], faults: Py.NotesFault[]}} Survey */
/**
 * @typedef {object} ReaderHost
 * @property {() => Lines | undefined} inView
 * @property {(rows: Py.NotesRow[]) => void} showRows
 * @property {() => void} draw
 */

/** Lines beyond those in view, so that a short scroll finds them read. */
const AHEAD = 40;

export class Reader {
  /** The last that was finished, which may be of an earlier text. @type {Survey | undefined} */
  survey;
  error = "";
  /** @type {{card: Py.CardJson, covered?: Lines, rows: Py.RowStatus[], next: number | null} | undefined} */
  #text;
  /** @type {Promise<void> | undefined} */
  #working;
  #python;
  #host;

  /** @param {import("../runtime/python.js").Python} python @param {ReaderHost} host */
  constructor(python, host) {
    this.#python = python;
    this.#host = host;
  }

  get isDone() {
    return this.#text?.next === null;
  }

  /** Resolves when there is nothing more to ask. @param {NotesFile[]} files */
  read(files) {
    this.#text = { card: notesAlone(files), rows: [], next: 0 };
    this.error = "";
    return this.goOn();
  }

  /** The text has changed, so any answer that is on its way is of no use. */
  stop() {
    this.#text = undefined;
  }

  /** For when other lines have come into view. */
  goOn() {
    this.#working ??= this.#work();
    return this.#working;
  }

  async #work() {
    // The caller may be in the middle of drawing.
    await null;
    for (let text = this.#text; text && !this.error; text = this.#text) {
      const [lines, { covered, card }] = [this.#host.inView(), text];
      if (!lines) break;
      const isCovered =
        lines.file === covered?.file && lines.first >= covered.first && lines.last <= covered.last;
      try {
        if (!isCovered) {
          const wanted = { file: lines.file, first: lines.first - AHEAD, last: lines.last + AHEAD };
          const rows = await this.#python.call("notes.rows", { card, ...wanted });
          if (text !== this.#text || this.#host.inView()?.file !== lines.file) continue;
          text.covered = wanted;
          this.#host.showRows(rows);
        } else if (text.next !== null) {
          const { rows, next, faults } = await this.#python.call("notes.survey", { card, start: text.next });
          text.rows.push(...rows);
          text.next = next;
          if (next === null && text === this.#text) this.survey = surveyOf(text.rows, faults);
        } else break;
      } catch (error) {
        if (text !== this.#text) continue;
        Object.assign(this, { error: messageOf(error), survey: undefined });
        this.#host.showRows([]);
      }
    }
    this.#working = undefined;
    this.#host.draw();
  }

  /** For an editor that has lost its readings. */
  forgetRows() {
    if (this.#text) this.#text.covered = undefined;
    this.goOn();
  }
}

/** One verdict for each line: a fault comes before how its words were read. @param {Py.RowStatus[]} rows @param {Py.NotesFault[]} faults @returns {Survey} */
function surveyOf(rows, faults) {
  /** @type {Verdict[]} */
  const all = [
    ...rows.map(({ file, line, status }) => ({ file, line, standing: status })),
    ...faults.map(({ file, line }) => ({ file, line, standing: /** @type {const} */ ("fault") })),
  ];
  return { verdicts: [...new Map(all.map((each) => [`${each.line} ${each.file}`, each])).values()], faults };
}

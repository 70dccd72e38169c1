// The list of lessons: a teacher's own, and those opened from links.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { when } from "../app/dates.js";
import { icon } from "../app/icons.js";
import { counted } from "../app/parts.js";
import { offerUndo, removedPanel } from "../app/removed.js";
import { fresh, newId } from "../store/kinds.js";
import { words } from "../table/pieces.js";
import { classes, lessonIdOf, pasteBox, pupilsIn } from "./class.js";
import { isDone, marksOf } from "./marks.js";
import { titleOfLesson } from "./parts.js";

/** @typedef {import("./store.js").App} App */

/** Stores a new lesson, and opens it. @param {App} app @param {Py.LessonDraft} lesson @param {string} cardName */
export async function keepLesson(app, { id, title, card, opponents, boards }, cardName) {
  // A lesson that has moved to this browser keeps its class. A second copy of one that is here starts afresh.
  const isHere = (await app.store.lessons.all()).some((draft) => lessonIdOf(draft) === id);
  const draft = fresh({
    title,
    card,
    opponents,
    cardName,
    origin: isHere ? undefined : id,
    boards: boards.map((board) => ({ ...board, id: board.id ?? newId() })),
  });
  app.store.lessons.put(draft);
  app.navigate(`practice=lessons:${draft.id}`);
}

/** @param {import("./store.js").Marks} progress */
function progressWords(progress) {
  const { length, opened } = progress;
  const tried = Array.from({ length }, (_, place) => isDone(progress, place)).filter(Boolean);
  const results = Object.values(marksOf(progress));
  const done = `${tried.length} of ${counted(length, "board")} done`;
  const right = results.length ? `, ${results.filter(Boolean).length} right` : "";
  // A teacher's revised lesson has the title of the first.
  return done + right + (opened ? `. First opened ${when(opened)}` : "");
}

/** @param {import("./parts.js").Context} context @returns {import("./parts.js").Page} */
export function lessonList(context) {
  const { app, card, cardName } = context;
  const paste = pasteBox(context);
  const { lessons, marks, bin } = app.store;

  /**
   * @template {import("./store.js").Draft | import("./store.js").Marks} T
   * @param {import("../store/shelf.js").Shelf<T>} shelf
   * @param {T[]} records
   * @param {(record: T) => [address: string, about: string]} describe
   */
  function list(shelf, records, describe) {
    const item = (/** @type {T} */ record) => {
      const [title, [address, about]] = [titleOfLesson(record), describe(record)];
      const remove = () => offerUndo(app, bin.remove(shelf, [record.id], title), `“${title}” is deleted.`);
      return html`<li class="practice-lesson">
        <a class="practice-item" href="#${address}"><b>${words(title)}</b> <span class="muted small">${words(about)}</span></a>
        <button class="button quiet" aria-label="Delete ${title}" @click=${remove}>${icon("close")}</button>
      </li>`;
    };
    return html`<ul class="plain-list practice-list">${repeat(records, ({ id }) => id, item)}</ul>`;
  }

  /** @param {[string, import("./store.js").Received[]]} found */
  function classItem([key, received]) {
    const title = titleOfLesson(lessons.list.find((draft) => lessonIdOf(draft) === key) ?? received[0].sent);
    const about = `Results from ${pupilsIn(received)}`;
    return html`<li><a class="practice-item" href="#practice=class:${key}"><b>${words(title)}</b> <span class="muted small">${about}</span></a></li>`;
  }

  const create = () => keepLesson(app, { title: "", card, opponents: null, boards: [] }, cardName);
  return () => {
    // The first release kept no link with its marks; they are listed once the link is opened again.
    const opened = marks.list.filter(({ link }) => link);
    return html`<p>A lesson is a card, some deals and a note on each. One link carries it to your pupils.</p>
      <p><button class="button primary" @click=${create}>${icon("plus")} <span>New lesson with ${words(cardName)}</span></button></p>
      ${list(lessons, lessons.list, (draft) => [`practice=lessons:${draft.id}`, `${draft.cardName}, ${counted(draft.boards.length, "board")}`])}
      ${opened.length ? html`<h2>Lessons that you have opened</h2>${list(marks, opened, (each) => [each.link, progressWords(each)])}` : nothing}
      <h2>Your pupils' results</h2>
      <ul class="plain-list practice-list">${[...classes(app)].map(classItem)}</ul>
      ${paste()}
      ${removedPanel(app, { only: ({ kind, changes }) => ["lessons", "marks", "results"].includes(kind) && !changes[0].after })}`;
  };
}

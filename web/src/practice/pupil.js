// A lesson, opened from its link.

import { html, nothing } from "lit";
import { titleOf } from "../app/content.js";
import { counted } from "../app/parts.js";
import { fingerprint } from "../app/patches.js";
import { Task } from "../app/task.js";
import { fresh, now } from "../store/kinds.js";
import { words } from "../table/pieces.js";
import { startTable } from "../table/start.js";
import { keepLesson } from "./lessons.js";
import { Quiz } from "./quiz.js";

/** @param {import("./parts.js").Context} context @param {string} address @returns {import("./parts.js").Page} */
export function pupilsLesson(context, address) {
  const { app, draw } = context;
  /** @type {Task<Py.LessonJson>} */
  const opening = new Task(draw);
  const shelf = app.store.marks;
  const id = fingerprint(address);
  /** The board on show in this tab. */
  let at = 0;
  /** Keeps how far the pupil has got. @param {Record<number, boolean>} [more] */
  const keep = (more) => {
    const { title = "", boards = [] } = opened ?? {};
    const progress = shelf.held(id) ?? fresh({ id, marks: {}, opened: now() });
    shelf.replace({
      ...progress,
      link: address,
      title,
      length: boards.length,
      at,
      marks: { ...more, ...progress.marks },
    });
  };
  /** @type {Py.LessonJson | undefined} */
  let opened;
  const quiz = new Quiz(context, (right) => keep({ [at]: right }));

  /** @param {Py.LessonJson} lesson @param {number} place */
  function show(lesson, place) {
    const { boards, card, opponents } = lesson;
    [opened, at] = [lesson, place];
    keep();
    quiz.begin(async () => ({ board: boards[at], cards: { ours: card, theirs: opponents } }));
  }

  /** @param {Py.LessonJson} lesson */
  function play({ title, boards, card, opponents }) {
    const numbered = boards.map((board, at) => ({ ...board, number: String(at + 1) }));
    const back = { address, label: "Back to the lesson" };
    return startTable(app, { title, boards: numbered, ours: card, theirs: opponents ?? card, back }, at);
  }

  /** @param {Py.LessonJson} lesson */
  async function addCard({ card }) {
    const print = fingerprint(card.card_data);
    const had = (await app.cards.all()).find((record) => fingerprint(record.card_data) === print);
    await (had ? app.cards.open(had.id) : app.cards.add(card));
    app.navigate("");
  }

  /** @param {Py.LessonJson} lesson */
  function template(lesson) {
    const marks = shelf.held(id)?.marks ?? {};
    const { title, boards, card } = lesson;
    const button = (/** @type {unknown} */ _, /** @type {number} */ place) => {
      const [sign, said] =
        place in marks ? (marks[place] ? ["✓", ", right"] : ["✗", ", marked down"]) : ["", ""];
      return html`<button class="button" aria-label="Board ${place + 1}${said}" aria-pressed=${place === at} @click=${() => show(lesson, place)}>
        ${place + 1} ${sign}
      </button>`;
    };
    const following = boards
      .map((_, turns) => (at + 1 + turns) % boards.length)
      .find((place) => !(place in marks));
    const right = Object.values(marks).filter(Boolean).length;
    const afterwards =
      following === undefined
        ? html`<p class="callout">You have finished the lesson, with ${right} of ${counted(boards.length, "board")} right at the first try.</p>`
        : html`<button class="button primary" @click=${() => show(lesson, following)}>Next board</button>`;
    return html`<div>
        <h1>${words(title || "Lesson")}</h1>
        <p class="muted">You and your partner play ${words(titleOf(card))}.</p>
      </div>
      <div class="practice-boards" role="group" aria-label="Boards">${boards.map(button)}</div>
      <h2 class="visually-hidden">Board ${at + 1}</h2>
      ${quiz.template(afterwards, boards[at].commentary)}
      <div class="row">
        <button class="button" @click=${() => play(lesson)}>Play at the table</button>
        <button class="button quiet" @click=${() => addCard(lesson)}>Add this card to my cards</button>
        <button class="button quiet" @click=${() => keepLesson(app, lesson, titleOf(card))}>Edit a copy</button>
      </div>`;
  }

  opening.run(async () => {
    const lesson = await app.python.call("practice.open_lesson", { link: address });
    document.title = `${lesson.title || "Lesson"} · bridgecard`;
    show(lesson, Math.min((await shelf.get(id))?.at ?? 0, lesson.boards.length - 1));
    return lesson;
  });
  return () =>
    html`${opening.value ? nothing : html`<h1>Lesson</h1>`} ${opening.template("Opening the lesson…", template)}`;
}

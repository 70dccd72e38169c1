// A lesson, opened from its link.

import { html, nothing } from "lit";
import { titleOf } from "../app/content.js";
import { counted } from "../app/parts.js";
import { fingerprint } from "../app/patches.js";
import { preferences } from "../app/preferences.js";
import { Task } from "../app/task.js";
import { words } from "../table/pieces.js";
import { startTable } from "../table/start.js";
import { Quiz } from "./quiz.js";
import { keepLesson } from "./teacher.js";

/** @typedef {import("./store.js").Lesson & {card: import("../app/cards.js").Card}} Lesson */

/** @param {import("./parts.js").Context} context @param {string} address @returns {import("./parts.js").Page} */
export function pupilsLesson(context, address) {
  const { app, draw } = context;
  /** @type {Task<Lesson>} */
  const opening = new Task(draw);
  // How far the pupil has got in the latest lesson, so that a reload or a visit to the table loses nothing.
  const key = fingerprint(address);
  const stored = preferences.get("practice.lesson");
  /** @type {{key: string, at: number, marks: Record<number, boolean>}} */
  const progress = stored?.key === key ? stored : { key, at: 0, marks: {} };
  const quiz = new Quiz(context, (right) => {
    progress.marks[progress.at] ??= right;
    preferences.set("practice.lesson", progress);
  });

  /** @param {Lesson} lesson @param {number} at */
  function show({ boards, card, opponents }, at) {
    progress.at = at;
    preferences.set("practice.lesson", progress);
    quiz.begin(async () => ({ board: boards[at], cards: { ours: card, theirs: opponents } }));
  }

  /** @param {Lesson} lesson */
  function play({ title, boards, card, opponents }) {
    const numbered = boards.map((board, at) => ({ ...board, number: String(at + 1) }));
    const back = { address, label: "Back to the lesson" };
    return startTable(
      app,
      { title, boards: numbered, ours: card, theirs: opponents ?? card, back },
      progress.at,
    );
  }

  /** @param {Lesson} lesson */
  async function addCard({ card }) {
    const print = fingerprint(card.card_data);
    const had = (await app.cards.all()).find((record) => fingerprint(record.card_data) === print);
    await (had ? app.cards.open(had.id) : app.cards.add(card));
    app.navigate("");
  }

  /** @param {Lesson} lesson */
  function template(lesson) {
    const { at, marks } = progress;
    const { title, boards, card } = lesson;
    const button = (/** @type {unknown} */ _, /** @type {number} */ place) => {
      const [sign, said] =
        place in marks ? (marks[place] ? ["✓", ", right"] : ["✗", ", departed from the card"]) : ["", ""];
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
        <button class="button quiet" @click=${() => keepLesson(app, { ...lesson, cardName: titleOf(card) })}>Edit a copy</button>
      </div>`;
  }

  opening.run(async () => {
    const lesson = await app.python.call("practice.open_lesson", { link: address });
    document.title = `${lesson.title || "Lesson"} · bridgecard`;
    show(lesson, progress.at);
    return lesson;
  });
  return () =>
    html`${opening.value ? nothing : html`<h1>Lesson</h1>`} ${opening.template("Opening the lesson…", template)}`;
}

// A lesson, opened from its link.

import { html, nothing } from "lit";
import { titleOf } from "../app/content.js";
import { counted } from "../app/parts.js";
import { fingerprint } from "../app/patches.js";
import { Task } from "../app/task.js";
import { auctionTable } from "../bridge/auction.js";
import { handOfCards } from "../bridge/hand.js";
import { SEAT_NAMES } from "../bridge/names.js";
import { IS_FRAMED } from "../embed/framed.js";
import { fresh, now } from "../store/kinds.js";
import { words } from "../table/pieces.js";
import { startTable } from "../table/start.js";
import { openResults } from "./handing-out.js";
import { keepLesson } from "./lessons.js";
import { isDone, isPlayedOut, marksOf, triesOf, withBidding } from "./marks.js";
import { fourHands } from "./parts.js";
import { Quiz } from "./quiz.js";

/** @typedef {import("./store.js").Marks} Marks */

/** @param {import("./parts.js").Context} context @param {string} address @returns {import("./parts.js").Page} */
export function pupilsLesson(context, address) {
  const { app, draw } = context;
  /** @type {Task<Py.OpenedLesson>} */
  const opening = new Task(draw);
  /** A board that is to be played. @type {Task<Py.SetBoard>} */
  const problem = new Task(draw);
  const seating = new Task(draw);
  const shelf = app.store.marks;
  const id = fingerprint(address);
  /** The board on show in this tab. */
  let at = 0;
  let isFirstTry = false;
  /** @type {Py.LessonJson | undefined} */
  let opened;
  /** Keeps how far the pupil has got. @param {(progress: Marks) => Marks} [change] */
  const keep = (change = (progress) => progress) => {
    const { title = "", boards = [] } = opened ?? {};
    const progress = shelf.held(id) ?? fresh({ id, marks: {}, opened: now() });
    shelf.replace(change({ ...progress, link: address, title, length: boards.length, at }));
  };
  const quiz = new Quiz(
    context,
    (right) => keep((progress) => ({ ...progress, marks: { [at]: right, ...progress.marks } })),
    (...sofar) => isFirstTry && keep((progress) => withBidding(progress, at, ...sofar)),
  );

  /** @param {Py.OpenedLesson} opening @param {number} place */
  function show({ lesson, tasks }, place) {
    const [taught, cards] = [lesson.boards[place], { ours: lesson.card, theirs: lesson.opponents }];
    [opened, at, isFirstTry] = [lesson, place, !(place in (shelf.held(id)?.marks ?? {}))];
    keep();
    if (tasks[at] === "play") problem.run(() => app.python.call("lessons.set_out", { taught, cards }));
    else quiz.begin(async () => ({ board: taught, taught, cards }));
  }

  /** @param {Py.LessonJson} lesson */
  const play = ({ title, boards: taught, card, opponents }) =>
    seating.run(async () => {
      const cards = { ours: card, theirs: opponents };
      const laidOut = async (/** @type {Py.LessonBoard} */ taught, /** @type {number} */ place) => ({
        ...(await app.python.call("lessons.for_the_table", { taught, cards })),
        number: String(place + 1),
      });
      const boards = await Promise.all(taught.map(laidOut));
      const back = { address, label: "Back to the lesson" };
      const set = {
        title,
        boards,
        ours: card,
        theirs: opponents ?? card,
        back,
        lesson: { marks: id, taught },
      };
      if (context.element.isConnected) await startTable(app, set, at);
    });

  /** @param {Py.LessonJson} lesson */
  async function addCard({ card }) {
    const print = fingerprint(card.card_data);
    const had = (await app.cards.all()).find((record) => fingerprint(record.card_data) === print);
    await (had ? app.cards.open(had.id) : app.cards.add(card));
    app.navigate("");
  }

  /** Only his own hand is shown, but for an ending. @param {Py.LessonJson} lesson @param {Py.SetBoard} shown @param {unknown} afterwards */
  function toPlay(lesson, shown, afterwards) {
    const { commentary, noteAfterwards } = lesson.boards[at];
    const done = isDone(shelf.held(id), at);
    const { seat, declarer, result, isEnding, calls, about, hands } = shown;
    const declares = "NS".includes(seat) === "NS".includes(declarer);
    const heading = isEnding ? `Play ${result}` : `${declares ? "Play" : "Defend"} ${result}`;
    return html`<div class="stack">
      <h3>${words(heading)}</h3>
      ${commentary && (isPlayedOut(shelf.held(id), at) || !noteAfterwards) ? html`<p class="practice-note">${words(commentary)}</p>` : nothing}
      ${calls.length ? html`<div class="panel practice-narrow">${auctionTable(calls, shown)}</div>` : nothing}
      <div class=${isEnding ? "panel practice-narrow" : "practice-baize lesson-hand"}>
        ${isEnding ? fourHands(shown) : handOfCards(hands[seat], { label: "Your hand" })}
        <p>You are ${SEAT_NAMES[seat]}. ${isEnding ? "" : about}</p>
      </div>
      <div class="row">
        <button class="button ${done ? "" : "primary"}" ?disabled=${seating.busy} @click=${() => play(lesson)}>Play it${done ? " again" : ""}</button>
        ${done ? afterwards : nothing}
      </div>
    </div>`;
  }

  /** @param {Py.OpenedLesson} opening */
  function template(opening) {
    const { lesson, tasks } = opening;
    const progress = shelf.held(id);
    const marks = marksOf(progress);
    const { title, boards, card } = lesson;
    const button = (/** @type {unknown} */ _, /** @type {number} */ place) => {
      const unmarked = isDone(progress, place) ? ["•", ", played"] : ["", ""];
      const [sign, said] =
        place in marks ? (marks[place] ? ["✓", ", right"] : ["✗", ", marked down"]) : unmarked;
      return html`<button class="button" aria-label="Board ${place + 1}${said}" aria-pressed=${place === at} @click=${() => show(opening, place)}>
        ${place + 1} ${sign}
      </button>`;
    };
    const following = boards
      .map((_, turns) => (at + 1 + turns) % boards.length)
      .find((place) => !isDone(progress, place));
    const marked = Object.values(marks);
    const tally = `, with ${marked.filter(Boolean).length} of ${counted(marked.length, "board")} right at the first try`;
    const afterwards =
      following === undefined
        ? html`<p class="callout">You have finished the lesson${marked.length ? tally : ""}.</p>`
        : html`<button class="button primary" @click=${() => show(opening, following)}>Next board</button>`;
    const tries = progress ? triesOf(progress) : {};
    const { commentary, noteAfterwards, title: name } = boards[at];
    // What a frame on another site stores is kept apart from the visitor's own cards.
    const copies = IS_FRAMED
      ? html`<a class="button quiet" href="#${address}" target="_blank" rel="noopener">Open in its own tab</a>`
      : html`<button class="button quiet" @click=${() => addCard(lesson)}>Add this card to my cards</button>
          <button class="button quiet" @click=${() => keepLesson(app, lesson, titleOf(card))}>Edit a copy</button>`;
    return html`<div class=${IS_FRAMED ? "lesson-framed" : ""}>
        <h1>${words(title || "Lesson")}</h1>
        <p class="muted">You and your partner play ${words(titleOf(card))}.</p>
      </div>
      <div class="practice-boards" role="group" aria-label="Boards" ?hidden=${boards.length < 2 && IS_FRAMED}>${boards.map(button)}</div>
      ${name && name !== title ? html`<h2>${words(name)}</h2>` : html`<h2 class="visually-hidden">Board ${at + 1}</h2>`}
      ${
        tasks[at] === "play"
          ? problem.template("Dealing…", (shown) => toPlay(lesson, shown, afterwards))
          : quiz.template(afterwards, commentary, noteAfterwards)
      }
      ${seating.template("Setting the table…", () => nothing)}
      <div class="row">
        <button class="button" ?hidden=${!Object.keys(tries).length} @click=${() => openResults(app, lesson, tries)}>Send my results</button>
        <button class="button" ?hidden=${tasks[at] === "play"} ?disabled=${seating.busy} @click=${() => play(lesson)}>Play at the table</button>
        ${copies}
      </div>`;
  }

  opening.run(async () => {
    const opening = await app.python.call("lessons.open_link", { link: address });
    document.title = `${opening.lesson.title || "Lesson"} · bridgecard`;
    show(opening, Math.min((await shelf.get(id))?.at ?? 0, opening.tasks.length - 1));
    return opening;
  });
  return () =>
    html`${opening.value ? nothing : html`<h1>Lesson</h1>`} ${opening.template("Opening the lesson…", template)}`;
}

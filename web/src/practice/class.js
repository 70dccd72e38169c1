// A class's results on one page, and taking in the links that carry them.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { typed } from "../app/fields.js";
import { icon } from "../app/icons.js";
import { counted } from "../app/parts.js";
import { fingerprint } from "../app/patches.js";
import { offerUndo, removedPanel } from "../app/removed.js";
import { Task } from "../app/task.js";
import { handDiagram } from "../bridge/hand.js";
import { saidAs } from "../bridge/names.js";
import { fresh } from "../store/kinds.js";
import { words } from "../table/pieces.js";
import { titleOfLesson } from "./parts.js";

/** @typedef {import("./store.js").App} App */
/** @typedef {import("./store.js").Received} Received */
/** @typedef {import("./parts.js").Context} Context */

/** As many as fit across a sheet of paper. */
const COLUMNS = 8;
const SIGNS = { right: ["✓", "Right"], wrong: ["✗", "Wrong"], begun: ["…", "Begun"], "": ["", ""] };
const sign = (/** @type {Py.Cell["mark"]} */ mark) => html`<b>${saidAs(SIGNS[mark][0], SIGNS[mark][1])}</b>`;

/** What its links call a lesson. A copy that was made from a link keeps the name. @param {import("./store.js").Draft} draft */
export const lessonIdOf = ({ id, origin }) => origin ?? id;

/** The lesson here that these results are for. A link that had no ID is known by its deals. @param {App} app @param {Py.PupilResults} sent */
function lessonFor({ store: { lessons } }, { lesson, boards }) {
  const shared = (/** @type {import("./store.js").Draft} */ draft) =>
    boards.filter(({ deal }) => draft.boards.some((board) => board.deal === deal)).length;
  return (
    lessons.list.find((draft) => lessonIdOf(draft) === lesson) ??
    lessons.list.find((draft) => lesson.startsWith("~") && 2 * shared(draft) > boards.length)
  );
}

/** @param {App} app @param {Py.PupilResults} sent */
function classOf(app, sent) {
  const draft = lessonFor(app, sent);
  return draft ? lessonIdOf(draft) : sent.lesson;
}

/** The results that have come, by their lesson. @param {App} app */
export function classes(app) {
  /** @type {Map<string, Received[]>} */
  const found = new Map();
  for (const each of app.store.results.list) {
    const key = classOf(app, each.sent);
    found.set(key, [...(found.get(key) ?? []), each]);
  }
  return found;
}

/** @param {Received[]} received */
export const pupilsIn = (received) =>
  counted(new Set(received.map(({ sent }) => sent.pupil.toLowerCase())).size, "pupil");

/** Each link is kept as it came, under an ID made from its content, so none is kept twice. @param {App} app @param {string} text */
async function takeIn(app, text) {
  const { results: shelf, lessons } = app.store;
  const [{ results, problems }] = await Promise.all([
    app.python.call("lessons.read_results", { text }),
    shelf.all(),
    lessons.all(),
  ]);
  if (!results.length) throw new Error(problems.join(" "));
  const byId = new Map(results.map((sent) => [fingerprint(sent), sent]));
  const added = [...byId].filter(([id]) => !shelf.held(id)).map(([id, sent]) => fresh({ id, sent }));
  shelf.put(...added);
  const keys = new Set(results.map((sent) => classOf(app, sent)));
  const names = new Intl.ListFormat("en-GB").format(new Set(added.map(({ sent }) => sent.pupil)));
  const said = [
    added.length ? `Results from ${names}.` : "You already had these results.",
    keys.size > 1 ? `They are for ${keys.size} lessons.` : "",
  ];
  app.navigate(keys.size > 1 ? "practice=lessons" : `practice=class:${[...keys][0]}`, {
    replace: location.hash.startsWith("#results"),
  });
  app.notify([...said, ...problems].filter(Boolean).join(" "), {
    topic: "results",
    kind: problems.length ? "error" : undefined,
  });
  return problems;
}

/** A pupil's link, opened. @param {Context} context @param {string} address @returns {import("./parts.js").Page} */
export function arrivingResults({ app, draw }, address) {
  const reading = new Task(draw);
  reading.run(() => takeIn(app, `#${address}`));
  return () => html`<h1>A pupil's results</h1> ${reading.template("Reading the results…", () => nothing)}`;
}

/** @param {Context} context @returns {import("./parts.js").Page} */
export function pasteBox({ app, draw }) {
  const reading = new Task(draw);
  let text = "";
  const type = (/** @type {Event} */ event) => {
    text = typed(event);
    draw();
  };
  const read = () =>
    reading.run(async () => {
      if (!(await takeIn(app, text)).length) text = "";
    });
  return () => html`<div class="stack not-printed">
    <label class="field">
      <span>Paste your pupils' links, or their whole messages</span>
      <textarea rows="2" .value=${live(text)} @input=${type}></textarea>
    </label>
    <p><button class="button" ?disabled=${!text.trim() || reading.busy} @click=${read}>Add their results</button></p>
    ${reading.template("Reading the results…", () => nothing)}
  </div>`;
}

/** @param {Context} context @param {string} key @returns {import("./parts.js").Page} */
export function classPage(context, key) {
  const { app, draw } = context;
  const { results, lessons, bin } = app.store;
  /** @type {Task<{view: Py.ClassView, received: Received[]}>} */
  const viewing = new Task(draw);
  const paste = pasteBox(context);
  let viewed = "";

  /** @param {Py.Cell} cell */
  function cell({ mark, calls, play, playMark }) {
    return html`<td class="class-${mark || "none"}">
      ${mark ? html`${sign(mark)} ${words(calls)}` : play ? nothing : saidAs("–", "Not tried")}
      ${play ? html`<small>${playMark ? sign(playMark) : nothing} ${words(play)}</small>` : nothing}
    </td>`;
  }

  /** @param {Py.ClassView} view @param {number} first the place of its first column */
  function table({ columns, pupils }, first) {
    const part = (/** @type {any[]} */ all) => all.slice(first, first + COLUMNS);
    const isLast = first + COLUMNS >= columns.length;
    const row = (/** @type {Py.PupilRow} */ { name, cells, total }) =>
      html`<tr><th scope="row">${name}</th>${part(cells).map(cell)}${isLast ? html`<td>${total}</td>` : nothing}</tr>`;
    return html`<div class="class-table" role="region" tabindex="0" aria-label="Results from board ${columns[first].label}">
      <table>
        <thead><tr><th scope="col">Board</th>${part(columns).map(({ label }) => html`<th scope="col">${label}</th>`)}${isLast ? html`<th scope="col">Right</th>` : nothing}</tr></thead>
        <tbody>${pupils.map(row)}</tbody>
        <tfoot><tr><th scope="row">Right</th>${part(columns).map(({ total }) => html`<td>${total}</td>`)}${isLast ? html`<td></td>` : nothing}</tr></tfoot>
      </table>
    </div>`;
  }

  /** @param {Py.Stumble} stumble */
  const stumble = ({ board, hand, question, answer, count, wrong }) =>
    html`<li class="panel class-stumble">
      ${handDiagram(hand, { label: "The pupil's hand" })}
      <div>
        <h4>${board}: ${count}</h4>
        <p>${words(`${question}. The answer is ${answer}.`)}</p>
        ${wrong.map(({ call, pupils }) => html`<p><b>${words(call)}</b>: ${pupils.join(", ")}</p>`)}
      </div>
    </li>`;

  /** @param {{view: Py.ClassView, received: Received[]}} shown */
  function template({ view, received }) {
    const firsts = view.columns.map((_, at) => at).filter((at) => at % COLUMNS === 0);
    const remove = (/** @type {Py.PupilRow} */ { name, results: places }) => {
      const ids = places.map((at) => received[at].id);
      offerUndo(
        app,
        bin.remove(results, ids, `The results of ${name}`),
        `The results of ${name} are removed.`,
      );
    };
    return html`${firsts.map((first) => table(view, first))}
      <p class="muted small">Each pupil's first try: ✓ right, ✗ with the calls marked down, … begun.
        In the play, ✓ is for your lead or one that you accept; on other boards, for making or beating the contract, or taking all the tricks that were there in an ending. ${view.note}</p>
      <h3>Calls that the class got wrong</h3>
      ${view.stumbles.length ? html`<ul class="plain-list class-stumbles">${view.stumbles.map(stumble)}</ul>` : html`<p>None.</p>`}
      <details class="not-printed">
        <summary>Remove a pupil's results</summary>
        <div class="row">${view.pupils.map((pupil) => html`<button class="button" @click=${() => remove(pupil)}>Remove ${pupil.name}</button>`)}</div>
      </details>`;
  }

  return () => {
    const received = classes(app).get(key) ?? [];
    const draft = lessons.list.find((each) => lessonIdOf(each) === key);
    const boards = draft?.boards.map(({ id, deal }) => ({ id, deal })) ?? null;
    const wanted = JSON.stringify([received.map(({ id }) => id), boards]);
    if (wanted !== viewed && received.length) {
      const sent = received.map(({ sent }) => sent);
      const view = async () => ({
        view: await app.python.call("lessons.class_view", { sent, boards }),
        received,
      });
      // Not while this is being drawn.
      queueMicrotask(() => viewing.run(view, { keep: true }));
    }
    viewed = wanted;
    const lesson = draft ?? received[0]?.sent;
    return html`<h2>${words(lesson ? titleOfLesson(lesson) : "This lesson")}: ${received.length ? pupilsIn(received) : "no results yet"}</h2>
      <div class="row not-printed">
        <button class="button primary" ?hidden=${!received.length} @click=${() => print()}>${icon("print")} Print</button>
        ${draft ? html`<a class="button" href="#practice=lessons:${draft.id}">Edit the lesson</a>` : nothing}
      </div>
      ${received.length ? viewing.template("Marking…", template) : html`<p>A pupil taps “Send my results” in the lesson, and sends you the link. Open it, or paste it here.</p>`}
      ${paste()}
      <div class="not-printed">${removedPanel(app, { only: ({ kind }) => kind === "results" })}</div>`;
  };
}

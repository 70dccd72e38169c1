// The practice screen. After `#practice=` comes a tab's name, a convention's ID, or `lessons:` or `class:` and a lesson's.
import "./practice.css";
import "./lessons.css";
import { html, nothing, render } from "lit";
import { cardOptions } from "../app/card-options.js";
import { menu } from "../app/fields.js";
import { tabMemory } from "../app/preferences.js";
import { Task } from "../app/task.js";
import { arrivingResults, classPage } from "./class.js";
import { conventionList, conventionPractice } from "./conventions.js";
import { lessonList } from "./lessons.js";
import { systemNotes } from "./notes.js";
import { dealToOrder } from "./order.js";
import { problemsPage } from "./problems.js";
import { pupilsLesson } from "./pupil.js";
import { lessonEditor } from "./teacher.js";

/** @typedef {import("./parts.js").Context} Context */
/** @typedef {import("../app/card-options.js").CardOption} CardOption */

const TABS = [
  { name: "", label: "Conventions", open: conventionList },
  { name: "problems", label: "Card play", open: problemsPage },
  { name: "order", label: "Deal to order", open: dealToOrder },
  { name: "lessons", label: "Lessons", open: lessonList },
  { name: "notes", label: "System notes", open: systemNotes },
];

/** @param {HTMLElement} element @param {import("./store.js").App} app */
export function mount(element, app) {
  const address = location.hash.slice(1);
  const fromLink = address.startsWith("lesson")
    ? pupilsLesson
    : address.startsWith("results") && arrivingResults;
  const place = address.replace(/^practice=?/, "");
  const lessonId = place.match(/^lessons:(.*)/)?.[1];
  const classId = place.match(/^class:(.*)/)?.[1];
  const problemKind = place.match(/^problems:(.*)/)?.[1];
  const tabName = lessonId || classId ? "lessons" : problemKind ? "problems" : place;
  const tab = TABS.find(({ name }) => name === tabName);
  /** @type {Task<CardOption[]>} */
  const options = new Task(draw);
  /** @type {import("./parts.js").Page | undefined} */
  let page;
  let chosen = "";
  let mounted = true;
  const shelves = [
    app.store.lessons,
    app.store.marks,
    app.store.results,
    app.store.tallies,
    app.store.removed,
  ];
  const stops = [...shelves, app.store.keeper].map((source) => source.subscribe(draw));

  /** @param {CardOption[]} all @param {string | null} value */
  function choose(all, value) {
    const option = all.find((each) => each.value === value) ?? all[0];
    const context = { app, draw, element, card: option.card, cardKey: option.value, cardName: option.name };
    chosen = option.value;
    if (lessonId) page = lessonEditor(context, lessonId);
    else if (classId) page = classPage(context, classId);
    else if (problemKind) page = problemsPage(context, problemKind);
    else page = tab ? tab.open(context) : conventionPractice(context, place);
    draw();
  }

  /** @param {CardOption[]} all */
  const cardMenu = (all) =>
    menu("Card", all, chosen, (value) => {
      tabMemory.set("practice.card", value);
      choose(all, value);
    });
  const link = (/** @type {(typeof TABS)[0]} */ { name, label }) =>
    html`<a href="#practice${name && `=${name}`}" aria-current=${name === (tab?.name ?? "") ? "true" : nothing}>${label}</a>`;

  function draw() {
    if (!mounted) return;
    const head = html`<div class="row page-head practice-head">
        <h1>Practice</h1>
        ${options.value && !lessonId && !classId ? cardMenu(options.value) : nothing}
      </div>
      <nav class="tabs" aria-label="Practice">${TABS.map(link)}</nav>`;
    const body = page ? page() : options.template("Getting ready…", () => nothing);
    render(html`<div class="page stack practice">${fromLink ? nothing : head} ${body}</div>`, element);
  }

  if (fromLink) {
    page = fromLink({ app, draw, element, card: "", cardKey: "", cardName: "" }, address);
    draw();
  } else {
    options.run(async () => {
      const [all] = await Promise.all([cardOptions(app), ...shelves.map((shelf) => shelf.all())]);
      choose(all, tabMemory.get("practice.card"));
      return all;
    });
  }
  return () => {
    mounted = false;
    for (const stop of stops) stop();
  };
}

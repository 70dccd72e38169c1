// The editor's account of what the robots make of the card. The robots are fetched once the page is idle.
import { html, nothing, render } from "lit";
import { withoutRaw } from "../app/content.js";
import { counted } from "../app/parts.js";
import { tabMemory } from "../app/preferences.js";
import { suits } from "../app/suits.js";
import { Task } from "../app/task.js";
import { PATHS } from "../editor/form.js";
import { alertRules, followEntries, TO_CHANGE } from "./card.js";
import { readingsTemplate, systemNotice } from "./readings.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../editor/card-view.js").CardView} CardView */

/** Before the robots are here, long enough for the card's own checks and preview to go first. */
const FIRST_AFTER_MS = 3000;
const AGAIN_AFTER_MS = 500;
const MOST_CLASHES = 10;
let robotsAreHere = false;

/** @param {App} app @param {import("../app/cards.js").CardRecord} card @param {Py.Report} report @param {CardView} view */
function reportTemplate(app, card, { system, readings, played, notPlayed, clashes }, view) {
  const goTo = (/** @type {string} */ path) => view.goTo(path);
  const unplayed = (/** @type {Py.Report["notPlayed"][0]} */ { path, words, reason }) =>
    html`<li><button class="link" @click=${() => goTo(path)}>${suits(words)}</button><p class="muted small">${suits(reason)}</p></li>`;
  return html`<p>They bid <b>${system.name}</b>${played ? ` and play ${counted(played, "setting")} of this card` : ""}.</p>
    ${clashes.slice(0, MOST_CLASHES).map((clash) => html`<p class="callout warning">${suits(clash)}</p>`)}
    ${clashes.length > MOST_CLASHES ? html`<p class="muted">The explorer lists ${counted(clashes.length - MOST_CLASHES, "more warning")}.</p>` : nothing}
    ${readingsTemplate(app, card, readings, goTo)}
    <details ?hidden=${!notPlayed.length}>
      <summary>${counted(notPlayed.length, "line")} that they do not play</summary>
      <ul class="plain-list robots-list">${notPlayed.map(unplayed)}</ul>
    </details>`;
}

/** @param {Py.Report} report @returns {[string, string][]} */
function marksOf({ system, notPlayed, suggested }) {
  const marks = notPlayed.map(({ path, mark }) => /** @type {[string, string]} */ ([path, mark]));
  marks.push(...Object.entries(suggested));
  return system.stated ? marks : [...marks, [PATHS.system, `Robots bid ${system.name}`]];
}

/** @param {HTMLElement} panel @param {CardView} view @param {App} app @param {HTMLElement} banner */
function mount(panel, view, app, banner) {
  const first = app.cards.current;
  if (!first) return;
  let card = first;
  let marked = "[]";
  let mounted = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Task<Py.Report>} */
  const report = new Task(draw);

  function draw() {
    if (!mounted) return;
    const marks = report.value ? marksOf(report.value) : [];
    if (JSON.stringify(marks) !== marked) view.mark(new Map(marks));
    marked = JSON.stringify(marks);
    render(systemNotice(app, card, report.value?.system), banner);
    render(
      html`<section class="panel stack robots-panel" aria-labelledby="robots-title">
        <div class="row page-head">
          <h2 id="robots-title">How the robots play this card</h2>
          <a class="button" href="#explore">Explore the bidding</a>
        </div>
        ${report.template("The robots are reading the card…", (value) => reportTemplate(app, card, value, view))}
        ${alertRules(app, card)}
      </section>`,
      panel,
    );
  }

  async function ask() {
    await report.run(() => app.python.call("robots.report", { card: withoutRaw(card) }), { keep: true });
    robotsAreHere ||= Boolean(report.value);
  }

  function askSoon() {
    clearTimeout(timer);
    if (app.python.status.state === "ready")
      timer = setTimeout(ask, robotsAreHere ? AGAIN_AFTER_MS : FIRST_AFTER_MS);
  }

  const stops = [
    app.python.subscribe(() => report.value || report.busy || report.error || askSoon()),
    app.cards.subscribe(() => {
      const latest = app.cards.current;
      if (latest?.id !== card.id || latest === card) return;
      followEntries(app, card, latest);
      card = latest;
      draw();
      askSoon();
    }),
  ];
  draw();
  askSoon();
  return () => {
    mounted = false;
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}

/** @type {import("../editor/additions.js").Addition} */
export const ROBOTS = {
  mount,
  besideConvention: ({ id, own }) =>
    own
      ? html`<a class="button" href="#explore" @click=${() => tabMemory.set(TO_CHANGE, id)}>Change it in the explorer</a>`
      : nothing,
};

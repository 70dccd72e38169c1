// The History tab: progress with each card, and every session.
import "../../table/panels.css";
import "../sessions.css";
import { html, nothing, render } from "lit";
import { messageOf } from "../../app/notices.js";
import { waiting } from "../../app/parts.js";
import { removedPanel } from "../../app/removed.js";
import { latestFirst } from "../sessions.js";
import { sessionList } from "./list.js";
import { progressPanel } from "./progress.js";
import { checkSecondTries } from "./retry.js";

/** @typedef {import("../sessions.js").Session} Session */
/** `summary` comes when Python is up. @typedef {{session: Session, summary?: Py.SessionSummary}} Row */
/**
 * @typedef {object} Context
 * @property {import("../sessions.js").App} app
 * @property {() => void} draw
 * @property {(work: () => Promise<unknown>) => void} attempt
 */

/** A record is replaced when it changes, so each is summed up once. @type {WeakMap<Session, Py.SessionSummary>} */
const summaries = new WeakMap();

const EMPTY = html`<section class="panel stack">
  <h2>No sessions yet</h2>
  <p>The deals on the table's score sheet, your matches and the sessions that you review are all kept here.</p>
  <div class="row"><a class="button primary" href="#match">Play a match</a><a class="button" href="#table">Go to the table</a></div>
</section>`;

/** @param {HTMLElement} element @param {import("../sessions.js").App} app */
export async function mount(element, app) {
  const { sessions, removed } = app.store;
  /** @type {Context["attempt"]} */
  const attempt = (work) => void work().catch((error) => app.notify(messageOf(error), { kind: "error" }));
  const context = { app, draw, attempt };
  const [progress, list] = [progressPanel(context), sessionList(context)];
  /** What was last known of each, to show while it is summed up again. @type {Map<string, Py.SessionSummary>} */
  const latest = new Map();
  let summing = Promise.resolve();

  const kept = () => sessions.list.filter(({ boards }) => boards.length).sort(latestFirst);

  async function sumUp() {
    for (const session of kept()) {
      if (!element.isConnected) return;
      const summary = summaries.get(session) ?? (await app.python.call("sessions.summary", { session }));
      summaries.set(session, summary);
      latest.set(session.id, summary);
    }
    draw();
    for (const session of kept()) if (element.isConnected) await checkSecondTries(app, session);
  }

  function changed() {
    draw();
    summing = summing
      .then(sumUp)
      .catch((error) => void app.notify(messageOf(error), { kind: "error", topic: "history" }));
  }

  function draw() {
    const rows = kept().map((session) => ({ session, summary: latest.get(session.id) }));
    const top = latest.size ? progress.template(rows) : waiting("Adding up your scores…");
    render(
      html`${rows.length ? top : EMPTY} ${rows.length ? list(rows) : nothing}
        ${removedPanel(app, { only: ({ kind }) => kind === "sessions" })}`,
      element,
    );
  }

  await Promise.all([sessions.all(), app.cards.all(), app.cards.ready]);
  changed();
  const stops = [sessions.subscribe(changed), removed.subscribe(draw), progress.stop];
  return () => {
    for (const stop of stops) stop();
  };
}

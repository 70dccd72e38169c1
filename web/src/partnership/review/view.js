// The Review tab. `#review` brings a session in, `#review=ID` shows a kept one, and a link's data follows `#review=` too.
import { html, nothing, render } from "lit";
import { fingerprint } from "../../app/patches.js";
import { Task } from "../../app/task.js";
import { adoptStyles } from "../../notes/styles.js";
import { addressed, keepSession } from "../sessions.js";
import { reviewFiles, takeWaitingFiles } from "./arriving.js";
import { Bringing } from "./bringing.js";
import styles from "./review.css" with { type: "text" };
import { SessionPage } from "./session.js";
import { haveTheSameCards, withoutFindings } from "./work.js";

adoptStyles(document, styles);

/** @typedef {import("../sessions.js").App} App */

/** Keeps a link's session, and goes to it. Its findings are worked out here, since a link can say anything. @param {App} app @param {string} link */
async function receive(app, link) {
  const sent = await app.python.call("sessions.from_link", { link });
  const session = { ...sent, boards: withoutFindings(sent) };
  const mine = await app.store.sessions.get(sent.id);
  // Partner may have reviewed the same boards by another card, or played more of them.
  const boardsOf = (/** @type {Py.SessionJson} */ { boards }) =>
    fingerprint(boards.map(({ board }) => board));
  if (mine && !(haveTheSameCards(mine, sent) && boardsOf(mine) === boardsOf(sent)))
    session.id = `${sent.id.slice(0, 100)}~${fingerprint([sent.ours, sent.theirs, boardsOf(sent)])}`;
  const { id } = await keepSession(app, session);
  if (location.hash === link) app.navigate(`review=${id}`, { replace: true });
}

/** @param {HTMLElement} element @param {App} app */
export function mount(element, app) {
  const { id, link } = addressed();
  const listening = new AbortController();
  const { signal } = listening;
  const arriving = new Task(draw);
  const bringing = id || link ? null : new Bringing(app, draw);
  const page = id ? new SessionPage(app, id, { element, draw, signal }) : null;

  function draw() {
    if (signal.aborted) return;
    const body = (page ?? bringing)?.template() ?? arriving.template("Opening the link…", () => nothing);
    render(html`<div class="stack session-review">${body}</div>`, element);
  }

  // A file dropped here is taken for deals; elsewhere on the site it is taken for a card.
  const drop = (/** @type {DragEvent} */ event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    if (bringing) bringing.read(files);
    else reviewFiles(app, files);
  };
  document.addEventListener("drop", drop, { signal });
  if (link) arriving.run(() => receive(app, link));
  bringing?.start();
  bringing?.read(takeWaitingFiles());
  page?.start();
  draw();
  return () => listening.abort();
}

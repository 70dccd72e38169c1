// The notes screen: the open card's system notes, to write, check, try out and print.
import { html, nothing, render } from "lit";
import { openFiles } from "../app/arrivals.js";
import { titleOf } from "../app/content.js";
import { messageOf } from "../app/notices.js";
import { failure } from "../app/parts.js";
import { suits } from "../app/suits.js";
import { downloaded, RELOAD } from "../runtime/failure.js";
import { readAddress } from "./address.js";
import { bringButtons } from "./picking.js";

/** @typedef {import("./part.js").NotesPart} NotesPart */
/**
 * `load` defines the element `tag`, a NotesPart.
 * @type {{name: string, label: string, tag: string, load?: () => Promise<unknown>}[]}
 */
const PARTS = [
  { name: "", label: "Write", tag: "notes-write", load: () => import("./write.js") },

  { name: "check", label: "Check", tag: "notes-check", load: () => import("./check.js") },

  { name: "match", label: "Is it better?", tag: "notes-match", load: () => import("./match.js") },

  { name: "print", label: "Print & export", tag: "notes-writing", load: () => import("./writing.js") },
];

/** @param {import("../app/shell.js").App} app */
function noCard(app) {
  return html`<section class="panel stack">
    <p>Notes say what each of your calls means, and the robots bid by them. They belong to a card, and no card is open.</p>
    <p><a class="button primary" href="#new">Start a card</a></p>
    <p>Or bring your notes, and they make a card of their own. They can be BML, markdown, a BBOalert file or Full Disclosure.</p>
    <div class="row">${bringButtons((files) => openFiles(app, files))}</div>
  </section>`;
}

/** @param {HTMLElement} element @param {import("../app/shell.js").App} app */
export async function mount(element, app) {
  const { part: name } = readAddress(location.hash);
  const part = PARTS.find((each) => each.name === name) ?? PARTS[0];
  /** @type {NotesPart | undefined} */
  let shown;
  let trouble = "";
  const loaded = downloaded("It", Promise.resolve(part.load?.()), RELOAD).catch((error) => {
    trouble = `This part could not be shown. ${messageOf(error)}`;
  });
  // A failure shows when the notes are read.
  app.python.call("notes.prepare", {}).catch(() => {});
  await Promise.all([loaded, app.cards.ready]);

  const link = (/** @type {typeof part} */ { name, label }) =>
    html`<a href="#notes${name && `=${name}`}" aria-current=${name === part.name ? "true" : nothing}>${label}</a>`;

  function draw() {
    const card = app.cards.current;
    if (!card) shown = undefined;
    else if (shown?.card.id === card.id) shown.card = card;
    else shown = Object.assign(/** @type {NotesPart} */ (document.createElement(part.tag)), { app, card });
    render(
      html`<div class="page stack notes">
        <div class="row page-head">
          <h1>System notes</h1>
          ${card ? html`<p class="muted">For <a href="#">${suits(titleOf(card))}</a></p>` : nothing}
        </div>
        <nav class="tabs" aria-label="System notes" ?hidden=${!card}>${PARTS.map(link)}</nav>
        ${trouble ? failure(trouble) : (shown ?? noCard(app))}
      </div>`,
      element,
    );
  }

  draw();
  return app.cards.subscribe(draw);
}

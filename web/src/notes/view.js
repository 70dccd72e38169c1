// The notes screen: the open card's system notes, to write, check, try out and print.
import { html, nothing, render } from "lit";
import { titleOf } from "../app/content.js";
import { messageOf } from "../app/notices.js";
import { failure } from "../app/parts.js";
import { downloaded, RELOAD } from "../runtime/failure.js";
import { readAddress } from "./address.js";

/** @typedef {import("./part.js").NotesPart} NotesPart */
/**
 * `load` defines the element `tag`, a NotesPart.
 * @type {{name: string, label: string, tag: string, load?: () => Promise<unknown>}[]}
 */
const PARTS = [
  { name: "", label: "Write", tag: "notes-write" },

  { name: "check", label: "Check", tag: "notes-check" },

  { name: "match", label: "Compare results", tag: "notes-match" },

  { name: "print", label: "Print & export", tag: "notes-writing" },
];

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
        <div>
          <h1>System notes</h1>
          <p class="muted">
            ${card ? html`For <a href="#">${titleOf(card)}</a>.` : html`No card is open. <a href="#">Start a card</a> first.`}
          </p>
        </div>
        <nav class="tabs" aria-label="System notes" ?hidden=${!card}>${PARTS.map(link)}</nav>
        ${trouble ? failure(trouble) : shown}
      </div>`,
      element,
    );
  }

  draw();
  return app.cards.subscribe(draw);
}

// The ways back from a removal: Undo in a notice, and a list that outlasts it.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { DAYS_KEPT } from "../store/bin.js";
import { when } from "./dates.js";
import { openDialog } from "./dialog.js";
import { messageOf } from "./notices.js";
import { counted } from "./parts.js";
import { suits } from "./suits.js";

/** @typedef {import("./shell.js").App} App */
/** @typedef {import("../store/bin.js").Removal} Removal */

const SHOWN = 5;
/** @type {Record<string, string>} */
const PLACES = {
  cards: "My cards",
  deals: "Saved deals",
  sheets: "Score sheet",
  biddings: "Bid with partner",
  sessions: "History",
  lessons: "Lessons",
  marks: "Lessons opened",
  results: "Pupils' results",
  tallies: "Practice",
};

/** Takes away the notice that offers a removal's Undo. @type {Map<string, () => void>} */
const offers = new Map();

/** @param {App} app @param {Removal} removal @param {(removal: Removal) => unknown} [back] */
async function bringBack({ store }, removal, back) {
  offers.get(removal.id)?.();
  try {
    await store.bin.bringBack(removal.id);
    await back?.(removal);
  } catch (error) {
    // A notice would be hidden behind a dialog.
    openDialog("It cannot be brought back yet", () => html`<p>${messageOf(error)}</p>`);
  }
}

/** @param {App} app @param {Removal} removal @param {string} text @param {() => unknown} [back] run once it is back */
export function offerUndo(app, removal, text, back) {
  const actions = [{ label: "Undo", run: () => bringBack(app, removal, back) }];
  offers.set(removal.id, app.notify(text, { topic: "removed", actions }));
}

/** Says why the open card has closed, when another tab has deleted it. @param {App} app */
export function watchOpenCard(app) {
  let open = app.cards.current;
  app.cards.subscribe(() => {
    const { current, openId } = app.cards;
    const lost = !current && open?.id === openId && open;
    open = current;
    const removal = lost && app.store.removed.list.find(({ changes }) => changes[0]?.id === lost.id);
    if (removal) offerUndo(app, removal, `“${removal.title}” has been deleted in another tab.`);
  });
}

/** @param {App} app @param {Removal[]} removals */
function askToErase({ store }, removals) {
  const erase = () => {
    for (const { id } of removals) offers.get(id)?.();
    store.removed.erase(...removals.map(({ id }) => id));
    dialog.close();
  };
  const dialog = openDialog(
    "Erase for good",
    () => html`<p>This erases ${counted(removals.length, "removed item")}, and cannot be undone.</p>
      <div class="row">
        <button class="button primary" autofocus @click=${() => dialog.close()}>Keep them</button>
        <button class="button danger" @click=${erase}>Erase</button>
      </div>`,
  );
}

/**
 * Draw it again when `store.removed` changes.
 * @param {App} app
 * @param {{only?: (removal: Removal) => boolean, back?: (removal: Removal) => unknown}} [options]
 */
export function removedPanel(app, { only, back } = {}) {
  const removals = app.store.removed.list.filter(only ?? (() => true));
  if (!removals.length) return nothing;
  const line = (/** @type {Removal} */ removal) => {
    const about = [!only && PLACES[removal.kind], when(removal.updated)];
    return html`<li class="row page-head">
      <div><span>${suits(removal.title)}</span><span class="muted small">${about.filter(Boolean).join(" · ")}</span></div>
      <button class="button" aria-label="Bring back ${removal.title}" @click=${() => bringBack(app, removal, back)}>Bring back</button>
    </li>`;
  };
  const list = (/** @type {Removal[]} */ some) =>
    html`<ul class="plain-list stack">${repeat(some, ({ id }) => id, line)}</ul>`;
  const older = removals.slice(SHOWN);
  return html`<section class="panel stack removed" aria-label="Recently removed">
    <h2>Recently removed</h2>
    ${list(removals.slice(0, SHOWN))}
    ${older.length ? html`<details><summary>${older.length} more</summary>${list(older)}</details>` : nothing}
    <p class="muted small">
      Each is kept for ${DAYS_KEPT} days. <button class="link" @click=${() => askToErase(app, removals)}>Erase for good</button>
    </p>
  </section>`;
}

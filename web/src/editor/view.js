// The open card's screen; with no card open, the start screen.
import { html, render } from "lit";
import { titleOf } from "../app/content.js";
import { icon } from "../app/icons.js";
import { openExport } from "../app/output/export.js";
import { Preview } from "../app/output/preview.js";
import { openPrint } from "../app/output/print.js";
import { openShare } from "../app/output/share.js";
import { mountOffer } from "../app/partners/panel.js";
import { waiting } from "../app/parts.js";
import { placeLine } from "../app/place/asking.js";
import { preferences } from "../app/preferences.js";
import { savedLine } from "../app/safekeeping.js";
import { mount as mountStart } from "../app/start/view.js";
import { TABLES } from "../meaning/relations.js";
import { ADDITIONS } from "./additions.js";
import { mountCardView, undoKeys } from "./card-view.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../app/cards.js").CardRecord} CardRecord */

/** The same width as in view.css. */
const ROOM_FOR_PREVIEW = matchMedia("(min-width: 1180px)");
const PREVIEW_AFTER_MS = 600;

/** @param {App["cards"]} cards @param {string} id */
function storedHistory(cards, id) {
  return {
    get canUndo() {
      return cards.history(id).canUndo;
    },
    get canRedo() {
      return cards.history(id).canRedo;
    },
    undo: () => cards.undo(id),
    redo: () => cards.redo(id),
  };
}

/** @param {HTMLElement} element @param {App} app @param {CardRecord} first */
function mountCard(element, app, first) {
  let card = first;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let previewTimer;
  const form = document.createElement("div");
  const offer = document.createElement("div");
  const stopOffer = mountOffer(offer, app, card.id);
  const panels = ADDITIONS.map(() => document.createElement("div"));
  const banners = ADDITIONS.map(() => document.createElement("div"));
  const history = storedHistory(app.cards, card.id);
  const preview = new Preview(app.python, 1000, draw);
  const refreshPreview = () => ROOM_FOR_PREVIEW.matches && preview.show(card);
  const print = () => openPrint(app, card, refreshPreview);
  let stopTelling = () => {};
  const view = mountCardView(form, {
    card,
    history,
    editable: true,
    python: app.python,
    showing: preferences.get("showing"),
    onShow: (showing) => preferences.set("showing", showing),
    onChange: (changed, run) => app.cards.change(changed, { id: card.id, run }),
    tell: (sentence) => {
      stopTelling();
      if (sentence) stopTelling = app.notify(sentence);
    },
    conventionActions: (convention) =>
      convention.id === TABLES.systemNotes
        ? html`<a class="button" href="#notes">Open the notes</a>`
        : ADDITIONS.map((addition) => addition.besideConvention?.(convention, app)),
  });

  function draw() {
    document.title = `${titleOf(card)} · bridgecard`;
    render(
      html`<div class="page open-card">
        <div class="open-card-head stack">
          <div class="row page-head">
            <h1>${titleOf(card)}</h1>
            <div class="open-card-actions">
              <button class="button primary" @click=${print}>${icon("print")} Print</button>
              <button class="button" @click=${() => openShare(app, card)}>${icon("share")} Share</button>
              <button class="button" @click=${() => openExport(app, card)}>${icon("save")} Export</button>
            </div>
          </div>
          <div class="open-card-notes">${savedLine(app)} ${placeLine(app)}</div>
          ${offer}
        </div>
        <div>${banners} ${form} ${panels}</div>
        <aside class="open-card-preview stack" aria-label="The printed card" tabindex="0">
          <div class="row page-head">
            <h2>On paper</h2>
            <button class="button quiet" @click=${print}>Enlarge or print</button>
          </div>
          ${preview.template()}
        </aside>
      </div>`,
      element,
    );
  }

  // Inside the card, its own view hears the keys.
  const keys = (/** @type {KeyboardEvent} */ event) => {
    if (!event.defaultPrevented && !document.querySelector("dialog")) undoKeys(event, history);
  };
  document.addEventListener("keydown", keys);
  ROOM_FOR_PREVIEW.addEventListener("change", refreshPreview);
  const cleanUps = ADDITIONS.map((addition, index) =>
    addition.mount?.(panels[index], view, app, banners[index]),
  );
  const stopAsking = app.store.places.subscribe(draw);
  draw();
  refreshPreview();
  return {
    /** @param {CardRecord} latest */
    update(latest) {
      if (latest !== card) {
        card = latest;
        view.update(card);
        clearTimeout(previewTimer);
        previewTimer = setTimeout(refreshPreview, PREVIEW_AFTER_MS);
      }
      draw();
    },
    destroy() {
      stopOffer();
      stopAsking();
      stopTelling();
      clearTimeout(previewTimer);
      document.removeEventListener("keydown", keys);
      ROOM_FOR_PREVIEW.removeEventListener("change", refreshPreview);
      for (const cleanUp of cleanUps) cleanUp?.();
      preview.dispose();
      view.destroy();
    },
  };
}

/** @param {HTMLElement} element @param {App} app */
export async function mount(element, app) {
  if (location.hash.startsWith("#import=")) {
    render(html`<div class="page stack"><h1>Opening the link</h1>${waiting("One moment…")}</div>`, element);
    return;
  }
  if (!app.cards.current) await app.cards.ready;
  /** @type {{id?: string, update?: (card: CardRecord) => void, destroy: () => void} | undefined} */
  let shown;

  function follow() {
    const card = app.cards.current;
    if (shown && shown.id === card?.id) return card && shown.update?.(card);
    const first = !shown;
    shown?.destroy();
    const inner = document.createElement("div");
    element.replaceChildren(inner);
    shown = card ? { id: card.id, ...mountCard(inner, app, card) } : { destroy: mountStart(inner, app) };
    if (!first) scrollTo(0, 0);
  }

  follow();
  const unsubscribe = app.cards.subscribe(follow);
  return () => {
    unsubscribe();
    shown?.destroy();
  };
}

// My cards.
import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { addFiles } from "../arrivals.js";
import { contentOf, titleOf } from "../content.js";
import { day } from "../dates.js";
import { openDialog } from "../dialog.js";
import { pickFiles } from "../files.js";
import { icon } from "../icons.js";
import { labelsFor, playersOf } from "../labels.js";
import { counted } from "../parts.js";
import { offerUndo, removedPanel } from "../removed.js";
import { backUp, MAY_ERASE } from "../safekeeping.js";
import { damagedPanel } from "./damaged.js";

/** @typedef {import("../shell.js").App} App */
/** @typedef {import("../cards.js").CardRecord} CardRecord */

const AT_A_TIME = 40;
/** With more cards than this, there is a box to find one. */
const FEW = 6;

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {App} app @param {CardRecord} record */
function rename({ cards }, { id, name }) {
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const typed = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")).trim();
    const latest = await cards.get(id);
    if (latest) cards.change({ ...latest, name: typed || null }, { id });
    dialog.close();
  };
  const dialog = openDialog(
    "Rename the card",
    () => html`<form class="stack" @submit=${submit}>
      <label class="field"><span>Card name</span><input name="name" autofocus autocomplete="off" value=${name ?? ""} /></label>
      <p><button class="button primary">Rename</button></p>
    </form>`,
  );
  /** @type {HTMLInputElement | null} */ (document.querySelector("dialog [name=name]"))?.select();
}

/** The button that had the focus is gone; the card has it, once the list shows it. @param {string} id */
function focusOn(id) {
  const its = `.library-open[value="${CSS.escape(id)}"]`;
  requestAnimationFrame(() => /** @type {HTMLElement | null} */ (document.querySelector(its))?.focus());
}

/** @param {App} app @param {CardRecord} record */
async function remove(app, record) {
  const { cards } = app;
  const wasOpen = record.id === cards.current?.id;
  const removal = await cards.remove(record.id);
  if (wasOpen) await cards.open((await cards.all())[0]?.id ?? null);
  offerUndo(app, removal, `“${titleOf(record)}” is deleted.`, async () => {
    if (wasOpen) await cards.open(record.id);
    focusOn(record.id);
  });
  // Undo is what may be wanted next.
  /** @type {HTMLElement | null} */ (document.querySelector(".notice:last-of-type button"))?.focus();
}

/** @param {App} app @param {CardRecord} record @param {import("../labels.js").Label} told apart from its namesakes */
function row(app, record, told) {
  const title = titleOf(record);
  const open = async () => {
    await app.cards.open(record.id);
    app.navigate("");
  };
  const duplicate = async () => {
    await app.cards.add({ ...contentOf(record), name: `${title} (copy)` }, { open: false });
    app.notify(`“${title} (copy)” is at the top of the list.`, { topic: "copied" });
  };
  const action = (/** @type {string} */ label, /** @type {() => unknown} */ run, look = "") =>
    html`<button class="button quiet ${look}" aria-label="${label} ${told.label}" @click=${run}>${label}</button>`;
  const names = playersOf(record);
  const facts = [
    told.label.includes(names) ? "" : names,
    told.hint,
    Date.parse(record.updated) ? `Changed ${day(record.updated)}` : "",
  ];
  return html`<li>
    <button class="library-open" value=${record.id} @click=${open}>
      <b>${title} ${record.id === app.cards.current?.id ? html`<span class="badge">Open</span>` : nothing}</b>
      <span class="muted small">${facts.filter(Boolean).join(" · ")}</span>
    </button>
    <div>
      ${action("Rename", () => rename(app, record))}${action("Duplicate", duplicate)}${action("Delete", () => remove(app, record), "danger")}
    </div>
  </li>`;
}

/** @param {App} app @param {boolean} persistent */
function storagePanel(app, persistent) {
  const restore = async () => addFiles(app, await pickFiles());
  return html`<section class="panel stack">
    <h2>Your cards live only in this browser</h2>
    <p>
      They are not on any server, and not on your other devices. Clearing the browser's data erases them.
      ${persistent ? "The browser has agreed to keep them otherwise." : "The browser may also erase them if it runs short of space."}
    </p>
    ${
      MAY_ERASE
        ? html`<p class="callout warning">Safari may erase them after a week without a visit. Keep a backup. If you add this page to the Home Screen, it is safe from that but starts empty: restore your backup there.</p>`
        : nothing
    }
    <p>A backup is one file with all your cards, and your lessons, deals, scores and practice too.</p>
    <div class="row">
      <button class="button" @click=${() => backUp(app)}>${icon("save")} Back up all cards</button>
      <button class="button" @click=${restore}>${icon("file")} Restore from a backup</button>
    </div>
  </section>`;
}

/** @param {HTMLElement} element @param {App} app */
export async function mount(element, app) {
  let query = "";
  let shown = AT_A_TIME;
  const persistent = Boolean(await navigator.storage?.persisted?.().catch(() => false));

  /** @param {Event} event */
  function find({ target }) {
    query = folded(/** @type {HTMLInputElement} */ (target).value.trim());
    shown = AT_A_TIME;
    draw();
  }

  function showMore() {
    shown += 5 * AT_A_TIME;
    draw();
  }

  async function draw() {
    const all = await app.cards.all();
    const labelOf = labelsFor(all);
    const found = query
      ? all.filter((record) => folded(`${titleOf(record)} ${playersOf(record)}`).includes(query))
      : all;
    render(
      html`<div class="page stack">
        <div class="row page-head">
          <h1>My cards</h1>
          <a class="button primary" href="#new">${icon("plus")} New card</a>
        </div>
        ${
          all.length > FEW || query
            ? html`<label class="field"><span>Find among ${counted(all.length, "card")}</span><input type="search" @input=${find} /></label>`
            : nothing
        }
        ${
          found.length
            ? html`<ul class="plain-list library">${repeat(
                found.slice(0, shown),
                ({ id }) => id,
                (record) => row(app, record, labelOf(record)),
              )}</ul>`
            : html`<p class="panel" role="status">${query ? "No card has that name." : "You have no cards yet."}</p>`
        }
        <p ?hidden=${found.length <= shown}><button class="button" @click=${showMore}>Show more (${found.length - shown} left)</button></p>
        ${removedPanel(app, { back: ({ changes }) => focusOn(changes[0].id) })} ${damagedPanel(app)}
        ${storagePanel(app, persistent)}
      </div>`,
      element,
    );
  }

  await Promise.all([app.store.removed.all(), app.store.damaged.all()]);
  await draw();
  const stops = [app.cards, app.store.removed, app.store.damaged].map((each) => each.subscribe(draw));
  return () => {
    for (const stop of stops) stop();
  };
}

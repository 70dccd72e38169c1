// Asking where the player plays: once, in passing, and again only if she asks.
import { html, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { openDialog } from "../dialog.js";
import { MENUS } from "../menus.js";
import { choices } from "../parts.js";
import { answer, followHome, home, isAnswered } from "./place.js";
import { AT_HOME, rewordForm } from "./words.js";

/** @typedef {import("../shell.js").App} App */

const inWords = () => (home().countries.length ? home().label : home().label.toLowerCase());

/** @param {App} app */
function openQuestion(app) {
  let chosen = home().id;
  const options = MENUS.places.map(({ id, label, about }) => ({ value: id, label, about }));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    dialog.close();
    answer(app.store, chosen);
  };
  const choose = (/** @type {string} */ id) => {
    chosen = id;
  };
  const dialog = openDialog(
    "Where you play",
    () => html`<form class="stack place-question" @submit=${submit}>
      ${choices("I play in", options, chosen, choose)}
      <p class="muted">This also sets the systems offered first, and a few of our words. It changes none of your cards.</p>
      <div class="dialog-foot row"><button class="button primary">Save</button></div>
    </form>`,
  );
}

/** For the start screen. @param {App} app */
export function placeMenu(app) {
  const change = (/** @type {Event} */ { target }) =>
    answer(app.store, /** @type {HTMLSelectElement} */ (target).value);
  return html`<label class="row place-menu">
    <span>I play in</span>
    <select @change=${change}>
      ${MENUS.places.map(({ id, label }) => html`<option value=${id} .selected=${live(id === home().id)}>${label}</option>`)}
    </select>
  </label>`;
}

/** For one who came with a card, and has not been asked. @param {App} app */
export function placeLine(app) {
  if (isAnswered()) return nothing;
  return html`<p class="row small place-line">
    <span class="muted">${home().countries.length ? `Do you play in ${inWords()}?` : "Use the international card and alerts?"}</span>
    <button class="button quiet" @click=${() => answer(app.store, home().id)}>Yes</button>
    <button class="button quiet" @click=${() => openQuestion(app)}>No, change</button>
  </p>`;
}

/** Before anything is drawn. @param {import("../shell.js").Python} python */
export function speakAsAtHome(python) {
  python.manner = AT_HOME;
  rewordForm();
}

/** Keeps the page in step with the answer, and offers to change it at the foot of every screen. @param {App} app */
export function watchPlace(app) {
  const foot = /** @type {HTMLElement} */ (document.getElementById("place"));
  const draw = () =>
    render(
      html`<button class="place-change" @click=${() => openQuestion(app)}>Playing in ${inWords()}: change</button>`,
      foot,
    );
  followHome(app.store, () => {
    rewordForm();
    draw();
    // The start screen follows by itself, and keeps the focus.
    if (!document.querySelector(".place-menu")) dispatchEvent(new HashChangeEvent("hashchange"));
  });
  draw();
}

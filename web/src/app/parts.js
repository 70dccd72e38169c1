// Small templates that several screens use.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { openDialog } from "./dialog.js";
import { suits } from "./suits.js";

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Large radio buttons.
 * @template {string} T
 * @param {string} legend
 * @param {readonly {value: T, label: string, about?: string}[]} options
 * @param {string | undefined} chosen
 * @param {(value: T) => void} choose
 */
export function choices(legend, options, chosen, choose) {
  const option = (/** @type {(typeof options)[0]} */ { value, label, about }) =>
    html`<label class="choice">
      <input type="radio" name=${legend} .checked=${live(value === chosen)} @change=${() => choose(value)} />
      <span>${suits(label)}${about ? html`<span class="muted small">${about}</span>` : nothing}</span>
    </label>`;
  return html`<fieldset><legend>${legend}</legend><div class="choices">${options.map(option)}</div></fieldset>`;
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
export function tickBox(label, on, set) {
  const change = (/** @type {Event} */ { target }) => set(/** @type {HTMLInputElement} */ (target).checked);
  return html`<label class="tick"><input type="checkbox" .checked=${live(on)} @change=${change} />${label}</label>`;
}

/** @param {Py.Remark[]} remarks */
export function remarkList(remarks) {
  const remark = (/** @type {Py.Remark} */ { text, items }) =>
    html`<li>${suits(text)} ${items ? html`<ul class="small">${items.map((item) => html`<li>${suits(item)}</li>`)}</ul>` : nothing}</li>`;
  return html`<ul class="remarks plain-list stack">${remarks.map(remark)}</ul>`;
}

/** @param {string} text */
export function waiting(text) {
  return html`<p class="row muted" role="status"><progress aria-label="Working"></progress> ${text}</p>`;
}

/** @param {string} message @param {() => unknown} [retry] */
export function failure(message, retry) {
  return html`<div class="callout error row" role="alert">
    <p>${message}</p>
    ${retry ? html`<button class="button" type="button" @click=${retry}>Try again</button>` : nothing}
  </div>`;
}

/** A notice's button for the remarks, if there are any. @param {string} title the dialog's @param {Py.Remark[]} remarks */
export function remarkActions(title, remarks) {
  const run = () => openDialog(title, () => remarkList(remarks));
  return remarks.length ? [{ label: `See ${counted(remarks.length, "note")}`, run }] : [];
}

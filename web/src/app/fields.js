// The fields of a form.
import { html } from "lit";
import { live } from "lit/directives/live.js";

/** What was typed or chosen. @param {Event} event */
export const typed = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * @template {string} T
 * @param {string} label
 * @param {{value: T, label: string}[]} options
 * @param {string} chosen
 * @param {(value: T) => void} choose
 */
export function menu(label, options, chosen, choose) {
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${(/** @type {Event} */ event) => choose(/** @type {T} */ (typed(event)))}>
      ${options.map(({ value, label }) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
    </select>
  </label>`;
}

import { html } from "lit";
import { live } from "lit/directives/live.js";

/** A labelled drop-down. @template T @param {string} label @param {T} chosen @param {[T, string][]} options @param {(value: T) => void} choose */
export function menu(label, chosen, options, choose) {
  const changed = (/** @type {Event} */ { target }) =>
    choose(options[/** @type {HTMLSelectElement} */ (target).selectedIndex][0]);
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${changed}>
      ${options.map(([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

// The calls that can be made next, each with its meaning.
import { html, nothing } from "lit";
import { icon } from "../app/icons.js";
import { counted } from "../app/parts.js";
import { disclosure } from "../bridge/auction.js";
import { callName, callText, saidAs } from "../bridge/names.js";
import { words } from "../table/pieces.js";

/**
 * @typedef {object} Actions
 * @property {(call: string) => void} make
 * @property {(option: Py.CallOption) => void} [define] absent when the call is not ours to define
 * @property {Py.Advice} [advice]
 */

/** @type {Record<string, string>} */
const SOURCES = { own: "Your own", judgement: "Judgement" };

/** @param {Py.MeaningJson} meaning */
export function meaningText(meaning) {
  return html`${words(meaning.text)} ${disclosure(meaning)}`;
}

/** @param {Py.CallOption} option @param {Actions} actions */
function row(option, { make, define, advice }) {
  const { call, source } = option;
  const chosen = advice?.call === call;
  const reason = source === "none" ? undefined : advice?.whyNot[call];
  return html`<li class="explore-call ${chosen ? "chosen" : ""}" data-call=${call}>
    <button class="bid bid-${call}" @click=${() => make(call)}>${saidAs(callText(call, { short: true }), callName(call))}</button>
    <div>
      <p>${meaningText(option)} ${source in SOURCES ? html`<span class="explore-tag ${source}">${SOURCES[source]}</span>` : nothing}</p>
      ${chosen ? html`<p class="small"><b>The call for this hand.</b></p>` : nothing}
      ${reason ? html`<p class="muted small"><b>Why not?</b> ${words(reason)}</p>` : nothing}
    </div>
    ${
      define
        ? html`<button class="button quiet" aria-label="Define ${callName(call)}" @click=${() => define(option)}>
          ${icon("edit")}<span class="explore-define">Define</span>
        </button>`
        : nothing
    }
  </li>`;
}

/** @param {Py.CallOption[]} options @param {Actions} actions */
export function callList(options, actions) {
  const list = (/** @type {Py.CallOption[]} */ some) =>
    html`<ul class="plain-list">${some.map((option) => row(option, actions))}</ul>`;
  const idle = options.filter(({ rare, call }) => rare && call !== actions.advice?.call);
  return html`${list(options.filter((option) => !idle.includes(option)))}
    <details ?hidden=${!idle.length}>
      <summary>${counted(idle.length, "more call")}, with no agreement</summary>
      ${list(idle)}
    </details>`;
}

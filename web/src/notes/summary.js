// How much of the notes was read, and the way to each trouble.
import { html, nothing } from "lit";
import { icon } from "../app/icons.js";
import { counted } from "../app/parts.js";
import { suits } from "../app/suits.js";
import { STANDINGS, sign } from "./row.js";

/** @typedef {import("./reader.js").Survey} Survey */
/** @typedef {import("./row.js").Standing} Standing */
/** @typedef {import("./address.js").Place} Place */

/** @type {Standing[]} */
const TROUBLES = ["partly", "unread", "fault"];
const MOST_FAULTS_LISTED = 100;

/**
 * The first line of these kinds after this place, going on through the files and round to the start.
 * @param {Survey} survey @param {string[]} names of the files @param {Place} place @param {Standing[]} kinds
 */
export function nextTrouble({ verdicts }, names, place, kinds) {
  const order = new Map(names.map((name, index) => [name, index]));
  const compare = (/** @type {Place} */ a, /** @type {Place} */ b) =>
    (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line;
  const troubles = verdicts.filter(({ standing }) => kinds.includes(standing)).sort(compare);
  return troubles.find((each) => compare(each, place) > 0) ?? troubles.at(0);
}

/** @param {Survey} survey @param {(kinds: Standing[]) => void} step */
export function summary({ verdicts }, step) {
  const count = (/** @type {Standing} */ kind) => verdicts.filter(({ standing }) => standing === kind).length;
  const words = (/** @type {Standing} */ kind) =>
    html`${sign(kind)}<span>${count(kind).toLocaleString("en")} ${STANDINGS[kind].words}</span>`;
  const troubles = TROUBLES.filter(count);
  const button = (/** @type {Standing} */ kind) =>
    html`<button class="button quiet" data-repeats title="Go to the next one" @click=${() => step([kind])}>${words(kind)}</button>`;
  if (!verdicts.length) return html`<span class="muted">No call is described yet.</span>`;
  return html`<span class="notes-count">${words("read")}</span>${troubles.map(button)}
    <button class="button" data-repeats ?hidden=${!troubles.length} @click=${() => step(TROUBLES)}>
      ${icon("down")} Next trouble
    </button>`;
}

/** @param {Survey} survey @param {boolean} named whether there are files to tell apart @param {(place: Place) => void} goTo */
export function faultList({ faults }, named, goTo) {
  const item = (/** @type {Py.NotesFault} */ fault) =>
    html`<li>
      <button class="link" @click=${() => goTo(fault)}>${named ? `${fault.file}, line` : "Line"} ${fault.line}</button>:
      ${suits(fault.message)}
    </li>`;
  const more = faults.length - MOST_FAULTS_LISTED;
  return html`<details ?hidden=${!faults.length}>
    <summary>${counted(faults.length, "fault")}. The rest of the notes are played.</summary>
    <ul class="plain-list notes-faults">${faults.slice(0, MOST_FAULTS_LISTED).map(item)}</ul>
    ${more > 0 ? html`<p class="muted">And ${more.toLocaleString("en")} more.</p>` : nothing}
  </details>`;
}

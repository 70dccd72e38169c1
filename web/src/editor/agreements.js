// What has no field: other agreements, and settings that we do not know.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../app/icons.js";
import { child, isObject } from "../app/patches.js";
import { suits } from "../app/suits.js";
import { TABLES } from "../meaning/relations.js";
import { textBox } from "./boxes.js";
import { CONVENTIONS, FORM, PATHS } from "./form.js";
import { conventionTemplate } from "./lines.js";
import { problemTemplate } from "./problems.js";
import { proposalTemplate } from "./proposal.js";
import { asText } from "./settings.js";

/** @typedef {import("./editing.js").Editing} Editing */
/** @typedef {import("./form.js").Convention} Convention */

/** The name of an agreement's text box. @param {number} index */
export const agreementPath = (index) => `${PATHS.agreements}.${index}`;

/** @param {Editing} editing @param {unknown[]} entries @param {string} [run] */
function store(editing, entries, run) {
  editing.set({ [PATHS.agreements]: entries.length ? entries : null }, run);
}

/** Adds a convention, unless the card has it, or else an empty line. Returns its box's name. @param {Editing} editing @param {Convention} [convention] */
export function addAgreement(editing, convention) {
  const { agreements } = editing.settings;
  const known = convention ? agreements.findIndex((entry) => child(entry, "id") === convention.id) : -1;
  if (known >= 0) return agreementPath(known);
  const { id, section, name = "" } = convention ?? {};
  store(editing, [...agreements, { ...(id && { id }), ...(section && { section }), text: name }]);
  return agreementPath(agreements.length);
}

/** @param {unknown} entry @param {number} index @param {Editing} editing */
function entryTemplate(entry, index, editing) {
  const { agreements } = editing.settings;
  const convention = CONVENTIONS.get(child(entry, "id"));
  const path = agreementPath(index);
  const text = asText(isObject(entry) ? entry.text : entry);
  const retyped = (/** @type {string} */ typed) =>
    agreements.map((other, at) =>
      at === index ? { ...(isObject(entry) ? entry : {}), text: typed } : other,
    );
  const remove = () =>
    store(
      editing,
      agreements.filter((_, at) => at !== index),
    );
  const onInput = (/** @type {string} */ typed) => store(editing, retyped(typed), path);
  // The words of a defined call come from its rule, so typing over them would only make the two disagree.
  // Those of the system notes name their edition, by which cards are compared.
  const id = asText(child(entry, "id"));
  const isNotes = id === TABLES.systemNotes;
  const isCall = isObject(child(entry, "rule") ?? child(entry, "noted"));
  const own = (isNotes || isCall) && { id, name: text, own: true };
  const isWording = id.startsWith(FORM.added.wordings);
  const mark = editing.marks.get(path);
  return html`<div class="card-line">
    ${
      own || isWording
        ? html`<p class="card-unknown" tabindex="-1" name=${path}>${suits(text)}</p>`
        : textBox({ path, label: `Agreement ${index + 1}`, text, paragraphs: true, onInput })
    }
    <button type="button" class="button quiet" aria-label="Remove ${text || "this agreement"}" @click=${remove}>${icon("close")}</button>
    ${mark ? html`<div><span class="card-mark">${mark}</span></div>` : nothing}
    ${own && (isNotes || !mark) ? html`<div class="row">${editing.conventionActions(own)}</div>` : nothing}
    ${convention ? html`<div class="muted small">${conventionTemplate(convention, editing)}</div>` : nothing}
  </div>`;
}

/** @param {Editing} editing */
function picker(editing) {
  const onCard = new Set(editing.settings.agreements.map((entry) => child(entry, "id")));
  const offered = FORM.conventions
    .filter(({ id, fields, level = 1 }) => !fields && !onCard.has(id) && level <= editing.level)
    .sort((a, b) => a.name.localeCompare(b.name));
  const picked = offered.find((convention) => convention === editing.picked);
  const pick = (/** @type {Event} */ { target }) =>
    editing.show({ picked: CONVENTIONS.get(/** @type {HTMLSelectElement} */ (target).value) });
  return html`<select aria-label="A convention to add" ?hidden=${!offered.length} @change=${pick}>
      <option value="" .selected=${live(!picked)}>Choose a convention…</option>
      ${offered.map((one) => html`<option value=${one.id} .selected=${live(one === picked)}>${one.name}</option>`)}
    </select>
    ${
      picked
        ? html`<div class="card-explanation stack">
          ${conventionTemplate(picked, editing)}
          <p><button type="button" class="button primary" @click=${() => addAgreement(editing, picked)}>Add to the card</button></p>
        </div>`
        : nothing
    }`;
}

/** @param {import("./settings.js").Leaf} leaf @param {Editing} editing */
function unknownTemplate({ path, value }, editing) {
  const remove = () => editing.set({ [path]: null });
  const mendable = editing.problemsAt([path]).filter((problem) => problem.fixes.length > 0);
  return html`<div class="card-line">
    <p class="card-unknown"><code>${path}</code> ${suits(asText(value))}</p>
    <button type="button" class="button quiet" name=${path} aria-label="Remove ${path}" @click=${remove}>${icon("close")}</button>
    ${mendable.map((problem) => problemTemplate(problem, editing))}
  </div>`;
}

/** @param {Editing} editing @param {(path: string) => void} goTo */
export function agreementsTemplate(editing, goTo) {
  const { agreements, unknown } = editing.settings;
  const write = () => goTo(addAgreement(editing));
  return html`<h3>Conventions that have no line of their own</h3>
    ${agreements.map((entry, index) => entryTemplate(entry, index, editing))}
    ${proposalTemplate(editing, [PATHS.agreements])}
    <div class="card-adding row">
      ${editing.problemsAt([PATHS.agreements]).map((problem) => problemTemplate(problem, editing))}
      <button type="button" class="button" name=${PATHS.agreements} @click=${write}>${icon("plus")} Write your own</button>
      ${picker(editing)}
    </div>
    ${
      unknown.length
        ? html`<h3>Settings we do not know</h3>
          <p class="muted small">They came with the card, and stay in it unless you remove them.</p>
          ${unknown.map((leaf) => unknownTemplate(leaf, editing))}`
        : nothing
    }`;
}

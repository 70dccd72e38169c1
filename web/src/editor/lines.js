// A line of the editable card, with its problems and its explanation.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../app/icons.js";
import { suits } from "../app/suits.js";
import { controlTemplate } from "./controls.js";
import { conventionsOf, FIELDS, PATHS } from "./form.js";
import { problemTemplate } from "./problems.js";
import { proposalTemplate } from "./proposal.js";

/** @typedef {import("./editing.js").Editing} Editing */
/** @typedef {import("./form.js").Line} Line */

/** @param {import("./form.js").Convention} convention @param {Editing} editing */
export function conventionTemplate(convention, editing) {
  return html`<div>
    <p><b>${suits(convention.name)}.</b> ${suits(convention.summary ?? "")}</p>
    ${editing.conventionActions(convention)}
  </div>`;
}

/** @param {Line} line @param {string[]} paths those on show @param {Editing} editing */
function explanation(line, paths, editing) {
  const help = (/** @type {string} */ path) =>
    FIELDS[path].help
      ? html`<p><b>${suits(FIELDS[path].label)}.</b> ${suits(FIELDS[path].help)}</p>`
      : nothing;
  const written = line.paths.filter(
    (path) => editing.settings.written.has(path) || editing.settings.says(path),
  );
  const clear = () => editing.set(Object.fromEntries(written.map((path) => [path, null])));
  return html`<div class="card-explanation stack">
    ${conventionsOf(paths).map((convention) => conventionTemplate(convention, editing))} ${paths.map(help)}
    <div class="row">
      <span class="muted">${written.length ? "" : "Nothing is agreed on this line."}</span>
      <button type="button" class="button" ?hidden=${!written.length} @click=${clear}>Leave this line unset</button>
    </div>
  </div>`;
}

/** @param {Editing} editing */
function offerTemplate(editing) {
  const { offer } = editing;
  if (!offer) return nothing;
  const accept = () => {
    editing.show({ offer: null });
    editing.set(offer.values);
  };
  return html`<div class="callout stack" role="status">
    <p>Use the usual settings for ${offer.system}?</p>
    <ul class="card-changes">${offer.changes.map((change) => html`<li>${suits(change)}</li>`)}</ul>
    <div class="row">
      <button type="button" class="button primary" @click=${accept}>Use these</button>
      <button type="button" class="button" @click=${() => editing.show({ offer: null })}>Keep mine</button>
    </div>
  </div>`;
}

/** @param {Line} line @param {Editing} editing */
export function lineTemplate(line, editing) {
  const controls = editing.controlsOf(line);
  const paths = controls.flatMap((control) => control.paths);
  const about = line.words ?? controls.map((control) => control.words).join(", ");
  const open = editing.opened.has(line);
  const explained = conventionsOf(paths).length > 0 || paths.some((path) => FIELDS[path].help);
  const group = [line.heading, about].filter(Boolean).join(": ");
  return html`<div class="card-line${line.parent === undefined ? "" : " card-detail"}${line.words ? " card-worded" : ""}">
    <div class="card-said">
      ${line.words ? html`<span class="card-words">${suits(line.words)}</span>` : nothing}
      <div class="card-controls">
        ${repeat(
          controls,
          (control) => control,
          (control) => controlTemplate(control, editing, group),
        )}
      </div>
    </div>
    ${
      explained
        ? html`<button type="button"
          class="button quiet card-about"
          aria-label="Explain: ${about}"
          aria-expanded=${open}
          @click=${() => editing.toggle(line)}
        >
          ${icon("info")}
        </button>`
        : nothing
    }
    ${proposalTemplate(editing, line.paths)}
    ${editing.problemsAt(line.paths).map((problem) => problemTemplate(problem, editing))}
    ${open ? explanation(line, paths, editing) : nothing}
    ${paths.includes(PATHS.system) ? offerTemplate(editing) : nothing}
  </div>`;
}

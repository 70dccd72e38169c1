// A section of the editable card: closed, it reads as the card does; open, its lines can be changed.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../app/icons.js";
import { suits } from "../app/suits.js";
import { agreementsTemplate } from "./agreements.js";
import { LAST_SECTION } from "./form.js";
import { lineTemplate } from "./lines.js";
import { countOfProblems } from "./problems.js";
import { sectionInWords } from "./read-only.js";

/** @typedef {import("./editing.js").Editing} Editing */
/** @typedef {import("./form.js").Line} Line */
/** @typedef {import("./form.js").Section} Section */

/** The lines under one heading. @param {Section} section @param {string | undefined} heading @param {Editing} editing */
function groupTemplate(section, heading, editing) {
  const lines = section.lines.filter((line) => line.heading === heading);
  const key = `${section.id} ${heading}`;
  const unfolded = editing.opened.has(key);
  const folded = lines.filter((line) => editing.standing(section, line) === "folded");
  const shown = lines.filter(
    (line) => editing.standing(section, line) === "shown" || (unfolded && folded.includes(line)),
  );
  if (!shown.length && !folded.length) return nothing;
  const leads = shown.some((line) => line.controls[0].kind === "lead");
  return html`${heading ? html`<h3>${suits(heading)}</h3>` : nothing}
    ${leads ? html`<p class="muted small">In each holding, tap the card that you lead.</p>` : nothing}
    ${repeat(
      shown,
      (line) => line,
      (line) => guard([editing.version, ...editing.stateOf(line)], () => lineTemplate(line, editing)),
    )}
    <button type="button" class="button quiet card-more" aria-expanded=${unfolded} ?hidden=${!folded.length} @click=${() => editing.toggle(key)}>
      ${icon(unfolded ? "up" : "down")}
      ${unfolded ? "Fewer lines" : `${folded.length} more ${folded.length > 1 ? "lines" : "line"}`}
      <span class="visually-hidden">in ${section.title} ${heading}</span>
    </button>`;
}

/** @param {Section} section @param {Editing} editing @param {(path: string) => void} goTo */
function openTemplate(section, editing, goTo) {
  const headings = [...new Set(section.lines.map((line) => line.heading))];
  // A browser's autofill reads through the whole form at each keystroke, so each section is a form of its own.
  return html`<form autocomplete="off" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${headings.map((heading) => groupTemplate(section, heading, editing))}
    ${section === LAST_SECTION ? agreementsTemplate(editing, goTo) : nothing}
  </form>`;
}

/** @param {Section} section @param {Editing} editing */
function closedTemplate(section, editing) {
  const lines = sectionInWords(section, editing.settings);
  const problems = editing.problemsIn(section).length;
  return html`${problems ? html`<p class="callout warning">${countOfProblems(problems)} in this section.</p>` : nothing}
    <div class="card-in-words">${lines.length ? lines : html`<p class="muted">Nothing agreed yet.</p>`}</div>`;
}

/** @param {Section} section @param {Editing} editing @param {(path: string) => void} goTo */
export function sectionTemplate(section, editing, goTo) {
  const { settings } = editing;
  const open = editing.openSections.has(section.id);
  const toggle = () => editing.openSection(section.id, !open);
  // Typing redraws only the section that it changes.
  const state = [];
  for (const { paths } of section.lines)
    for (const path of paths) state.push(settings.values.get(path), settings.written.get(path));
  const others = section === LAST_SECTION && JSON.stringify([settings.agreements, settings.unknown]);
  const body = () => (open ? openTemplate(section, editing, goTo) : closedTemplate(section, editing));
  return html`<section class="card-section" data-section=${section.id} ?hidden=${!editing.shows(section)}>
    <h2>
      <button type="button" class="card-section-head" aria-expanded=${open} @click=${toggle}>
        ${section.title}
        <span aria-hidden="true">${icon(open ? "up" : "edit")}${open ? "Done" : "Edit"}</span>
      </button>
    </h2>
    ${guard([editing.version, editing.lastLineIn(section), others, ...state], body)}
  </section>`;
}

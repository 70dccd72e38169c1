// Asks before an edit replaces what the player wrote herself.
import { html, nothing } from "lit";
import { child } from "../app/patches.js";
import { suits } from "../app/suits.js";
import { FIELDS, LINE_OF, PATHS } from "./form.js";
import { asText } from "./settings.js";

/** @typedef {import("./editing.js").Editing} Editing */

/** @param {string} path @param {unknown} value @param {import("./settings.js").Settings} settings */
function replacements(path, value, { agreements, stated }) {
  if (path !== PATHS.agreements) {
    const line = LINE_OF.get(path);
    const where = [line?.heading, line?.words].filter(Boolean).join(", ") || FIELDS[path].label;
    return [`${where}: “${stated.get(path)}” ${value ? `becomes “${value}”` : "is removed"}`];
  }
  const kept = [value ?? []].flat().map((entry) => child(entry, "id"));
  const lost = agreements.filter((entry) => child(entry, "id") && !kept.includes(child(entry, "id")));
  return lost.map((entry) => `Your agreement “${asText(child(entry, "text"))}” is removed`);
}

/** The question, if it belongs beside these paths. @param {Editing} editing @param {string[]} paths */
export function proposalTemplate(editing, paths) {
  const { proposal, settings } = editing;
  if (!proposal || !paths.includes(proposal.at)) return nothing;
  const changes = Object.entries(proposal.values).flatMap(([path, value]) =>
    replacements(path, value, settings),
  );
  return html`<div class="card-proposal callout stack" role="status">
    <p>What you wrote may no longer be true. Change it too?</p>
    <ul class="card-changes">${changes.map((change) => html`<li>${suits(change)}</li>`)}</ul>
    <div class="row">
      <button type="button" class="button primary" @click=${() => editing.mend(proposal.values, proposal.run)}>Change my words</button>
      <button type="button" class="button" @click=${() => editing.show({ proposal: null })}>Keep my words</button>
    </div>
  </div>`;
}

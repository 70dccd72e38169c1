// How the robots read a card's text, for the player to confirm or correct.
import { html, nothing } from "lit";
import { withoutRaw } from "../app/content.js";
import { messageOf } from "../app/notices.js";
import { counted } from "../app/parts.js";
import { suits } from "../app/suits.js";
import { FIELDS, PATHS, sectionOf } from "../editor/form.js";
import { settingsOf } from "../editor/settings.js";
import { change } from "./card.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../app/cards.js").CardRecord} CardRecord */

const LONGEST_QUOTE = 120;

const quote = (/** @type {string} */ text) =>
  html`“${suits(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}”`;

/** @param {App} app @param {CardRecord} card @param {Py.ReadingJson[]} readings @param {boolean | null} right */
async function judge(app, card, readings, right) {
  const paths = readings.map(({ path }) => path);
  try {
    const latest = withoutRaw((await app.cards.get(card.id)) ?? card);
    await change(app, card.id, await app.python.call("robots.verdict", { card: latest, paths, right }));
  } catch (error) {
    app.notify(messageOf(error), { kind: "error" });
  }
}

/**
 * Says which system the robots bid, unless the card's category settles it.
 * @param {App} app @param {CardRecord} card @param {Py.Report["system"]} [system]
 */
export function systemNotice(app, card, system) {
  // Until the robots have answered, it holds its place, so that the card does not move under a finger.
  const { name, stated, reading } = system ?? {
    stated: settingsOf(card).stated.has(PATHS.system),
  };
  const open = reading?.verdict === null ? reading : null;
  if (!open && (stated || reading?.verdict)) return nothing;
  const choose = async (/** @type {Event} */ { target }) => {
    const chosen = /** @type {HTMLSelectElement} */ (target).value;
    const agrees = open?.values[PATHS.system] === chosen;
    if (open) await judge(app, card, [open], agrees);
    if (!agrees) await change(app, card.id, { [PATHS.system]: chosen });
  };
  const systems = html`<select aria-label="What you play" @change=${choose}>
    <option value="">${open ? "No, we play…" : "We play…"}</option>
    ${FIELDS[PATHS.system].options?.map(([value, label]) => html`<option value=${value}>${label}</option>`)}
  </select>`;
  const notice = (/** @type {unknown} */ text, /** @type {unknown} */ answers) =>
    html`<div class="callout warning row robots-system"><p>${text}</p><div class="row">${answers}</div></div>`;
  if (!name) return notice("This card does not say which system you play. The robots need to know.", systems);
  if (!open) return notice(html`This card sets no system, so the robots bid <b>${name}</b>.`, systems);
  if (!open.conflicts)
    return notice(
      html`The robots read ${quote(open.text)} as <b>${name}</b>, and bid that system.`,
      html`<button class="button" @click=${() => judge(app, card, [open], true)}>That's right</button>${systems}`,
    );
  return notice(
    html`${quote(open.text)} says ${open.meaning}. The robots bid <b>${name}</b>.`,
    html`<button class="button" @click=${() => change(app, card.id, open.values)}>Change the category</button>
      <button class="button" @click=${() => judge(app, card, [open], false)}>Keep ${name}</button>`,
  );
}

/** @param {App} app @param {CardRecord} card @param {Py.ReadingJson} reading @param {(path: string) => void} goTo */
function readingTemplate(app, card, reading, goTo) {
  const { path, label, text, meaning, verdict } = reading;
  const answer = (/** @type {boolean} */ right, /** @type {string} */ words) =>
    html`<button class="button" aria-pressed=${verdict === right} @click=${() => judge(app, card, [reading], verdict === right ? null : right)}>${words}</button>`;
  return html`<li class="robots-reading">
    <div>
      <p class="muted small">${sectionOf(path).title} · ${suits(label)}: ${quote(text)}</p>
      <p>${verdict === false ? html`<s>${suits(meaning)}</s> The robots ignore this text.` : suits(meaning)}</p>
    </div>
    <div class="row" role="group" aria-label=${label}>
      ${answer(true, "Right")} ${answer(false, "Wrong")}
      <button class="button quiet" @click=${() => goTo(path)}>Reword</button>
    </div>
  </li>`;
}

/** @param {App} app @param {CardRecord} card @param {Py.ReadingJson[]} readings @param {(path: string) => void} goTo */
export function readingsTemplate(app, card, readings, goTo) {
  const unchecked = readings.filter(({ verdict }) => verdict === null);
  return html`<details ?hidden=${!readings.length}>
    <summary>
      How they read ${counted(readings.length, "line")} of your text${unchecked.length ? html`: <b>${unchecked.length} to check</b>` : ", all checked"}
    </summary>
    <ul class="plain-list robots-list">${readings.map((reading) => readingTemplate(app, card, reading, goTo))}</ul>
    <button class="button" aria-disabled=${!unchecked.length} @click=${() => judge(app, card, unchecked, true)}>The rest are right</button>
  </details>`;
}

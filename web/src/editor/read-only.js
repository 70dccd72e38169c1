// A card as its opponents would read it: only what is agreed, in words. Needs no Python.
import { html, nothing, render } from "lit";
import { child } from "../app/patches.js";
import { suits } from "../app/suits.js";
import { descriptionOf } from "../meaning/heading.js";
import { TABLES } from "../meaning/relations.js";
import { FIELDS, FORM, LAST_SECTION, SECTIONS, wordsFor } from "./form.js";
import { asText, settingsOf } from "./settings.js";

/** @typedef {import("./form.js").Control} Control */
/** @typedef {import("./form.js").Line} Line */
/** @typedef {import("./settings.js").Settings} Settings */

/** @param {Control} control @param {Settings} settings */
function rangeWords({ paths }, settings) {
  const [low, high] = paths.map((path) => settings.signed(path) || asText(FIELDS[path].default));
  if (low && high) return `${low} to ${high}`;
  return low ? `${low} or more` : `up to ${high}`;
}

/** @param {Control} control @param {Settings} settings */
function holding({ holding = "", paths: [path] }, settings) {
  const led = Number(settings.values.get(path)) - 1;
  return html`<span class="read-holding" role="img" aria-label="${FIELDS[path].cards?.[led]} from ${holding}"
    >${holding.slice(0, led)}<b>${holding[led]}</b>${holding.slice(led + 1)}</span
  >`;
}

/** What a control says, or nothing. @param {Control} control @param {Settings} settings @returns {unknown[]} */
function said(control, settings) {
  const { kind, paths, words = "", after = "", labels = [] } = control;
  const [path] = paths;
  const value = settings.values.get(path);
  if (kind === "tick" && value === false && FIELDS[path].default) return [suits(`${words}: no`)];
  if (!paths.some((other) => settings.says(other))) return [];
  if (kind === "choice") return labels.filter((_, index) => settings.get(paths[index])).map(suits);
  if (kind === "range") return [suits(`${words} ${rangeWords(control, settings)}`.trim())];
  if (value === undefined) return [suits(`${FIELDS[path].label}: ${asText(settings.written.get(path))} (?)`)];
  if (kind === "lead") return [holding(control, settings)];
  if (kind === "tick") return [suits(words)];
  return [suits([words && `${words}:`, wordsFor(path, value), after].join(" ").trim())];
}

/** @param {unknown[]} parts @param {string} between */
const joined = (parts, between) => parts.map((part, index) => (index ? [between, part] : part));

/** @param {string | undefined} words @param {unknown[]} parts */
function phrase(words, parts) {
  return [words ? html`<span class="read-words">${suits(words)}:</span> ` : nothing, joined(parts, ", ")];
}

/** @param {unknown} content */
const paragraph = (content) => html`<p class="read-line">${content}</p>`;

/** A line with its details after it. @param {Line} line @param {Line[]} details @param {Settings} settings */
function lineInWords(line, details, settings) {
  const phrases = (/** @type {Line} */ { words, controls, signs }) => {
    const parts = signs ? [] : controls.flatMap((control) => said(control, settings));
    return parts.length ? [phrase(words, parts)] : [];
  };
  const own = phrases(line);
  if (own.length) return [paragraph(joined([...own, ...details.flatMap(phrases)], " · "))];
  // Details make no sense without their convention's name, so alone they take their full labels.
  const paths = details.flatMap((detail) => detail.paths).filter((path) => settings.says(path));
  return paths.map((path) => paragraph(inFull(path, settings)));
}

/** @param {import("./form.js").Section} section @param {Settings} settings @returns {unknown[]} */
function sectionLines({ lines }, settings) {
  return [...new Set(lines.map((line) => line.heading))].flatMap((heading) => {
    const paragraphs = lines.flatMap((line, index) => {
      if (line.heading !== heading || line.parent !== undefined) return [];
      // Under the heading "2♦", the line "2♦: Weak" need not name the call again.
      const words = line.words === heading ? undefined : line.words;
      return lineInWords(
        { ...line, words },
        lines.filter((other) => other.parent === index),
        settings,
      );
    });
    if (!heading || !paragraphs.length) return paragraphs;
    return [html`<div class="read-group"><p class="read-heading">${suits(heading)}</p>${paragraphs}</div>`];
  });
}

/** @param {string} path @param {Settings} settings */
function inFull(path, settings) {
  const value = settings.values.get(path) ?? asText(settings.written.get(path));
  return suits(value === true ? FIELDS[path].label : `${FIELDS[path].label}: ${wordsFor(path, value)}`);
}

/** Words for a box of a printed card only repeat what the card says. @param {unknown} entry */
const isAgreement = (entry) => !asText(child(entry, "id")).startsWith(FORM.added.wordings);

/** The stored words of system notes only name their edition. @param {unknown} entry */
const agreementWords = (entry) =>
  child(entry, "id") === TABLES.systemNotes
    ? "The pair's system notes come with this card."
    : suits(asText(child(entry, "text") ?? entry));

/** What a section says, a paragraph a line. @param {import("./form.js").Section} section @param {Settings} settings */
export function sectionInWords(section, settings) {
  const lines = sectionLines(section, settings);
  if (section !== LAST_SECTION) return lines;
  return [
    ...lines,
    ...settings.agreements.filter(isAgreement).map((entry) => paragraph(agreementWords(entry))),
    ...settings.unknown.map(({ path, value }) => paragraph(phrase(path, [suits(asText(value))]))),
  ];
}

/** The sections that say anything. @param {Settings} settings */
function readOnlySections(settings) {
  const sections = SECTIONS.flatMap((section) => {
    const lines = sectionInWords(section, settings);
    return lines.length ? html`<div class="read-section"><h3>${section.title}</h3>${lines}</div>` : [];
  });
  return sections.length
    ? html`<div class="read-sections">${sections}</div>`
    : html`<p>This card is empty.</p>`;
}

/** @param {HTMLElement | DocumentFragment} element @param {import("../app/cards.js").Card} card */
export function renderReadOnly(element, card) {
  const settings = settingsOf(card);
  const description = descriptionOf(card, settings);
  render(
    html`<div class="read-card panel stack">
      <div>
        <h2>${suits(asText(card.name).trim() || "Convention card")}</h2>
        ${settings.names ? html`<p>${settings.names}</p>` : nothing}
        ${description ? html`<p class="muted">${suits(asText(description))}</p>` : nothing}
      </div>
      ${readOnlySections(settings)}
    </div>`,
    element,
  );
}

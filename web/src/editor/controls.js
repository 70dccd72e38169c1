// One template for each kind of control. Every input is named by the path that it edits.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { suits } from "../app/suits.js";
import { boxText, settle, textBox, typedAs } from "./boxes.js";
import { FIELDS, wordsFor } from "./form.js";
import { asText } from "./settings.js";

/** @typedef {import("./form.js").Control} Control */
/** @typedef {import("./editing.js").Editing} Editing */
/** @typedef {{words: string, label?: string, value: string, on: boolean, usual?: boolean, pick: () => void}} Pill */

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** The field's whole label, with the words on screen in it. @param {string} path @param {string} [words] */
function nameOf(path, words = "") {
  const { label } = FIELDS[path];
  return label.toLowerCase().includes(words.toLowerCase()) ? label : `${words} (${label})`;
}

/** Alternatives, of which a second tap (or Delete) takes the chosen one back. @param {{name: string, label: string, pills: Pill[], clear: () => void, look?: string}} group */
function pillGroup({ name, label, pills, clear, look = "card-pills" }) {
  const chosen = pills.filter((pill) => pill.on);
  const keydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Delete" || key === "Backspace") clear();
  };
  const template = (/** @type {Pill} */ pill) =>
    html`<label class=${pill.on ? "on" : pill.usual && !chosen.length ? "usual" : ""}>
      <input
        type="radio"
        name=${name}
        value=${pill.value}
        aria-label=${pill.label ?? nothing}
        .checked=${live(pill === chosen[0])}
        @click=${pill.on && chosen.length === 1 ? clear : pill.pick}
      /><span class="card-pill-words">${suits(pill.words)}${pill.usual && !chosen.length ? html`<small>assumed</small>` : nothing}</span>
    </label>`;
  return html`<span class=${look} role="radiogroup" aria-label=${label} @keydown=${keydown}>${pills.map(template)}</span>`;
}

/** @param {Control} control @param {Editing} editing */
function tick({ paths: [path], words = "" }, editing) {
  const on = editing.settings.get(path) === true;
  return html`<label class=${on ? "tick on" : "tick"}>
    <input
      type="checkbox"
      name=${path}
      aria-label=${nameOf(path, words)}
      .checked=${live(on)}
      @change=${(/** @type {Event} */ event) => editing.set({ [path]: inputOf(event).checked })}
    /><span>${suits(words)}</span>
  </label>`;
}

/** @param {Control} control @param {Editing} editing @param {string} about */
function choice({ paths, labels = [] }, editing, about) {
  const { settings } = editing;
  const turnOff = Object.fromEntries(
    paths.filter((path) => settings.says(path)).map((path) => [path, false]),
  );
  return pillGroup({
    name: paths[0],
    label: about,
    clear: () => editing.set(Object.fromEntries(paths.map((path) => [path, null]))),
    pills: paths.map((path, index) => ({
      words: labels[index],
      label: nameOf(path, labels[index]),
      value: path,
      on: settings.get(path) === true,
      pick: () => editing.set({ ...turnOff, [path]: true }),
    })),
  });
}

/** @param {Control} control @param {Editing} editing */
function option({ paths: [path], menu, words }, editing) {
  const { options = [], default: usual } = FIELDS[path];
  const chosen = editing.settings.values.get(path);
  const set = (/** @type {string} */ value) => editing.set({ [path]: value || null });
  if (!menu) {
    const pills = options.map(([value, words]) => {
      return { value, words, on: value === chosen, usual: value === usual, pick: () => set(value) };
    });
    return pillGroup({ name: path, label: nameOf(path, words), pills, clear: () => set("") });
  }
  const unset = usual === undefined ? "Not set" : `Assumed: ${wordsFor(path, usual)}`;
  return html`<select
    name=${path}
    class=${chosen === undefined ? "muted" : ""}
    aria-label=${nameOf(path, words)}
    @change=${(/** @type {Event} */ event) => set(inputOf(event).value)}
  >
    ${[["", unset], ...options].map(
      ([value, words]) =>
        html`<option value=${value} .selected=${live(value === (chosen ?? ""))}>${words}</option>`,
    )}
  </select>`;
}

/** @param {Control} control @param {Editing} editing */
function lead({ paths: [path], holding = "" }, editing) {
  const { label, cards = [] } = FIELDS[path];
  return pillGroup({
    name: path,
    label,
    look: "card-holding",
    clear: () => editing.set({ [path]: null }),
    pills: [...holding].map((rank, index) => ({
      words: rank === "T" ? "10" : rank,
      label: `${rank === "T" ? "10" : rank}, ${cards[index]}`,
      value: String(index + 1),
      on: editing.settings.get(path) === index + 1,
      pick: () => editing.set({ [path]: index + 1 }),
    })),
  });
}

const NUMBER = String.raw`(\d{1,6}) *([+−])?`;
const ONE_NUMBER = new RegExp(`^${NUMBER}$`);
const WHOLE_RANGE = new RegExp(`^${NUMBER} *(?:−|to|\\.{2,}) *${NUMBER}$`, "i");

/** The values for a number and its sign, if the field has that sign. @param {string} path @param {string | undefined} digits @param {string | undefined} sign @param {Editing} editing */
function numberValues(path, digits, sign, editing) {
  const { signs = {} } = FIELDS[path];
  /** @type {Record<string, unknown>} */
  const values = { [path]: digits !== undefined && (!sign || sign in signs) ? Number(digits) : undefined };
  for (const [symbol, other] of Object.entries(signs)) {
    if (symbol === sign || editing.settings.stated.get(other)) values[other] = symbol === sign || null;
  }
  return values;
}

/**
 * Takes "14" or "14+", and at either end of a range "12-14". Anything else is stored as typed, for the check
 * to speak about.
 * @param {string} path @param {Editing} editing @param {string[]} [ends]
 */
function numberBox(path, editing, ends = []) {
  const { label, default: usual } = FIELDS[path];
  const input = (/** @type {Event} */ event) => {
    const box = inputOf(event);
    const typed = box.value.normalize("NFKC").trim();
    const dashed = typed.replace(/[-‐-―]/g, "−");
    const range = ends.length ? dashed.match(WHOLE_RANGE) : null;
    const [, ...parts] = range ?? dashed.match(ONE_NUMBER) ?? [];
    const paths = range ? ends : [path];
    const values = Object.assign(
      {},
      ...paths.map((end, at) => numberValues(end, parts[2 * at], parts[2 * at + 1], editing)),
    );
    const readable = paths.every((end) => values[end] !== undefined);
    typedAs(box, readable ? values[path] + (parts[2 * paths.indexOf(path) + 1] ?? "") : typed);
    editing.set(
      readable ? values : { ...numberValues(path, undefined, undefined, editing), [path]: typed || null },
      path,
    );
  };
  return html`<input
    class="card-number"
    name=${path}
    inputmode="numeric"
    autocomplete="off"
    aria-label=${label}
    aria-invalid=${editing.hasError(path)}
    placeholder=${usual ?? nothing}
    ${boxText(editing.settings.signed(path, editing.boxed(path)))}
    @focus=${(/** @type {Event} */ event) => inputOf(event).select()}
    @input=${input}
    @blur=${settle}
  />`;
}

/** @param {Control} control @param {Editing} editing */
function text({ paths: [path], words, small }, editing) {
  return textBox({
    path,
    small,
    label: nameOf(path, words),
    text: asText(editing.boxed(path)),
    understood: asText(editing.settings.values.get(path)),
    paragraphs: !small,
    invalid: editing.hasError(path),
    onInput: (typed) => editing.set({ [path]: typed || null }, path),
  });
}

/** @type {Record<Control["kind"], (control: Control, editing: Editing, about: string) => unknown>} */
const KINDS = {
  tick,
  choice,
  option,
  lead,
  text,
  number: ({ paths }, editing) => numberBox(paths[0], editing),
  range: ({ paths }, editing) =>
    html`${numberBox(paths[0], editing, paths)} to ${numberBox(paths[1], editing, paths)}`,
};

/** @param {Control} control @param {Editing} editing @param {string} about the words of its line */
export function controlTemplate(control, editing, about) {
  const { kind, words, after, paths } = control;
  const mark = paths.map((path) => editing.marks.get(path)).find(Boolean);
  return html`<span class="card-control card-control-${kind}${control.small ? " card-small" : ""}">
    ${words && kind !== "tick" ? html`<span>${suits(words)}</span>` : nothing} ${KINDS[kind](control, editing, about)}
    ${after ? html`<span>${after}</span>` : nothing} ${mark ? html`<span class="card-mark">${mark}</span>` : nothing}
  </span>`;
}

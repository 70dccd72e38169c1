// The state of a card being edited: its settings, its problems, and what of it is on show.
import { choose, withHeading } from "../meaning/choosing.js";
import { isOurText } from "../meaning/lines.js";
import { alsoChanged, emptied, nowEmpty } from "./also-changed.js";
import { FIELDS, LINE_OF, SECTIONS, sectionOf } from "./form.js";
import { settingsOf, withValues } from "./settings.js";

/** @typedef {import("../app/cards.js").Card} Card */
/** @typedef {import("./form.js").Line} Line */
/** @typedef {import("./form.js").Section} Section */
/**
 * @typedef {object} Proposal what an edit would write over the player's own words
 * @property {Record<string, unknown>} values
 * @property {string} at the path that was edited
 * @property {string} run the edit's step in the history, which the answer joins
 * @property {string[]} paths the question stands while the card is unchanged at these
 * @property {string} state
 */

export const TOP_LEVEL = 10;

export class Editing {
  level = TOP_LEVEL;
  /** @type {Py.Problem[]} */
  problems = [];
  /** A few words to show beside a setting, by path. @type {Map<string, string>} */
  marks = new Map();
  /** The usual settings of a system that has just been chosen. @type {Py.SystemOffer | null} */
  offer = null;
  /** @type {Proposal | null} */
  proposal = null;
  /** The boxes that were typed in. They show what was typed, even if the rest of the card overrules it. @type {Set<string>} */
  typedIn = new Set();
  /** The ids of the sections whose lines can be changed; the others are shown in words. */
  openSections = new Set(SECTIONS.slice(0, 2).map(({ id }) => id));
  /** Headings with their folded lines on show, and lines with their explanation. @type {Set<string | Line>} */
  opened = new Set();
  /** Settings that were edited or searched for stay on show, so nothing vanishes under a finger. @type {Set<string>} */
  touched = new Set();
  /** @type {Line | undefined} */
  lastLine;
  /** The convention chosen in the picker. @type {import("./form.js").Convention | undefined} */
  picked;
  /** Buttons to show beside a convention's explanation. @type {(convention: import("./form.js").Convention) => unknown} */
  conventionActions = () => null;
  /** Tells the player what else her edit changed. @type {(sentence: string) => void} */
  tell = () => {};
  /** Counts the changes to anything but the card, so that an unchanged section need not be drawn again. */
  version = 0;

  /** The edit last told of, so that the telling ends if it is undone. @type {{paths: string[], state: string} | null} */
  #told = null;
  #onEdit;
  #draw;

  /** @param {Card} card @param {(card: Card, run?: string) => void} onEdit @param {() => void} draw */
  constructor(card, onEdit, draw) {
    this.card = card;
    this.settings = settingsOf(card);
    this.#onEdit = onEdit;
    this.#draw = draw;
  }

  /** @param {Card} card */
  take(card) {
    this.settings = settingsOf(card);
    this.card = card;
    if (this.#told && this.#told.state !== stateAt(this.#told.paths, card)) {
      this.#told = null;
      this.tell("");
    }
    if (this.proposal && this.proposal.state !== stateAt(this.proposal.paths, card)) {
      this.proposal = null;
      this.version++;
    }
  }

  /** The player's edit, with what it carries along. @param {Record<string, unknown>} values null unsets @param {string} [run] see History */
  set(values, run) {
    const edited = Object.keys(values);
    const { card, proposed } = choose(this.card, values);
    this.touch(edited);
    if (run) for (const path of edited) this.typedIn.add(path);
    const after = settingsOf(card);
    const lost = emptied(edited, this.settings, after);
    // While she types, only a loss is worth interrupting for, and the telling outlasts her next key.
    if (!run || lost.length) {
      const paths = run ? lost : edited;
      this.tell(`${run ? "" : alsoChanged(edited, this.settings, after)} ${nowEmpty(lost)}`.trim());
      this.#told = { paths, state: stateAt(paths, card) };
    }
    if (!Object.keys(proposed).length) return this.#onEdit(card, run);
    const paths = [...edited, ...Object.keys(proposed)];
    const step = run ?? `proposal ${++this.version}`;
    this.proposal = { values: proposed, at: edited[0], run: step, paths, state: stateAt(paths, card) };
    this.#onEdit(card, step);
  }

  /** Sets these values and no others, as a fix does. @param {Record<string, unknown>} values @param {string} [run] */
  mend(values, run) {
    for (const path of Object.keys(values)) this.touched.add(path);
    this.#onEdit(withHeading(this.card, withValues(this.card, values)), run);
  }

  /** What a box holds: the card's meaning, but never in place of the player's own words. @param {string} path */
  boxed(path) {
    const written = this.settings.written.get(path);
    const isHers = FIELDS[path].kind === "text" && !isOurText(path, written);
    return isHers || this.typedIn.has(path) ? written : this.settings.shown(path);
  }

  /** @param {"name" | "description"} key @param {string} text */
  describe(key, text) {
    this.#onEdit({ ...this.card, [key]: text || null }, key);
  }

  /** @param {string[]} paths */
  touch(paths) {
    for (const path of paths) this.touched.add(path);
    this.lastLine = LINE_OF.get(paths[0]);
  }

  /** Changes what is on show. @param {Partial<Editing>} [changes] */
  show(changes) {
    Object.assign(this, changes);
    this.version++;
    this.#draw();
  }

  /** @param {string | Line} part */
  toggle(part) {
    if (!this.opened.delete(part)) this.opened.add(part);
    this.show();
  }

  /** @param {string} id */
  openSection(id, open = true) {
    this.show({ openSections: new Set([...this.openSections, id].filter((other) => open || other !== id)) });
  }

  /** @param {Section} section */
  shows(section) {
    return section.lines.some((line) => this.standing(section, line) !== "hidden");
  }

  /** @param {Section} section */
  lastLineIn(section) {
    return section.lines.find((line) => line === this.lastLine);
  }

  /** All that an edit can change in the look of a line. @param {Line} line */
  stateOf({ paths }) {
    const { values, written } = this.settings;
    const signs = paths.flatMap((path) => Object.values(FIELDS[path].signs ?? {}));
    return [...paths, ...signs].flatMap((path) => [
      values.get(path),
      written.get(path),
      this.touched.has(path),
    ]);
  }

  /** @param {Section} section */
  problemsIn(section) {
    return this.problems.filter((problem) => problem.shownAt.some((path) => sectionOf(path) === section));
  }

  /** @param {string[]} paths */
  problemsAt(paths) {
    // While we ask about her words, a warning about them would say it twice.
    const asked = Object.keys(this.proposal?.values ?? {});
    return this.problems.filter(
      ({ shownAt, about }) =>
        shownAt.some((path) => paths.includes(path)) && !about.some((path) => asked.includes(path)),
    );
  }

  /** @param {string} path */
  hasError(path) {
    return this.problems.some((problem) => problem.path === path && problem.severity === "error");
  }

  /** A setting that is on, or has a problem, is never hidden. @param {string[]} paths */
  #insists(paths) {
    const filled = (/** @type {string} */ path) =>
      this.settings.says(path) || Boolean(this.settings.written.get(path));
    return paths.some(filled) || this.problemsAt(paths).length > 0;
  }

  /** @param {string[]} paths */
  #wanted(paths) {
    return this.#insists(paths) || paths.some((path) => this.touched.has(path));
  }

  /** The controls of a line that the level allows. @param {Line} line */
  controlsOf(line) {
    return line.controls.filter(({ level, paths }) => level <= this.level || this.#wanted(paths));
  }

  /** @param {Section} section @param {Line} line @returns {"shown" | "folded" | "hidden"} */
  standing(section, line) {
    if (this.#insists(line.paths) || line === this.lastLine) return "shown";
    const parent = line.parent === undefined ? undefined : section.lines[line.parent];
    if (parent && !parent.paths.some((path) => this.settings.says(path))) return "hidden";
    if (!this.controlsOf(line).length) return "hidden";
    return line.folded && !this.#wanted(line.paths) ? "folded" : "shown";
  }
}

/** @param {string[]} paths @param {Card} card */
function stateAt(paths, card) {
  const { written, agreements } = settingsOf(card);
  return JSON.stringify([agreements, ...paths.map((path) => written.get(path))]);
}

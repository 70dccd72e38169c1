// The topics of spec/relations/, as the build gives them. This folder follows card/meaning/ in Python, so
// that a card shows and is edited before Python is up; tests/browser/test_meaning.py holds the two together.
import data from "../../generated/meaning.json";
import { FIELDS } from "../editor/form.js";

/** @typedef {import("../editor/form.js").Value} Value */
/** @typedef {Map<string, Value>} Values by path; a named convention under its ID, an answer under `@topic` */
/** @typedef {Map<string, Value | null>} Changes null unsets */
/** @typedef {[string, (Value | null)[]]} Fact a path, and the values that make it true */
/** @typedef {"firm" | "ticks" | "signs" | "ways" | "cues" | "when" | "brings" | "allows" | "fits" | "usual" | "needs"} FactKey */
/**
 * @typedef {Record<FactKey | "claims", Fact[]> & {
 *   id: string, box?: string, yields?: boolean, details: string[], goes_with: string[], writes: Record<string, string>
 * }} Answer
 */
/**
 * @typedef {object} Topic
 * @property {string} key
 * @property {Answer[]} answers
 * @property {string[]} paths
 * @property {string[]} lines
 * @property {string[]} notes
 * @property {string[]} otherwise
 * @property {string} [own]
 * @property {string} [points]
 * @property {boolean} [spelled] its lines name an answer only together
 */
/**
 * @typedef {object} Tables
 * @property {Partial<Topic>[]} topics
 * @property {string[][]} choices
 * @property {Record<string, string>} ranges the path of each minimum, with that of its maximum
 * @property {string[]} preferred
 * @property {Record<string, Value | null>} overruled
 * @property {Record<string, string[]>} ourTexts
 * @property {import("./lines.js").Readings} readings
 * @property {Record<string, string>} conventions their names by ID
 * @property {string} ownCalls
 * @property {string} systemNotes the ID of the entry that holds them
 * @property {string} ownPoints
 * @property {import("./heading.js").Headings} headings
 */

export const TABLES = /** @type {Tables} */ (/** @type {unknown} */ (data));

const LISTS = "firm ticks signs ways cues when brings allows fits usual needs details goes_with".split(" ");

/** With the empty lists that the build leaves out. @param {Partial<Answer>} given @returns {Answer} */
export function answerFrom(given) {
  const answer = /** @type {Answer} */ ({
    ...Object.fromEntries(LISTS.map((key) => [key, []])),
    writes: {},
    ...given,
  });
  return { ...answer, claims: [...answer.firm, ...answer.ticks, ...answer.signs] };
}

export const TOPICS = TABLES.topics.map(
  ({ answers = [], ...topic }) =>
    /** @type {Topic} */ ({
      lines: [],
      notes: [],
      otherwise: [],
      ...topic,
      answers: answers.map(answerFrom),
    }),
);

/** @param {Topic} topic @param {unknown} id */
export const answerOf = (topic, id) => topic.answers.find((answer) => answer.id === id);

/** @param {Fact} fact @param {Values} values */
export const holds = ([path, options], values) => options.includes(values.get(path) ?? null);

/** The paths of those facts that hold. @param {Fact[]} facts @param {Values} values */
export const holding = (facts, values) => facts.filter((fact) => holds(fact, values)).map(([path]) => path);

/** Whether the value at a path can stand beside an answer. @param {Answer | undefined} answer @param {string} path @param {Values} values */
export function keeps(answer, path, values) {
  const facts = answer ? [...answer.claims, ...answer.brings, ...answer.allows, ...answer.needs] : [];
  return holding(facts, values).includes(path);
}

/** @param {Answer} answer @param {Values} values */
export const isPossible = (answer, values) => answer.when.every((fact) => holds(fact, values));

/** @param {Answer} answer @param {Values} values */
export const isUnticked = ({ box }, values) => box !== undefined && values.get(box) === false;

/** @param {Answer} answer @param {string} path */
export const ourText = ({ writes, usual }, path) =>
  writes[path] ?? usual.find(([other]) => other === path)?.[1][0];

/** @param {string} path */
export const isText = (path) => FIELDS[path]?.kind === "text";

/** What stands at a path once its value is taken away. @param {string} path */
export function overruled(path) {
  if (path in TABLES.overruled) return TABLES.overruled[path];
  return FIELDS[path]?.kind === "bool" ? false : null;
}

/** The paths that are alternatives to this one, and itself. @param {string} path */
export const groupOf = (path) => TABLES.choices.find((paths) => paths.includes(path)) ?? [];

// Which of a topic's answers a line of text names. Our own wording is known; a player's is read by Python.
import { ourText, TABLES } from "./relations.js";

/** @typedef {import("./relations.js").Topic} Topic */
/** @typedef {import("./relations.js").Values} Values */
/** @typedef {Py.Result<"editor.readings">} Readings each a topic's key, a text, and what that names */

const LINES_THAT_SPELL = 4;
/** @type {Py.NamedJson} */
const NOTHING = { sure: [], hinted: [], denied: [], mentioned: [] };

/** @type {Map<string, Py.NamedJson>} */
const read = new Map();

/** @param {Readings} readings @returns {boolean} whether any is news */
export function learn(readings) {
  const known = read.size;
  for (const [key, text, named] of readings) read.set(`${key} ${text}`, named);
  return read.size > known;
}

learn(TABLES.readings);

/** @param {Py.NamedJson} named */
export const byName = ({ sure, mentioned }) => [...sure, ...mentioned];

/** @param {unknown} one @param {unknown} other */
export function sameText(one, other) {
  if (typeof one !== "string" || typeof other !== "string") return false;
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** Whether a stock card or an edit writes this text there. @param {string} path @param {unknown} text */
export const isOurText = (path, text) => (TABLES.ourTexts[path] ?? []).some((ours) => sameText(ours, text));

/** @param {Topic} topic @param {string} path @param {Values} values @returns {Py.NamedJson} */
export function namedIn(topic, path, values) {
  if (!values.has(path)) return NOTHING;
  const writers = (/** @type {string} */ line) =>
    topic.answers.filter((answer) => sameText(ourText(answer, line), values.get(line)));
  const isSpelled = (/** @type {import("./relations.js").Answer} */ answer) => {
    const ours = topic.lines.map(writers).filter((answers) => answers.length);
    return ours.length >= LINES_THAT_SPELL && ours.every((answers) => answers.includes(answer));
  };
  const ours = writers(path).filter((answer) => !topic.spelled || isSpelled(answer));
  if (ours.length || topic.spelled) return { ...NOTHING, sure: ours.map(({ id }) => id) };
  return read.get(`${topic.key} ${values.get(path)}`) ?? NOTHING;
}

// Finding a setting or a convention by its label, a common name or a call.
import { conventionsOf, FIELDS, FORM, SECTIONS } from "./form.js";

/**
 * @typedef {object} Found
 * @property {string} label
 * @property {string} where
 * @property {string} [path]
 * @property {import("./form.js").Convention} [convention] one that has no field
 */
/** @typedef {Found & {tiers: string[][], minor?: number}} Entry `tiers` holds its words, the most telling first; `minor` sets a fine point back */

const LETTERS = new Map(Object.entries(FORM.suits).map(([letter, symbol]) => [symbol, letter]));
const AT_MOST = 50;

/** "2♦", "2!D" and "2d" are one word, as are "1NT" and "1n". @param {string} text */
function wordsOf(text) {
  return text
    .replace(/./gu, (letter) => LETTERS.get(letter) ?? letter)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}!'’]/gu, "")
    .replace(/\b([1-7]) ?(nt?|no ?trumps?)\b/g, "$1nt")
    .replace(/\b([1-7]) ?(?:(c)lub|(d)iamond|(h)eart|(s)pade)s?\b/g, "$1$2$3$4$5")
    .replace(/our\b/g, (ending, at, whole) => (/[a-z]{3}$/.test(whole.slice(0, at)) ? "or" : ending))
    .replace(/defence/g, "defense")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** @param {(string | undefined)[][]} tiers */
const tiered = (tiers) => tiers.map((texts) => wordsOf(texts.join(" ; ")));

/** @returns {Entry[]} */
function buildIndex() {
  const settings = SECTIONS.flatMap(({ title, lines }) =>
    lines.flatMap((line) =>
      line.controls.flatMap((control) =>
        control.paths.map((path, index) => {
          const { label, options = [] } = FIELDS[path];
          const conventions = conventionsOf([path]);
          const tiers = tiered([
            [label],
            [...options.map(([, words]) => words), ...conventions.map(({ name }) => name)],
            [
              line.words,
              control.labels?.[index] ?? control.words,
              ...conventions.flatMap(({ names = [] }) => names),
            ],
            [title, line.heading, path],
          ]);
          const minor = Number(Boolean(line.folded)) + Number(line.parent !== undefined);
          return { label, path, tiers, minor, where: [title, line.heading].filter(Boolean).join(" · ") };
        }),
      ),
    ),
  );
  const conventions = FORM.conventions
    .filter((convention) => !convention.fields)
    .map((convention) => ({
      convention,
      label: convention.name,
      where: "Add to Other agreements",
      tiers: tiered([[convention.name], [], convention.names ?? []]),
    }));
  return [...settings, ...conventions];
}

/** @type {Entry[] | undefined} */
let index;

/** Lower is better; Infinity is no match. @param {Entry} entry @param {string[]} wanted */
function distance({ tiers, minor = 0 }, wanted) {
  const cost = (/** @type {string} */ word) =>
    Math.min(
      ...tiers.map((words, tier) => {
        if (words.includes(word)) return tier * 4;
        return words.some((other) => other.startsWith(word)) ? tier * 4 + 2 : Infinity;
      }),
    );
  const [label] = tiers;
  // Players say "NMF" for New minor forcing.
  if (
    label.length > 2 &&
    label.map((word) => word[0]).join("") === wanted.join(" ") &&
    cost(wanted[0]) < Infinity
  )
    return 0;
  const leads = label[0].startsWith(wanted[0]) ? 0 : 1;
  return wanted.reduce(
    (sum, word) => sum + cost(word),
    minor * 1.2 + leads + (label.length === wanted.length ? 0 : 0.5),
  );
}

/** The best matches; equals keep the card's order. @param {string} query @returns {Found[]} */
export function search(query) {
  const wanted = wordsOf(query);
  if (!wanted.length) return [];
  index ??= buildIndex();
  return index
    .map((entry) => ({ entry, distance: entry.path === query.trim() ? -1 : distance(entry, wanted) }))
    .filter((match) => match.distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, AT_MOST)
    .map((match) => match.entry);
}

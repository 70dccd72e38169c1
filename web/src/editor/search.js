// Finding a setting or a convention by its label, a common name, a call or a range of points.
import { TABLES } from "../meaning/relations.js";
import { conventionsOf, FIELDS, FORM, PATHS, SECTIONS } from "./form.js";
import { isSlip, tellingWords, wordsOf } from "./search-words.js";

/**
 * @typedef {object} Found
 * @property {string} label
 * @property {string} where
 * @property {string} [path]
 * @property {import("./form.js").Convention} [convention] one that has no field
 */
/** @typedef {Found & {tiers: string[][], phrases?: string[], minor?: number}} Entry `tiers` holds its words, the most telling first; `minor` sets a fine point back */

const AT_MOST = 50;
const HEADING = { [PATHS.names]: "Players' names", name: "Card name", description: "Description" };

/** @param {(string | undefined)[][]} tiers */
const tiered = (tiers) => tiers.map((texts) => wordsOf(texts.join(" ; ")));
const phrasesAt = (/** @type {string} */ path) => FORM.find.phrases[path] ?? [];

/** @returns {Entry[]} */
function buildIndex() {
  const heading = Object.entries(HEADING).map(([path, label]) => ({
    path,
    label,
    where: "Top of the card",
    tiers: tiered([[label], [], phrasesAt(path)]),
    minor: 1,
  }));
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
              ...phrasesAt(path),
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
  const phrased = [...heading, ...settings].map((entry) => ({
    ...entry,
    phrases: phrasesAt(entry.path).map((phrase) => tellingWords(phrase).join(" ")),
  }));
  return [...phrased, ...conventions];
}

/** @type {Entry[] | undefined} */
let index;

/** Lower is better; Infinity is no match. @param {Entry} entry @param {string[]} wanted @param {(typed: string, word: string) => boolean} isNear */
function distance({ tiers, phrases, minor = 0 }, wanted, isNear) {
  if (phrases?.includes(wanted.join(" "))) return -2;
  const cost = (/** @type {string} */ word) =>
    Math.min(
      ...tiers.map((words, tier) => {
        if (words.includes(word)) return tier * 4;
        return words.some((other) => isNear(word, other)) ? tier * 4 + 2 : Infinity;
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

/** @param {string} typed @param {string} word */
const begins = (typed, word) => word.startsWith(typed) || (typed === "nt" && /^\dnt$/.test(word));

/** Where a range typed alone may belong: the card's lines that have it, then its usual line. @param {string[]} wanted @param {Map<string, unknown>} values */
function linesForRange(wanted, values) {
  const [low, high] = wanted.map((word) => ({ four: 4, five: 5 })[word] ?? Number(word));
  if (wanted.length !== 2 || !(low < high)) return [];
  const held = Object.entries(TABLES.ranges).filter(
    ([least, most]) => values.get(least) === low && values.get(most) === high,
  );
  const usual = Object.entries(FORM.find.ranges).find(([, [least, most]]) => least <= low && high <= most);
  return [...held, ...(usual ? [usual] : [])].map(([path]) => path);
}

/** The best matches; equals keep the card's order. @param {string} query @param {Map<string, unknown>} values what the card means @returns {Found[]} */
export function search(query, values) {
  const wanted = tellingWords(query);
  if (!wanted.length) return [];
  index ??= buildIndex();
  const entries = index;
  const named = [query.trim(), ...linesForRange(wanted, values)];
  const matches = (/** @type {typeof begins} */ isNear) =>
    entries
      .map((entry) => {
        const place = named.indexOf(entry.path ?? "");
        const byName = place < 0 ? Infinity : place / named.length - 1;
        return { entry, distance: Math.min(byName, distance(entry, wanted, isNear)) };
      })
      .filter((match) => match.distance < Infinity);
  const spelt = matches(begins);
  return (
    (spelt.length ? spelt : matches((typed, word) => begins(typed, word) || isSlip(typed, word)))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, AT_MOST)
      // The labels change with where the player plays.
      .map(({ entry }) => ({ ...entry, label: FIELDS[entry.path ?? ""]?.label ?? entry.label }))
  );
}

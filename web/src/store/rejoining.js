// How each kind of record from a backup joins what is here.
import { contentOf } from "../app/content.js";
import { fingerprint } from "../app/patches.js";
import { salvage } from "./kinds.js";
import { merged, same } from "./merge.js";

/** @typedef {{cardFor: (id: string) => string, setAside: (removal: any) => void}} Restoring */
/** What to store, given the one of its id that is here. Nothing leaves that one as it is. @typedef {(record: any, there: any, restoring: Restoring) => any} Meeting */
/**
 * @typedef {object} Rejoining
 * @property {(record: any) => unknown} [content] what makes two the same, whatever their ids
 * @property {(record: any, restoring: Restoring) => any} [arriving] what to store when none of its id is here
 * @property {Meeting} [meeting] without it, the one that is here stands
 */

/** One that has changed since is restored beside it. @param {(record: any) => unknown} content @returns {Rejoining} */
const sideBySide = (content) => ({
  content,
  meeting: (record) => ({ ...record, id: `${record.id}~${fingerprint(content(record))}` }),
});

/** @param {string} part @returns {Meeting} */
const greater = (part) => (record, there) => (record[part] > there[part] ? record : undefined);

/** @param {string} part @returns {Rejoining["arriving"]} */
const namingItsCard = (part) => (record, restoring) => ({
  ...record,
  [part]: restoring.cardFor(record[part]),
});

/** The first tries here stand. @type {Meeting} */
function bothTries(record, there) {
  const marks = merged(undefined, record.marks, there.marks, true);
  const places = Object.keys({ ...record.tries, ...there.tries });
  const both = places.map((place) => [place, { ...record.tries?.[place], ...there.tries?.[place] }]);
  const tries = both.length ? Object.fromEntries(both) : there.tries;
  return same([marks, tries], [there.marks, there.tries]) && there.link
    ? undefined
    : { ...record, marks, tries };
}

/** Two rubbers' scores make no one rubber, so she decides. @type {Meeting} */
function longerSheet(sheet, there, restoring) {
  const within = (/** @type {any} */ some, /** @type {any} */ all) =>
    some.lines.every((/** @type {unknown} */ line, /** @type {number} */ at) => same(line, all.lines[at]));
  if (within(sheet, there)) return undefined;
  if (within(there, sheet)) return sheet;
  const change = { id: sheet.id, before: { lines: sheet.lines }, after: { lines: [] } };
  const title = `The ${sheet.id} scores of a backup`;
  restoring.setAside({ id: fingerprint(change), kind: "sheets", changes: [change], title, alone: true });
  return undefined;
}

/** The session here gains the boards that it lacks, and those that it has not finished. @type {Meeting} */
function allBoards(session, there) {
  /** @type {Map<string, any>} */
  const boards = new Map(there.boards.map((/** @type {any} */ each) => [each.id, each]));
  for (const each of session.boards)
    if (!boards.has(each.id) || (each.outcome && !boards.get(each.id).outcome)) boards.set(each.id, each);
  const whole = { ...there, boards: [...boards.values()] };
  return same(whole, there) ? undefined : whole;
}

/** Python merges two copies of a set, when it is next opened. @type {Meeting} */
const bothStates = ({ state }, there) =>
  [there.state, ...there.restored].includes(state)
    ? undefined
    : { ...there, restored: [...there.restored, state] };

/** The table stores its options unasked, so those of a new browser are no choice of hers. @type {Meeting} */
function chosenOptions(record, there) {
  const options = merged(salvage("options", { id: record.id }).record, record, there, true);
  return same(options, there) ? undefined : options;
}

/**
 * All but what was removed. Cards come before the tallies and sessions that name them.
 * @type {Partial<Record<import("./kinds.js").KindName, Rejoining>>}
 */
export const REJOINING = {
  cards: sideBySide(contentOf),
  lessons: sideBySide(({ title, card, opponents, boards }) => [title, card, opponents, boards]),
  marks: { meeting: bothTries },
  results: {},
  tallies: { arriving: namingItsCard("card"), meeting: greater("deals") },
  deals: sideBySide(({ name, board }) => [name, board]),
  sheets: { meeting: longerSheet },
  sessions: { arriving: namingItsCard("cardId"), meeting: allBoards },
  biddings: { meeting: bothStates },
  games: { meeting: greater("updated") },
  options: { meeting: chosenOptions },
  places: {},
  damaged: { meeting: greater("updated") },
};

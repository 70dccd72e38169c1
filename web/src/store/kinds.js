// Every kind of thing that a visitor keeps, and what a sound record of it is.
import { MENUS } from "../app/menus.js";
import { child, isObject } from "../app/patches.js";

/** @typedef {{version: number, id: string, updated: string}} Kept what every record has */
/** @typedef {(value: any) => boolean} Test */
/**
 * @typedef {object} Kind
 * @property {string} noun
 * @property {Record<string, Test>} needs a record that fails one of these is of no use
 * @property {Record<string, [Test, unknown]>} [parts] a part that fails its test gives way to the value beside it
 * @property {Record<string, (record: any) => Test>} [lists] an item that fails is left out
 * @property {boolean} [yielding] where two tabs change one value, the first stands
 * @property {boolean} [minor] not worth stopping a visitor who leaves with it unsaved
 */

/** Deeper than anything that we read; and a value that holds itself has no bottom. */
const DEEPEST = 100;
const LONG_AGO = new Date(0).toISOString();

/** @type {Test} */
const text = (value) => typeof value === "string";
/** @type {Test} */
const count = (value) => Number.isInteger(value) && value >= 0;
/** @type {Test} */
const date = (value) => text(value) && !Number.isNaN(Date.parse(value));
/** @type {Test} */
const seconds = (value) => Number.isFinite(value) && value >= 0;
/** @type {Test} */
const flag = (value) => typeof value === "boolean";
/** @type {(test: Test) => Test} */
const maybe = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(...values: unknown[]) => Test} */
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {(tests: Record<string, Test>) => Test} */
const having = (tests) => (value) =>
  isObject(value) && Object.entries(tests).every(([key, test]) => test(child(value, key)));

/** @type {Test} */
const kindName = (value) => Object.hasOwn(KINDS, value);
/** Python holds a board to the laws, when it is opened. @type {Test} */
const fourHands = (value) => text(value) && /^[NESW]:[2-9TJQKA.]{16}( [2-9TJQKA.]{16}){3}$/.test(value);
/** From version 2, hands may be short or unknown. @type {Test} */
const someHands = (value) =>
  text(value) && /^[NESW]:(-|[2-9TJQKA.]{4,16})( (-|[2-9TJQKA.]{4,16})){3}$/.test(value);
/** @type {Test} */
const board = (value) =>
  having({ deal: value?.version >= 2 ? someHands : fourHands, commentary: maybe(text) })(value);
/** @type {Test} */
const card = (value) => text(value) || isObject(child(value, "card_data"));
/** @type {Test} */
const cardChoice = (value) =>
  text(value) && (/^(card:|$)/.test(value) || MENUS.stock.some(({ id }) => value === `stock:${id}`));
const entry = having({ side: oneOf(0, 1), points: count, reason: text, below: flag });
const rubberLine = having({ id: text, result: text, entries: listOf(entry) });
const figures = { score: Number.isInteger, par: Number.isInteger, imps: Number.isInteger };
const duplicateLine = having({ id: text, result: text, ...figures });
const won = { score: Number.isInteger, matchpoints: count };
const traveller = listOf(having({ table: text, contract: text, ours: flag, ...won }));
const matchpointLine = having({ id: text, result: text, top: count, percent: text, traveller, ...won });
const tableResult = having({ table: text, contract: text, score: Number.isInteger });
const outcome = having({ contract: text, top: count, imps: maybe(Number.isFinite), ...won });
const help = maybe(listOf(oneOf("undo", "hint", "claim", "replay")));
const sessionBoard = having({
  id: text,
  // A file may not give every hand.
  board: having({ deal: text }),
  seat: oneOf("N", "E", "S", "W"),
  field: listOf(tableResult),
  outcome: maybe(outcome),
  help,
});
/** @type {(test: Test) => Test} */
const valuesOf = (test) => (value) => isObject(value) && Object.values(value).every(test);
const partner = having({ name: text, turns: count });
const biddingAbout = having({
  title: text,
  partners: having({ N: partner, S: partner }),
  finished: listOf(count),
  forks: Array.isArray,
});

/** @satisfies {Record<string, Kind>} */
export const KINDS = {
  cards: {
    noun: "card",
    needs: { card_data: isObject },
    parts: {
      name: [maybe(text), null],
      description: [maybe(text), null],
      created: [date, LONG_AGO],
      family: [maybe(text), undefined],
      versions: [maybe(listOf(having({ card_data: isObject }))), undefined],
    },
    lists: { origins: () => text },
  },
  deals: {
    noun: "saved deal",
    needs: { board },
    parts: {
      name: [text, "Untitled deal"],
      saved: [date, LONG_AGO],
      result: [text, ""],
      ways: [listOf(oneOf("resume", "bid", "play", "review")), ["bid", "review"]],
    },
  },
  lessons: {
    noun: "lesson",
    needs: { card },
    parts: {
      title: [text, ""],
      cardName: [text, "its card"],
      opponents: [maybe(text), null],
      origin: [maybe(text), undefined],
    },
    lists: { boards: () => (item) => board(item) && text(item.id) },
  },
  marks: {
    noun: "opened lesson",
    needs: { marks: isObject },
    parts: {
      at: [count, 0],
      link: [text, ""],
      title: [text, ""],
      length: [count, 0],
      opened: [maybe(date), undefined],
      tries: [maybe(valuesOf(isObject)), undefined],
      help: [maybe(valuesOf(Array.isArray)), undefined],
    },
  },
  results: {
    noun: "results link",
    needs: {
      sent: having({
        lesson: text,
        title: text,
        pupil: text,
        sender: text,
        boards: listOf(having({ id: text, deal: text })),
      }),
    },
  },
  tallies: { noun: "practice score", needs: { card: text, topic: text, deals: count, right: count } },
  sheets: {
    noun: "score sheet",
    needs: {},
    lists: {
      lines: ({ id }) =>
        id === "rubber" ? rubberLine : id === "matchpoints" ? matchpointLine : duplicateLine,
    },
  },
  biddings: {
    noun: "bidding set",
    needs: { state: text, about: biddingAbout },
    parts: {
      seat: [oneOf("", "N", "S", "both"), ""],
      sender: [oneOf("N", "S"), "S"],
      cards: [valuesOf(text), {}],
      drafts: [valuesOf(having({ after: text, call: text })), {}],
      owes: [flag, false],
      sharesCards: [flag, false],
      weighed: [valuesOf(having({ tricks: valuesOf(listOf(count)), worth: isObject })), {}],
      inHistory: [text, ""],
      applied: [valuesOf(having({ cardId: text, change: isObject })), {}],
    },
    lists: { restored: () => text },
  },
  sessions: {
    noun: "session",
    needs: { boards: Array.isArray },
    parts: {
      title: [text, ""],
      date: [(value) => date(value) && /^\d{4}-\d\d-\d\d$/.test(value), LONG_AGO.slice(0, 10)],
      created: [date, LONG_AGO],
      source: [oneOf("table", "match", "file", "together"), "file"],
      scoring: [oneOf("imps", "matchpoints", "rubber"), "imps"],
      ours: [card, "sayc"],
      theirs: [card, "sayc"],
      partners: [maybe(card), undefined],
      cardId: [text, ""],
      player: [text, ""],
    },
    lists: { boards: () => sessionBoard },
  },
  games: {
    noun: "recent deal",
    needs: { board, line: text },
    parts: {
      set: [
        maybe(
          having({
            boards: listOf(board),
            ours: maybe(card),
            theirs: maybe(card),
            first: maybe(listOf(having({ board, seat: text }))),
          }),
        ),
        undefined,
      ],
      at: [maybe(count), undefined],
      help: [help, undefined],
      match: [maybe(text), undefined],
      saved: [maybe(having({ id: text, way: text })), undefined],
    },
    yielding: true,
    minor: true,
  },
  options: {
    noun: "table setting",
    needs: {},
    parts: {
      scoring: [oneOf("rubber", "duplicate", "matchpoints"), "rubber"],
      laws: [oneOf("current", "before-1987"), "current"],
      partner: [cardChoice, ""],
      opponents: [cardChoice, ""],
      hold: [seconds, 3],
      pace: [seconds, 0.7],
      fourColours: [flag, false],
      confirmCards: [flag, false],
      dealt: [count, 0],
    },
    minor: true,
  },
  places: { noun: "place of play", needs: { place: text }, minor: true },
  removed: {
    noun: "removed item",
    needs: { title: text, kind: kindName, changes: listOf(having({ id: text })) },
    parts: { along: [maybe(having({ id: text, kind: kindName })), undefined] },
    minor: true,
  },
  migrated: { noun: "record of an earlier version", needs: { text }, minor: true },
  damaged: { noun: "damaged record", needs: { noun: text, text }, minor: true },
};
/** @typedef {keyof typeof KINDS} KindName */

export const now = () => new Date().toISOString();

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

/** @template {object} T @param {T} content @returns {Kept & T} */
export const fresh = (content) => ({ version: 1, id: newId(), updated: now(), ...content });

/** @param {unknown} value @returns {boolean} */
function isJson(value, room = DEEPEST) {
  if (typeof value !== "object" || value === null) return typeof value !== "bigint";
  const plain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return plain && room > 0 && Object.values(value).every((inner) => isJson(inner, room - 1));
}

/**
 * What can be used of a stored value, and whether anything in it cannot. A part that is only missing is no damage.
 * @param {KindName} name
 * @param {any} stored
 * @returns {{record?: any, damaged: boolean}}
 */
export function salvage(name, stored) {
  if (stored === undefined) return { damaged: false };
  /** @type {Kind} */
  const { needs, parts, lists = {} } = KINDS[name];
  if (!having({ id: text, ...needs })(stored) || !isJson(stored)) return { damaged: true };
  const record = { version: 1, ...stored };
  let damaged = false;
  /** @type {NonNullable<Kind["parts"]>} */
  const all = { updated: [date, LONG_AGO], ...parts };
  for (const [key, [test, instead]] of Object.entries(all)) {
    if (test(stored[key])) continue;
    damaged ||= stored[key] !== undefined;
    record[key] = instead;
  }
  for (const [key, testFor] of Object.entries(lists)) {
    const items = stored[key] ?? [];
    record[key] = Array.isArray(items) ? items.filter(testFor(stored)) : [];
    damaged ||= !Array.isArray(items) || items.length > record[key].length;
  }
  return { record, damaged };
}

// What the table keeps between visits.
import { tabMemory } from "../app/preferences.js";
import { fresh, newId, now, salvage } from "../store/kinds.js";

/** @typedef {import("../app/shell.js").App} App */
/** A convention card: a stock card's name, or a card itself. @typedef {Py.Cards["ours"]} CardChoice */
/**
 * Boards given by another screen, to be played in order.
 * @typedef {object} BoardSet
 * @property {Py.BoardJson[]} boards
 * @property {string} [title]
 * @property {CardChoice} [ours] in place of the open card
 * @property {CardChoice} [theirs] in place of the opponents' usual card
 * @property {Py.TableCards[]} [cards] for the boards that have cards of their own
 * @property {number[]} [cardsAt] each board's place in `cards`
 * @property {string} [cardId] which of her cards `ours` is, as a session says it
 * @property {keyof LineOf} [scoring] in place of the one in the options
 * @property {boolean} [replayed] she has seen these deals
 * @property {{deal: string, seat: string, way: "bid" | "play"}[]} [retrying] the mistake that each board is a second try at
 * @property {{board: Py.BoardJson, seat: string}[]} [first] each board as it went the first time, and her seat then
 * @property {{marks: string, taught: Py.LessonBoard[]}} [lesson] the ID of the pupil's marks, and the boards as his teacher set them
 * @property {{hint: string, point: string}[]} [problems] for each board, if they are declarer problems
 * @property {{address: string, label: string}} [back] the screen to return to
 */
/** @typedef {import("../store/kinds.js").Kept} Kept */
/**
 * A deal to put on the table.
 * @typedef {object} Deal
 * @property {Py.BoardJson} board
 * @property {string} [line] the id of its line on the score sheet, which a replay shares
 * @property {boolean} [dealt] by the table, so that its vulnerability follows the sheet
 * @property {BoardSet} [set]
 * @property {number} [at] its place in the set
 * @property {boolean} [noteOpen]
 * @property {{id: string, way: "resume" | "bid" | "play"}} [saved] the saved deal that it is, and how that was opened
 * @property {Py.SessionBoardJson["help"]} [help]
 */
/**
 * One try at a deal. `before` is the game that gave way to it; `begun` and `over` say how far the player has got.
 * `match` is the id of the session that it is played for.
 * @typedef {Kept & Deal & {line: string, match?: string, before?: string, begun?: boolean, over?: boolean}} Game
 */
/**
 * @typedef {object} LineOf by the scoring
 * @property {Py.RubberLine & {id: string}} rubber
 * @property {Py.DuplicateLine & {id: string}} duplicate
 * @property {Py.MatchpointLine & {id: string}} matchpoints
 */
/** @typedef {LineOf[keyof LineOf]} Line */
/** Its id is the kind of scoring. @typedef {Kept & {lines: Line[]}} Sheet */
/** Those brought in together have one `saved` time, and each its `place`. @typedef {Kept & Py.DealAbout & {saved: string, place?: number}} SavedDeal */
/**
 * @typedef {object} Choices
 * @property {keyof LineOf} scoring
 * @property {Py.Args<"table.rubber_score">["laws"]} laws
 * @property {string} partner "" for the open card, "stock:NAME" or "card:ID"
 * @property {string} opponents "" for the same card as ours
 * @property {number} hold seconds that a finished trick stays; 0 waits for the player
 * @property {number} pace the least seconds between the robots' moves
 * @property {boolean} fourColours
 * @property {boolean} confirmCards
 * @property {number} dealt how many deals the table has dealt, which says whose deal is next
 */
/** @typedef {Kept & Choices} Options */

/** @type {Options} */
const USUAL_OPTIONS = salvage("options", { id: "table" }).record;
const GAMES_KEPT = 12;
const UNFINISHED_KEPT = 50;

/** @param {App} app */
export const optionsOf = ({ store }) => store.options.held(USUAL_OPTIONS.id) ?? USUAL_OPTIONS;

/** @param {App} app @param {Partial<Choices>} changes */
export function changeOptions(app, changes) {
  app.store.options.replace({ ...optionsOf(app), ...changes });
}

/** Each tab has a game of its own; a new tab takes up the latest. @param {App} app */
export async function gameOfThisTab({ store }) {
  const [[latest], id] = [await store.games.all(), tabMemory.get("table.game")];
  // Another tab may have stored it a moment ago, and the list not have caught up.
  return /** @type {Game | undefined} */ ((id && (await store.games.get(id))) || latest);
}

/** @param {Deal} deal @returns {Game} */
export const newGame = ({ board, line = newId(), dealt, set, at, noteOpen, saved, help }) =>
  fresh({ board, line, dealt, set, at, noteOpen, saved, help });

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;

/** The latest first, and those of one file in its order. @param {SavedDeal} a @param {SavedDeal} b */
export const savedOrder = (a, b) =>
  b.saved.localeCompare(a.saved) || (a.place ?? 0) - (b.place ?? 0) || byName(a.name, b.name);

/** The saved deal that comes after this game's in the file that brought them. @param {App} app @param {Game} game */
export async function nextSaved({ store }, { saved }) {
  if (!saved) return undefined;
  const deals = await store.deals.all();
  const current = store.deals.held(saved.id);
  if (!current) return undefined;
  const together = deals.filter((deal) => deal.saved === current.saved).sort(savedOrder);
  return together
    .slice(together.indexOf(current) + 1)
    .find(({ ways }) => ways.includes("bid") || ways.includes("play"));
}

/** The board under the name that she gave it, less the number that is shown with it anyway. @param {{board: Py.BoardJson, name: string}} deal */
export function titled({ board, name }) {
  const [label, named] = [`Board ${board.number}`, name.trim()];
  const title =
    named === label ? "" : named.endsWith(`, ${label}`) ? named.slice(0, -label.length - 2) : named;
  return { ...board, title };
}

/** @param {Game} game */
export const isUnfinished = ({ begun, over }) => Boolean(begun && !over);

/** Makes it this tab's game. The one that gives way is kept, to go back to. @param {App} app @param {Game} game @param {Game} [before] */
export function seat({ store: { games } }, game, before) {
  games.put({ ...game, updated: now(), before: before && before.id !== game.id ? before.id : game.before });
  tabMemory.set("table.game", game.id);
  const older = games.list.slice(GAMES_KEPT).filter(({ id }) => id !== game.id && id !== before?.id);
  const kept = new Set(older.filter(isUnfinished).slice(0, UNFINISHED_KEPT));
  games.erase(...older.filter((each) => !kept.has(each)).map(({ id }) => id));
}

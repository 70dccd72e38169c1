// What practice keeps between visits.

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../table/store.js").Board} Board */
/** @typedef {import("../table/store.js").CardChoice} CardChoice */
/** @typedef {import("../store/kinds.js").Kept} Kept */
/**
 * One visit's practice at one convention: deals bid, and those bid with no departure from the card.
 * `card` is "card:ID" or "stock:NAME", or "" from the time when all cards shared one tally.
 * @typedef {Kept & {card: string, topic: string, deals: number, right: number}} Tally
 */
/**
 * How far a pupil has got in a lesson. `marks` says, by a board's place, whether it was right at the first try.
 * @typedef {Kept & {link: string, title: string, length: number, at: number, marks: Record<number, boolean>}} Marks
 */
/**
 * As Python's `practice/lesson.py` writes it.
 * @typedef {object} Lesson
 * @property {number} version
 * @property {string} title
 * @property {CardChoice} card
 * @property {string | null} opponents a stock card's name
 * @property {Board[]} boards
 */
/** A teacher's own lesson. Each board has an `id`, since two may hold one deal. @typedef {Kept & Lesson & {cardName: string}} Draft */

export {};

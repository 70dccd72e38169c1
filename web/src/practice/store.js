// What practice keeps between visits.

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("../table/store.js").CardChoice} CardChoice */
/** @typedef {import("../store/kinds.js").Kept} Kept */
/**
 * One visit's practice at one convention: deals bid, and those bid with no departure from the card.
 * `card` is "card:ID" or "stock:NAME", or "" from the time when all cards shared one tally.
 * @typedef {Kept & {card: string, topic: string, deals: number, right: number}} Tally
 */
/**
 * How far a pupil has got in a lesson. `marks` says, by a board's place, whether it was right at the first try;
 * `tries` has that try's calls and tricks, and `help` all that he has used at the table.
 * @typedef {Kept & {link: string, opened?: string, title: string, length: number, at: number, marks: Record<number, boolean>, tries?: Record<string, Py.Tries>, help?: Record<string, Py.PlayTry["help"]>}} Marks
 */
/** @typedef {Py.Args<"practice.deals">["role"]} Role */
/** How a board was dealt, so that it can be dealt again. @typedef {{topic: string, role: Role, conditions: Record<string, string>}} Source */
/** It has an `id`, since two may hold one deal. @typedef {Py.LessonBoard & {id: string, source?: Source}} DraftBoard */
/** A teacher's own lesson. `origin` is the ID of the one that it was copied from. @typedef {Kept & Omit<Py.LessonDraft, "boards"> & {boards: DraftBoard[], cardName: string, origin?: string}} Draft */
/** A pupil's link, as it came. @typedef {Kept & {sent: Py.PupilResults}} Received */

export {};

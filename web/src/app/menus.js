// The stock cards, questions and outputs that the screens offer (py/buildtools/form.py).
import data from "../../generated/menus.json";

/** @typedef {Py.StockEntry & {answers: Record<string, string>}} Stock */
/** @typedef {{id: string, label: string, answers: [string, string][]}} Question one with no answers takes text */
/** @typedef {{to: string, label: string, about: string, ending?: string, form?: string, large_print?: boolean, paper?: "a4" | "letter", system?: boolean}} Output */
/** @typedef {Extract<keyof BridgeCard.Outputs, `pdf-${string}`>} Printed */
/**
 * @typedef {object} Place see spec/places.toml
 * @property {string} id
 * @property {string} label
 * @property {string} about
 * @property {string[]} countries
 * @property {string[]} prints
 * @property {"letter" | "a4"} paper
 * @property {string} alerts
 * @property {string[]} systems
 * @property {Record<string, string>} words
 */
/**
 * @typedef {object} Menus
 * @property {Place[]} places
 * @property {Record<string, string[]>} systemsByCountry
 * @property {Stock[]} stock
 * @property {Question[]} questions
 * @property {(Output & {to: Printed})[]} prints
 * @property {Output[]} exports
 * @property {Record<string, any>} blank the data of an empty card
 * @property {number} largestFile in bytes
 */

export const MENUS = /** @type {Menus} */ (/** @type {unknown} */ (data));

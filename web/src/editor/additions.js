// Where other parts of the site add to the open card's screen.
import { ROBOTS } from "../explorer/addition.js";
import { PRACTISE_THIS } from "../practice/addition.js";

/**
 * @typedef {object} Addition
 * @property {(convention: import("./form.js").Convention, app: import("../app/shell.js").App) => unknown} [besideConvention]
 *   a lit template to show under a convention's explanation, such as a button
 * @property {(panel: HTMLElement, view: import("./card-view.js").CardView, app: import("../app/shell.js").App, banner: HTMLElement) => (() => void) | void} [mount]
 *   is given an empty element under the card and a banner above it. It follows the card with `app.cards.subscribe`,
 *   may put words beside settings with `view.mark` or show one with `view.goTo`, and returns a clean-up function.
 */

/** @type {Addition[]} */
export const ADDITIONS = [ROBOTS, PRACTISE_THIS];

// The page's screens. Each is loaded when first shown.

/** @typedef {() => void} CleanUp */
/** @typedef {{mount: (element: HTMLElement, app: import("./shell.js").App) => CleanUp | void | Promise<CleanUp | void>}} View */
/**
 * @typedef {object} Screen
 * @property {string[]} addresses what follows `#`, up to any `=`; the first is the screen's own
 * @property {string} title
 * @property {boolean} [listed] whether the masthead links to it
 * @property {boolean} [bare] shown without the masthead
 * @property {() => Promise<View>} load
 */

/** @type {Screen[]} */
export const SCREENS = [
  { addresses: [""], title: "Card", listed: true, load: () => import("../editor/view.js") },
];

// The page's screens. All but the open card, which must not wait for a download, are loaded when first shown.
import * as openCard from "../editor/view.js";
import { styled } from "./later-styles.js";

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
  { addresses: ["", "import"], title: "Card", listed: true, load: async () => openCard },
  { addresses: ["new"], title: "New card", load: () => import("./start/view.js") },
  { addresses: ["cards"], title: "My cards", listed: true, load: () => import("./library/view.js") },
  { addresses: ["compare"], title: "Compare", listed: true, load: () => import("./compare/view.js") },
  {
    addresses: ["explore"],
    title: "Explore",
    listed: true,
    load: () => styled(import("../explorer/view.js")),
  },
  { addresses: ["notes"], title: "Notes", listed: true, load: () => styled(import("../notes/view.js")) },
  {
    addresses: ["table", "deal"],
    title: "Play",
    listed: true,
    load: () => styled(import("../table/view.js")),
  },
  {
    addresses: ["practice", "lesson", "results"],
    title: "Practice",
    listed: true,
    load: () => styled(import("../practice/view.js")),
  },
  {
    addresses: ["partnership", "together", "review", "match", "history"],
    title: "Partnership",
    listed: true,
    load: () => styled(import("../partnership/view.js")),
  },
  { addresses: ["view"], title: "Convention card", bare: true, load: () => import("../embed/view.js") },
];

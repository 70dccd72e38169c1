// Where this copy of the site is, and what its build decided.

import built from "../../generated/site.json";

// Every bundled script lies in assets/.
const ROOT = new URL("../", import.meta.url);

/** @param {string} path from the site's root */
export const siteUrl = (path) => new URL(path, ROOT).href;

/** Where a link that is made on this page should lead. */
export const pageAddress = () => location.origin + location.pathname;

/**
 * @type {{
 *   frame: string,
 *   schema: string,
 *   limits: {bytes: number, nesting: number, link: number, values: number, cards: number, keyLength: number,
 *     notes: number, notesEntries: number},
 *   info: import("./info.js").Facts,
 *   defaults: Record<string, {values?: Record<string, string>, files?: Record<string, string>}>,
 * }}
 */
export const site = built;

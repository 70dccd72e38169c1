// window.card.info, for the site's own page and for embed.js.

/** @typedef {{tool: string, version: string, formats: Record<string, string>, outputs: Record<string, string>}} Facts */

/**
 * Scripts for our first release take this for an array of names, and those for the earlier editor for an object
 * from name to description. It is both: the array's indexes are hidden from Object.keys.
 * @param {Record<string, string>} descriptions
 * @returns {BridgeCard.Names}
 */
function names(descriptions) {
  const list = Object.keys(descriptions);
  for (const index of list.keys()) Object.defineProperty(list, index, { enumerable: false });
  return Object.assign(list, descriptions);
}

/** @param {Facts} facts @param {string} reference @returns {BridgeCard.Info} */
export function infoOf(facts, reference) {
  return { ...facts, formats: names(facts.formats), outputs: names(facts.outputs), reference };
}

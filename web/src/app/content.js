// A card's content, apart from how it is stored.

/** @typedef {import("./cards.js").Card} Card */

/** @param {Card} card @returns {Required<Card>} */
export function contentOf({ name = null, description = null, card_data }) {
  return { name, description, card_data };
}

/** @param {Card} card */
export function titleOf(card) {
  return card.name?.trim() || "Untitled card";
}

/** The card without its raw import records, which are bulky and can hold logins. @param {Card} card @returns {Card} */
export function withoutRaw({ name, description, card_data }) {
  const data = JSON.stringify(card_data, (key, value) => (key.startsWith("_") ? undefined : value));
  return { name, description, card_data: JSON.parse(data) };
}

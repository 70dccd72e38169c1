import { site } from "./site.js";

/** A copy of a card, as the export. @param {BridgeCard.CardRecord} card @returns {BridgeCard.Export} */
export function exportOf({ name = null, description = null, card_data }) {
  const exportedAt = new Date().toISOString();
  return { schema: site.schema, name, description, exportedAt, card_data: structuredClone(card_data) };
}

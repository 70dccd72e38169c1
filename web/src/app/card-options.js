// The cards that a player can choose to play: her own, and the ready-made ones.
import { titleOf, withoutRaw } from "./content.js";
import { labelsFor } from "./labels.js";

/** `value` is "card:ID" or "stock:NAME". @typedef {{value: string, label: string, name: string, card: Py.Cards["ours"]}} CardOption */

/** The open card first. @param {import("./shell.js").App} app @returns {Promise<CardOption[]>} */
export async function cardOptions({ cards, python }) {
  const [stored, stock] = await Promise.all([
    cards.all(),
    python.call("practice.stock_cards", {}),
    cards.ready,
  ]);
  const { current } = cards;
  const labelOf = labelsFor(stored);
  const mine = [...(current ? [current] : []), ...stored.filter(({ id }) => id !== current?.id)];
  return [
    ...mine.map((record) => {
      const name = titleOf(record);
      return { value: `card:${record.id}`, label: labelOf(record).label, name, card: withoutRaw(record) };
    }),
    ...stock.map(({ id, name }) => ({ value: `stock:${id}`, label: `${name} (ready-made)`, name, card: id })),
  ];
}

/** The open card; with none open SAYC, as at the table. @param {import("./shell.js").App} app @param {CardOption[]} options */
export function usualCard({ cards: { current } }, options) {
  return options.find(({ value }) => value === (current ? `card:${current.id}` : "stock:sayc")) ?? options[0];
}

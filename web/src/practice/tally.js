import { counted } from "../app/parts.js";

/**
 * The practice so far at one convention, with one card. The tally that all cards once shared shows until the card
 * has one of its own.
 * @param {import("./store.js").App} app
 * @param {string} card
 * @param {string} topic
 */
export function tallyOf({ store }, card, topic) {
  const all = store.tallies.list.filter((tally) => tally.topic === topic);
  const own = all.filter((tally) => tally.card === card);
  const shown = own.length ? own : all.filter((tally) => !tally.card);
  const sum = (/** @type {"deals" | "right"} */ key) => shown.reduce((total, tally) => total + tally[key], 0);
  const words = `${sum("right")} of ${counted(sum("deals"), "deal")} right${own.length ? "" : ", on all your cards"}`;
  return { ids: shown.map(({ id }) => id), words: shown.length ? words : "" };
}

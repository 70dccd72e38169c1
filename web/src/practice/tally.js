import { html } from "lit";
import { counted } from "../app/parts.js";
import { offerUndo, removedPanel } from "../app/removed.js";
import { fresh } from "../store/kinds.js";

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

/** The tally on a topic's own page. @param {import("./parts.js").Context} context @param {string} topic */
export function keptTally({ app, cardKey, cardName }, topic) {
  const { tallies, bin } = app.store;
  /** This visit's own tally, which no other tab adds to. */
  let tallyId = "";
  const isOurs = (/** @type {import("../store/bin.js").Removal} */ { kind, changes }) =>
    kind === "tallies" &&
    changes.some(({ before }) => before?.topic === topic && [cardKey, ""].includes(before.card));
  return {
    /** @param {boolean} right */
    count(right) {
      const tally = tallies.held(tallyId) ?? fresh({ card: cardKey, topic, deals: 0, right: 0 });
      tallyId = tally.id;
      tallies.replace({ ...tally, deals: tally.deals + 1, right: tally.right + Number(right) });
    },
    /** @param {string} name the topic's */
    badge(name) {
      const { ids, words } = tallyOf(app, cardKey, topic);
      const reset = () =>
        offerUndo(app, bin.remove(tallies, ids, `${name} with ${cardName}: ${words}`), "The score is reset.");
      return html`<p class="row practice-tally ${words ? "" : "none"}">
        <span class="badge">${words}</span>
        <button class="button quiet" ?disabled=${!name} @click=${reset}>Reset</button>
      </p>`;
    },
    removed: () => removedPanel(app, { only: isOurs }),
  };
}

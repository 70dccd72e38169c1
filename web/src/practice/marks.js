// How far a pupil has got in a lesson. Only his first try at a board counts.
import { now } from "../store/kinds.js";

/** @typedef {import("./store.js").Marks} Marks */

/** Right or not, by place: his bidding, or else his lead, as his teacher sees it. @param {Marks | undefined} progress @returns {Record<string, boolean>} */
export function marksOf(progress) {
  const leads = Object.entries(progress?.tries ?? {}).flatMap(([place, { lead }]) =>
    lead ? [[place, lead.right]] : [],
  );
  return { ...Object.fromEntries(leads), ...progress?.marks };
}

/** @param {Marks | undefined} progress @param {number} place */
export const isPlayedOut = (progress, place) => Boolean(progress?.tries?.[place]?.play);

/** Whether he has had his first try at the board. @param {Marks | undefined} progress @param {number} place */
export const isDone = (progress, place) => place in marksOf(progress) || isPlayedOut(progress, place);

/** @param {Marks} progress @param {number} place @param {Py.Tries} more @returns {Marks} */
const withTries = (progress, place, more) => ({
  ...progress,
  tries: { ...progress.tries, [place]: { ...progress.tries?.[place], ...more } },
});

/** @param {Marks} progress @param {number} place @param {Py.MarkedCall[]} calls @param {boolean} right @param {boolean} finished */
export function withBidding(progress, place, calls, right, finished) {
  const when = progress.tries?.[place]?.bid?.when ?? now();
  const hinted = progress.help?.[place]?.includes("hint");
  return withTries(progress, place, { bid: { when, calls, right, finished, ...(hinted && { hinted }) } });
}

/** Help at the table outlasts the game, so starting the board again does not hide it. @param {Marks} progress @param {number} place @param {string[]} [used] @returns {Marks} */
export function withHelpUsed(progress, place, used = []) {
  const all = [...(progress.help?.[place] ?? []), ...used];
  const kinds = /** @type {const} */ (["undo", "hint", "claim"]).filter((kind) => all.includes(kind));
  return kinds.length ? { ...progress, help: { ...progress.help, [place]: kinds } } : progress;
}

/** It is kept at once, since he is told hers as soon as he has led. @param {Marks} progress @param {number} place @param {Py.Led} led */
export function withLead(progress, place, led) {
  const hinted = Boolean(progress.help?.[place]?.includes("hint"));
  if (progress.tries?.[place]?.lead) return progress;
  return withTries(progress, place, { lead: { ...led, when: now(), hinted } });
}

/** @param {Marks} progress @param {number} place @param {Py.Played} played */
export function withPlay(progress, place, played) {
  const help = progress.help?.[place] ?? [];
  if (progress.tries?.[place]?.play) return progress;
  return withTries(progress, place, { play: { ...played, when: now(), help } });
}

/** The first release kept a board's mark without its calls. @param {Marks} progress @returns {Record<string, Py.Tries>} */
export function triesOf({ marks, tries = {} }) {
  const marked = Object.entries(marks).map(([place, right]) => [
    place,
    { bid: { when: "", calls: [], finished: true, right }, ...tries[place] },
  ]);
  return { ...tries, ...Object.fromEntries(marked) };
}

// A card that arrives is often partner's version of one of hers. Its record then carries an offer to update hers.
import { contentOf, withoutRaw } from "../content.js";
import { playersOf } from "../labels.js";
import { difference } from "../patches.js";
import { isOfFamily, versionsOf } from "./versions.js";

/** @typedef {import("../shell.js").App} App */
/** @typedef {import("../cards.js").CardRecord} CardRecord */
/**
 * Until Python has looked, it has only its `version`.
 * @typedef {object} Offer
 * @property {1} version
 * @property {string} [to] the id of her card
 * @property {number} [changes] how many partner made
 * @property {number} [unknown] how many more differences may be partner's or hers
 * @property {string} [basis] the versions that her card had taken in when these were counted
 */
/** @typedef {{mine: CardRecord, theirs: CardRecord}} Pair */

/** Python judges this many cards on each kind of hint, so that hundreds cost no more than a few. */
const JUDGED = 6;

/** @param {CardRecord} record */
export const arrivedOf = (record) => versionsOf(record).find(({ how }) => how === "arrived");

/** @param {CardRecord} record */
const basisOf = (record) =>
  versionsOf(record)
    .flatMap(({ how, id }) => (how === "taken" ? id : []))
    .join();

/** @param {import("./versions.js").Version} version */
const forPython = ({ taking, ...version }) => version;

/** What Python needs to merge them. @param {Pair} pair */
export function argumentsOf({ mine, theirs }) {
  // A pair is only made of a card that has arrived.
  const arrived = /** @type {import("./versions.js").Version} */ (arrivedOf(theirs));
  const versions = versionsOf(mine).map(forPython);
  return { mine: { ...contentOf(mine), versions }, theirs: withoutRaw(theirs), arrived };
}

/** Every offer that is open, the newest first. @param {CardRecord[]} records all of her cards @returns {Pair[]} */
export function offersAmong(records) {
  return records
    .filter((record) => record.offer?.to && arrivedOf(record))
    .sort((a, b) => (a.created < b.created ? 1 : -1))
    .flatMap((theirs) => {
      const mine = records.find(({ id }) => id === theirs.offer?.to);
      return mine ? { mine, theirs } : [];
    });
}

/** The stored cards worth Python's look. @param {import("./versions.js").Version} arrived @param {CardRecord[]} stored */
function candidatesFor(arrived, stored) {
  // Of several in one family, it is for the one that partner was sent, or else the one that she had first.
  const sent = (/** @type {CardRecord} */ record) =>
    versionsOf(record).findLast(({ id, how }) => how === "shared" && arrived.after.includes(id))?.at ?? "";
  const family = stored
    .filter((record) => isOfFamily(record, arrived.family))
    .sort((a, b) => sent(b).localeCompare(sent(a)) || a.created.localeCompare(b.created));
  const distance = (/** @type {CardRecord} */ record) =>
    difference(arrived.card_data, record.card_data).filter(({ keys }) => !keys[0].startsWith("_")).length;
  const nearest = stored
    .map((record) => ({ record, distance: distance(record) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ record }) => record);
  const names = (/** @type {import("../cards.js").Card} */ card) =>
    playersOf(card)
      .toLowerCase()
      .split(/\P{L}+/u)
      .filter(Boolean);
  const theirs = new Set(names(arrived));
  const inCommon = (/** @type {CardRecord} */ record) =>
    names(record).filter((name) => theirs.has(name)).length;
  const hints = [
    family,
    nearest.filter(inCommon).sort((a, b) => inCommon(b) - inCommon(a)),
    nearest.filter((record) => [record, ...versionsOf(record)].some(({ name }) => name === arrived.name)),
    nearest,
  ];
  return [...new Set(hints.flatMap((records) => records.slice(0, JUDGED)))];
}

/** @param {App} app @param {CardRecord} record @param {CardRecord[]} all */
async function judge({ cards, python }, record, all) {
  const arrived = arrivedOf(record);
  const known = all.filter(({ id }) => id === record.offer?.to);
  const hers = all.filter((other) => !other.offer && other.id !== record.id);
  const candidates = known.length ? known : arrived ? candidatesFor(arrived, hers) : [];
  const stored = candidates.map((one) => ({
    ...withoutRaw(one),
    versions: versionsOf(one).map(forPython),
    isFamily: known.length > 0 || isOfFamily(one, arrived?.family),
  }));
  const found = arrived && stored.length ? await python.call("partners.offer", { arrived, stored }) : null;
  // She may have answered it meanwhile, in another tab.
  if (!(await cards.get(record.id))?.offer) return;
  const mine = found && candidates[found.place];
  const value = mine && {
    version: 1,
    to: mine.id,
    changes: found.changes,
    unknown: found.unknown,
    basis: basisOf(mine),
  };
  cards.patch(record.id, [value ? { keys: ["offer"], value } : { keys: ["offer"] }]);
}

/** Has Python look at each card that arrives, now or on an earlier visit, and count again when hers is updated. @param {App} app */
export function watchOffers(app) {
  /** Records that Python could not judge, which wait until it has started afresh. @type {Set<string>} */
  const failed = new Set();
  let busy = false;

  async function look() {
    const all = await app.cards.all();
    const isDue = (/** @type {CardRecord} */ { id, offer }) => {
      if (!offer || failed.has(id)) return false;
      const mine = all.find((other) => other.id === offer.to);
      return !offer.to || (mine && basisOf(mine) !== offer.basis);
    };
    const [record] = all.filter(isDue).sort((a, b) => (a.created < b.created ? -1 : 1));
    if (busy || !record || app.python.status.state === "failed") return;
    busy = true;
    await judge(app, record, all).catch(() => failed.add(record.id));
    busy = false;
    look();
  }

  app.cards.subscribe(look);
  app.python.subscribe(({ state }) => {
    if (state === "loading") failed.clear();
    if (state === "ready") look();
  });
  look();
}

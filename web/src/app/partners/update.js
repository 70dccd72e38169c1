// Updating her card from partner's version, and taking that back.
import { contentOf, titleOf } from "../content.js";
import { fingerprint } from "../patches.js";
import { tabMemory } from "../preferences.js";
import { argumentsOf, arrivedOf } from "./offers.js";
import { versionsOf, without, withVersions } from "./versions.js";

/** @typedef {import("../shell.js").App} App */
/** @typedef {import("../cards.js").Card} Card */
/** @typedef {import("./offers.js").Pair} Pair */
/**
 * @typedef {object} Taking
 * @property {string} [before] the fingerprint of her card before it, if it changed her card
 * @property {string} [after] and after it
 * @property {string} copy the id of partner's card, which is among the deleted
 * @property {string[]} origins those that her card took over from it
 */

/** @param {Partial<Py.ChangeJson>} change */
export const isAsked = ({ by }) => by === "both" || by === "unknown";

/** @param {App} app @param {Pair} pair @returns {Promise<Py.ChangeJson[]>} */
export const changesIn = ({ python }, pair) => python.call("partners.changes", argumentsOf(pair));

/** @param {App} app @param {Pair} pair @param {Record<string, number>} picks @returns {Promise<Card>} */
export const mergeOf = ({ python }, pair, picks) =>
  python.call("partners.merge", { ...argumentsOf(pair), picks });

/** @param {Card} card */
const stamp = (card) => fingerprint(contentOf(card));

/** The pair as stored now, unless either card has been edited since. @param {App} app @param {Pair} pair */
async function unchanged({ cards }, pair) {
  const [mine, theirs] = [await cards.get(pair.mine.id), await cards.get(pair.theirs.id)];
  if (!mine || !theirs) throw new Error("One of the two cards has been deleted.");
  if (stamp(mine) !== stamp(pair.mine) || stamp(theirs) !== stamp(pair.theirs))
    throw new Error("The card was edited meanwhile, so nothing has been changed. Try again.");
  return { mine, theirs };
}

/** Her card counts partner's version as taken in. His copy goes, and its link leads to hers. @param {App} app @param {Pair} pair @param {Pick<Taking, "before" | "after">} stamps */
function absorb({ cards }, { mine, theirs }, stamps) {
  const arrived = arrivedOf(theirs);
  const origins = theirs.origins.filter((origin) => !mine.origins.includes(origin));
  const taking = { copy: theirs.id, origins, ...stamps };
  const taken = versionsOf(theirs).map((each) =>
    each === arrived ? { ...each, how: /** @type {const} */ ("taken"), taking } : each,
  );
  cards.patch(mine.id, [
    { keys: ["versions"], value: withVersions(mine, taken) },
    { keys: ["origins"], value: [...mine.origins, ...origins] },
  ]);
  return cards.open(mine.id).then(() => cards.remove(theirs.id));
}

/** Her card becomes the merged one. @param {App} app @param {Pair} pair @param {Card} merged */
export async function takeIn(app, pair, merged) {
  const { cards } = app;
  const { mine, theirs } = await unchanged(app, pair);
  const arrived = arrivedOf(theirs);
  if (!arrived) return;
  const after = stamp(merged);
  const taking = after === stamp(mine) ? {} : { before: stamp(mine), after };
  tabMemory.set(`undone.${mine.id}`, null);
  cards.change(merged, { id: mine.id });
  await absorb(app, { mine, theirs }, taking);
  app.navigate("");

  const undo = async () => {
    if (taking.before) cards.undo(mine.id);
    await takeOut(app, mine.id, arrived.id);
  };
  const text = `“${titleOf(merged)}” is ${taking.before ? "updated" : "as it was, and the second copy is gone"}.`;
  const dismiss = app.notify(text, { topic: "arrival", actions: [{ label: "Undo", run: undo }] });
  // After another edit, Undo would take back that edit instead.
  const stop = cards.subscribe(async () => {
    const now = await cards.get(mine.id);
    if (now && stamp(now) === after) return;
    stop();
    dismiss();
  });
}

/** Her card no longer counts a version as taken in, and partner's copy is back with its offer. @param {App} app @param {string} id @param {string} versionId */
async function takeOut({ cards, store }, id, versionId) {
  const mine = await cards.get(id);
  const taken = mine && versionsOf(mine).find((each) => each.id === versionId);
  if (!mine || !taken?.taking) return;
  const { copy, origins } = taken.taking;
  tabMemory.set(`undone.${id}`, taken.taking);
  const others = without(versionsOf(mine), (each) => each === taken && each.gap)
    .filter((each) => each !== taken)
    .map((each) => ({ ...each, after: each.after.filter((other) => other !== versionId) }));
  cards.patch(id, [
    { keys: ["versions"], value: others },
    { keys: ["origins"], value: mine.origins.filter((origin) => !origins.includes(origin)) },
  ]);
  const removals = await store.bin.shelf.all();
  const removal = removals.find(({ changes }) => changes.some((change) => change.id === copy));
  if (removal) await store.bin.bringBack(removal.id);
}

/**
 * The card's own Undo takes an update back whole, too. Otherwise partner's changes would pass for ones that she had
 * turned down, and never be offered again. Redo finishes it again.
 * @param {App} app
 */
export function watchUndo(app) {
  const { cards } = app;
  cards.subscribe(() => {
    const { current } = cards;
    if (!current) return;
    /** @type {Taking | null} */
    const undone = tabMemory.get(`undone.${current.id}`);
    if (undone?.after && undone.after === stamp(current)) {
      tabMemory.set(`undone.${current.id}`, null);
      const theirs = app.store.cards.held(undone.copy);
      const { before, after } = undone;
      if (theirs?.offer) absorb(app, { mine: current, theirs }, { before, after });
      return;
    }
    if (!cards.history(current.id).canRedo) return;
    const taken = versionsOf(current).findLast(({ taking }) => taking?.before);
    if (taken?.taking?.before === stamp(current)) takeOut(app, current.id, taken.id);
  });
}

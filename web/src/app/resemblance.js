// Partner's link is often a new version of a card that is stored already.
import { html, nothing } from "lit";
import { titleOf, withoutRaw } from "./content.js";
import { messageOf } from "./notices.js";
import { counted } from "./parts.js";
import { difference } from "./patches.js";
import { tabMemory } from "./preferences.js";

/** @typedef {import("./shell.js").App} App */
/** @typedef {import("./cards.js").CardRecord} CardRecord */
/** @typedef {{mine: string, theirs: string, title: string, changes: number}} Resemblance */

/** Python judges this many of the nearest cards, so that hundreds cost no more than a dozen. */
const JUDGED = 12;

/** @param {CardRecord} record @param {CardRecord[]} stored */
function nearest(record, stored) {
  const distance = (/** @type {CardRecord} */ other) =>
    difference(record.card_data, other.card_data).filter(({ keys }) => !keys[0].startsWith("_")).length;
  const ranked = stored
    .map((other) => ({ other, distance: distance(other) }))
    .sort((a, b) => a.distance - b.distance);
  const namesakes = ranked.filter(({ other }) => other.name === record.name);
  return [...new Set([...ranked.slice(0, JUDGED), ...namesakes.slice(0, JUDGED)].map(({ other }) => other))];
}

/** Looks for the stored card that a new one is a version of. @param {App} app @param {CardRecord} record @param {CardRecord[]} stored */
export async function noteResemblance({ python }, record, stored) {
  const candidates = nearest(record, stored);
  const args = { card: withoutRaw(record), stored: candidates.map(withoutRaw) };
  const mine = candidates[(await python.call("editor.most_alike", args)) ?? -1];
  if (!mine) return false;
  const changes = await python.call("editor.differences", { cards: [withoutRaw(mine), args.card] });
  tabMemory.set("resemblance", {
    mine: mine.id,
    theirs: record.id,
    title: titleOf(mine),
    changes: changes.length,
  });
  return true;
}

/** @returns {Resemblance | null} */
export const pendingResemblance = () => tabMemory.get("resemblance");

/** Once partner's version has been taken into mine, its copy goes, and its link leads to mine. @param {App} app @param {Resemblance} pair */
export async function absorb({ cards }, pair) {
  const [mine, theirs] = [await cards.get(pair.mine), await cards.get(pair.theirs)];
  tabMemory.set("resemblance", null);
  if (!mine || !theirs) return;
  cards.patch(mine.id, [{ keys: ["origins"], value: [...mine.origins, ...theirs.origins] }]);
  await cards.open(mine.id);
  await cards.remove(theirs.id);
}

/** @param {App} app @param {Resemblance} pair */
async function updateMine(app, pair) {
  const [mine, theirs] = [await app.cards.get(pair.mine), await app.cards.get(pair.theirs)];
  if (!mine || !theirs) throw new Error(`“${pair.title}” has been deleted.`);
  /** @type {{key: string}[]} */
  const changes = await app.python.call("editor.differences", { cards: [mine, theirs] });
  const picks = Object.fromEntries(changes.map(({ key }) => [key, 1]));
  app.cards.change(await app.python.call("editor.merge", { cards: [mine, theirs], picks }), { id: mine.id });
  await absorb(app, pair);
  const undo = () => {
    if (changes.length) app.cards.undo(mine.id);
    app.cards.insert([theirs]);
  };
  app.notify(`“${pair.title}” is updated.`, { topic: "arrival", actions: [{ label: "Undo", run: undo }] });
}

/** The three ways to go on, while the new card is open. @param {App} app @param {() => void} draw */
export function resemblanceTemplate(app, draw) {
  const pair = pendingResemblance();
  if (!pair || pair.theirs !== app.cards.current?.id) return nothing;
  const see = () => {
    tabMemory.set("compared", [pair.mine, pair.theirs]);
    app.navigate("compare");
  };
  const update = () =>
    updateMine(app, pair).catch((error) => app.notify(messageOf(error), { kind: "error" }));
  const keep = () => {
    const { current } = app.cards;
    tabMemory.set("resemblance", null);
    if (current && titleOf(current) === pair.title)
      app.cards.change({ ...current, name: `${pair.title} (from a link)` });
    draw();
  };
  return html`<div class="callout stack" role="status">
    <p>
      This looks like your card <b>${pair.title}</b>,
      ${pair.changes ? `with ${counted(pair.changes, "change")}` : "and its agreements are the same"}.
    </p>
    <div class="row">
      <button class="button primary" ?hidden=${!pair.changes} @click=${see}>See the changes</button>
      <button class="button" @click=${update}>Update mine</button>
      <button class="button" @click=${keep}>Keep both</button>
    </div>
  </div>`;
}

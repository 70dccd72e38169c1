// Cards from the editor that used to be at this address. Its database is only read.
import { openDB } from "idb";
import { LOOSE } from "../store/database.js";
import { newRecord } from "./cards.js";
import { contentOf, titleOf } from "./content.js";
import { messageOf } from "./notices.js";
import { counted, remarkActions } from "./parts.js";
import { child, isObject } from "./patches.js";

/** @typedef {import("./shell.js").App} App */
/** @typedef {import("./cards.js").Card} Card */

/** @returns {Promise<any[]>} */
async function earlierRecords() {
  try {
    const earlier = await openDB("convention-card", undefined, {
      // There was none, and asking must not make one.
      upgrade(_db, _old, _new, transaction) {
        transaction.done.catch(() => {});
        transaction.abort();
      },
    });
    return await earlier.getAll("cards").finally(() => earlier.close());
  } catch {
    return [];
  }
}

/** @param {{card_data: unknown}} card */
const needsReading = ({ card_data }) =>
  !isObject(card_data) || Number.parseInt(child(card_data, "schema_version"), 10) > 1;

/** @param {any} earlier @param {Card["card_data"]} card_data */
function adopted({ id, name, description, created_at, updated_at }, card_data) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : null);
  const date = (/** @type {any} */ value) => new Date(value ?? Number.NaN).toJSON() ?? new Date().toJSON();
  // The id is derived, so that two tabs adopting at once store each card once.
  const known = { id: `earlier-${id}`, created: date(created_at), updated: date(updated_at) };
  return newRecord({ name: text(name), description: text(description), card_data }, known);
}

/** The card in today's schema, with its reader's remarks added to `remarks`. @param {App} app @param {Card} card @param {Py.Remark[]} remarks */
async function read({ python }, card, remarks) {
  const title = typeof card.name === "string" ? titleOf(card) : "Untitled card";
  try {
    const reading = await python.call("keeping.in_schema_1", { card_data: card.card_data });
    for (const remark of reading.remarks) remarks.push({ ...remark, text: `${title}: ${remark.text}` });
    return reading.card_data;
  } catch (error) {
    // It is tried again on the next visit.
    if (python.status.state === "failed") throw error;
    remarks.push({ text: `${title} could not be read. ${messageOf(error)}` });
  }
}

/** @param {App} app @param {string} text @param {Py.Remark[]} remarks */
function announce({ notify }, text, remarks) {
  notify(text, { actions: remarkActions("Notes on reading the cards", remarks) });
}

/** Each is adopted once, so one that is deleted here stays deleted. @param {App} app */
async function adopt(app) {
  const { cards, store } = app;
  const earlier = await earlierRecords();
  if (!earlier.length) return;
  const noted = await store.keeper.db.get(LOOSE, "adopted");
  const done = new Set(Array.isArray(noted) ? noted : []);
  const unseen = earlier.filter((record) => record?.card_data && !done.has(record.id));
  if (!unseen.length) return;
  unseen.sort((a, b) => Number(Boolean(b.is_primary)) - Number(Boolean(a.is_primary)));
  /** @type {Py.Remark[]} */
  const remarks = [];
  const records = [];
  for (const each of unseen) {
    // One that cannot be read is kept as it is, if it can be.
    const data = (needsReading(each) && (await read(app, each, remarks))) || each.card_data;
    if (isObject(data) && !(await cards.get(`earlier-${each.id}`))) records.push(adopted(each, data));
  }
  await cards.ready;
  await cards.insert(records, { open: !cards.current });
  if (!cards.trouble) await store.keeper.db.set(LOOSE, "adopted", [...done, ...unseen.map(({ id }) => id)]);
  const verb = records.length === 1 ? "is" : "are";
  announce(
    app,
    `${counted(records.length, "card")} from the earlier editor ${verb} now in My cards.`,
    remarks,
  );
}

/** The first release took cards in later schemas as they were, and showed them nearly blank. @param {App} app */
export async function mendCards(app) {
  /** @type {Py.Remark[]} */
  const remarks = [];
  const mended = [];
  for (const { id } of (await app.cards.all()).filter(needsReading)) {
    const before = await app.cards.get(id);
    const card_data = before && (await read(app, contentOf(before), remarks));
    // If she has edited it meanwhile, it waits for her next visit.
    if (!card_data || (await app.cards.get(id))?.card_data !== before.card_data) continue;
    app.store.cards.change(id, { card_data });
    mended.push(`“${titleOf(before)}”`);
  }
  if (mended.length)
    announce(app, `All that the earlier editor had in ${mended.join(", ")} is now shown.`, remarks);
}

/** @param {App} app */
export async function adoptEarlierCards(app) {
  // A card on show in someone's frame starts no Python.
  if (location.hash.startsWith("#view=")) return;
  try {
    await mendCards(app);
    await adopt(app);
  } catch {
    // Python did not start, which has its own notice; or storage failed, which has too.
  }
}

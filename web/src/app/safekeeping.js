// Cards live only in this browser: keeping them there, and saying so when that fails.
import { openDB } from "idb";
import { exportOf } from "../runtime/export.js";
import { newRecord } from "./cards.js";
import { download } from "./files.js";
import { counted } from "./parts.js";
import { isObject } from "./patches.js";

/** @typedef {import("./shell.js").App} App */

const TROUBLES = {
  full: "This browser's storage is full, so your latest changes are not saved.",
  refused: "This browser does not let the page save, so your changes will be gone when it closes.",
};

/** Safari, and every browser on an iPad or iPhone, may erase a site's data after a week without a visit. */
export const MAY_ERASE =
  navigator.vendor?.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

/** Whether a card has changed since the last backup was downloaded. */
let changedSinceBackup = true;

/** Downloads every card in one file. @param {App} app */
export async function backUp({ cards }) {
  const exportedAt = new Date().toISOString();
  const all = (await cards.all()).map((record) => ({
    ...exportOf(record),
    id: record.id,
    updatedAt: record.updated,
  }));
  const text = JSON.stringify({ schema: "bridge-classroom/cards@v1", exportedAt, cards: all });
  download(new File([text], `bridge cards ${exportedAt.slice(0, 10)}.json`, { type: "application/json" }));
  changedSinceBackup = false;
}

/** Asks the browser to keep the cards once there is one, and speaks up whenever a change is not saved. @param {App} app */
export function watchStorage(app) {
  let asked = false;
  /** @type {string | undefined} */
  let warnedAt;
  /** @type {(() => void) | undefined} */
  let dismiss;
  const askFirst = (/** @type {Event} */ event) => changedSinceBackup && event.preventDefault();
  app.cards.subscribe(() => {
    const { trouble, current } = app.cards;
    changedSinceBackup = true;
    // Leaving would lose the changes. The listener is there only then, since it can slow the Back button.
    if (trouble && current) addEventListener("beforeunload", askFirst);
    else removeEventListener("beforeunload", askFirst);
    if (current && !asked) {
      asked = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    if (!trouble) dismiss?.();
    const now = trouble && current ? trouble + current.id : undefined;
    if (trouble && now && now !== warnedAt) {
      const actions = [{ label: "Download my cards", run: () => backUp(app) }];
      dismiss = app.notify(TROUBLES[trouble], { kind: "error", topic: "storage", lasting: true, actions });
    }
    warnedAt = now;
  });
}

/** The records of the editor that used to be at this address. Its database is only read. @returns {Promise<any[]>} */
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

/** @param {any} earlier */
function adopted({ id, name, description, card_data, created_at, updated_at }) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : null);
  const date = (/** @type {any} */ value) => new Date(value ?? Number.NaN).toJSON() ?? new Date().toJSON();
  // The id is derived, so that two tabs adopting at once store each card once.
  const known = { id: `earlier-${id}`, created: date(created_at), updated: date(updated_at) };
  return newRecord({ name: text(name), description: text(description), card_data }, known);
}

/** Each is adopted once, so one that is deleted here stays deleted. @param {App} app */
export async function adoptEarlierCards({ db, cards, notify }) {
  const earlier = await earlierRecords();
  if (!earlier.length) return;
  const done = new Set((await db.get("kv", "adopted")) ?? []);
  const fresh = earlier.filter((record) => isObject(record.card_data) && !done.has(record.id));
  if (!fresh.length) return;
  fresh.sort((a, b) => Number(Boolean(b.is_primary)) - Number(Boolean(a.is_primary)));
  await cards.ready;
  await cards.insert(fresh.map(adopted), { open: !cards.current });
  if (!cards.trouble) await db.put("kv", [...done, ...fresh.map((record) => record.id)], "adopted");
  notify(
    `${counted(fresh.length, "card")} from the earlier editor ${fresh.length > 1 ? "are" : "is"} now in My cards.`,
  );
}

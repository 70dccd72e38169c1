// Cards that come from outside: links, files and pasted text.

import { cardInLink } from "../links/read.js";
import { downloaded, RELOAD } from "../runtime/failure.js";
import { newRecord } from "./cards.js";
import { contentOf, titleOf, withoutRaw } from "./content.js";
import { pickFiles } from "./files.js";
import { MENUS } from "./menus.js";
import { messageOf } from "./notices.js";
import { rememberBlank } from "./output/blanks.js";
import { arrivedVersion, hasSeen, isOfFamily, lineageIn, noteAgreement } from "./partners/versions.js";
import { counted, remarkActions } from "./parts.js";
import { fingerprint } from "./patches.js";

/** @typedef {import("./shell.js").App} App */
/** @typedef {import("./cards.js").Card} Card */
/** @typedef {import("./cards.js").CardRecord} CardRecord */
/** @typedef {import("./partners/versions.js").Lineage} Lineage */
/** @typedef {Py.FileRead["format"] | undefined} Format */
/**
 * `alone` is for several files: each card that had one to itself, and its format.
 * @typedef {Pick<Py.FileRead, "remarks"> & {cards: Card[], format?: Format, alone?: Map<Card, Format>}} Reading
 */

const mayBeNotes = (/** @type {File} */ { name }) => /\.(bml|md|markdown|bss|txt|zip)$/i.test(name);

/** @param {CardRecord[]} stored @param {Card} card @param {(card: Card) => unknown} essence */
function twinOf(stored, card, essence) {
  const namesakes = stored.filter((record) => record.name === card.name);
  const print = namesakes.length ? fingerprint(essence(card)) : "";
  return namesakes.find((record) => fingerprint(essence(record)) === print);
}

/** @param {App} app @param {string} text @param {Reading["remarks"]} remarks */
function announce(app, text, remarks) {
  const actions = remarkActions("Notes on reading the card", remarks);
  const caution = remarks.some((remark) => remark.warns) ? " Not everything could be read." : "";
  app.notify(text + caution, { actions, topic: "arrival" });
}

/**
 * @param {Card} card
 * @param {{lineage?: Lineage, format?: Format, asks: boolean}} how `asks` whether it is a version of a stored card
 */
function arrivedRecord(card, { lineage, format, asks }) {
  return newRecord(card, {
    arrival: { version: 1, by: lineage ? "link" : "file" },
    versions: [arrivedVersion(card, lineage ?? { ids: [] }, format)],
    ...(lineage && { origins: [fingerprint(contentOf(card))] }),
    ...(lineage?.family && { family: lineage.family }),
    ...(asks && { offer: { version: 1 } }),
  });
}

/** The stored card that a link has been opened for before, or was made from. @param {CardRecord[]} stored @param {Card} card @param {Lineage} lineage */
function openedBefore(stored, card, lineage) {
  // Where partner has changed a setting back, only the link's own name for it tells a new version from an old one.
  if (lineage.ids.length) return stored.find((record) => hasSeen(record, lineage));
  const origin = fingerprint(contentOf(card));
  return stored.find((record) => record.origins.includes(origin));
}

/**
 * A card from a link: it is added once, however often the link is opened. Nothing here waits for Python.
 * @param {App} app @param {Reading} reading @param {string} link
 */
async function takeLinked(app, { cards: [card], remarks }, link) {
  const lineage = lineageIn(link);
  const stored = await app.cards.all();
  const kin = stored.filter((record) => isOfFamily(record, lineage.family));
  const same = twinOf(kin.length ? kin : stored, card, withoutRaw);
  const known = same ?? openedBefore(stored, card, lineage);
  const add = async (/** @type {boolean} */ asks) => {
    const record = arrivedRecord(card, { lineage, asks });
    await app.cards.insert([record], { open: true });
    return record;
  };
  if (known) {
    if (same) noteAgreement(app.cards, same, lineage);
    await app.cards.open(known.id);
    const actions = same ? [] : [{ label: "Add it as it was sent", run: () => add(!lineage.ids.length) }];
    app.notify(`You already have this card${same ? "" : ", and have changed it since"}.`, {
      actions,
      topic: "arrival",
    });
    return known;
  }
  const record = await add(stored.length > 0);
  announce(app, `“${titleOf(card)}” is now among your cards.`, remarks);
  return record;
}

/** Cards from files; one that is stored already, to the letter, is not added again. @param {App} app @param {Reading} reading */
export async function takeAll(app, { cards, remarks, format, alone = new Map() }) {
  const stored = await app.cards.all();
  const twins = cards.map((card) => twinOf(stored, card, contentOf));
  // A file of several cards is somebody's collection, and no answer from partner.
  const recordOf = (/** @type {Card} */ card) =>
    alone.has(card) || cards.length === 1
      ? arrivedRecord(card, { format: alone.get(card) ?? format, asks: stored.length > 0 })
      : newRecord(card);
  const records = cards.map((card, index) => twins[index] ?? recordOf(card));
  const added = records.filter((_, index) => !twins[index]);
  await app.cards.insert(added);
  const had = records.length - added.length;
  const one = had ? "You already have this card." : `“${titleOf(cards[0])}” is now among your cards.`;
  const several = added.length
    ? `${counted(added.length, "card")} added${had ? `; you already had the other ${had}` : ""}.`
    : `You already have these ${had} cards.`;
  announce(app, records.length === 1 ? one : several, remarks);
  return records;
}

/** Restores the input if it is a backup, and says whether it was. @param {App} app @param {Uint8Array<ArrayBuffer> | string} input */
async function restored(app, input) {
  const backup = await app.python.call("keeping.backup", { input });
  if (backup)
    await (await downloaded("Part of bridgecard", import("./backup.js"), RELOAD)).restore(app, backup);
  return Boolean(backup);
}

/** @param {App} app @param {File} file @returns {Promise<Reading | undefined>} */
async function readFile(app, file) {
  const done = app.notify(`Reading ${file.name}…`, { topic: "reading", lasting: true });
  try {
    if (file.size > MENUS.largestFile)
      throw new Error(`It is over ${MENUS.largestFile / 2 ** 20} MB, too large for a card.`);
    const input = new Uint8Array(await file.arrayBuffer());
    if (await restored(app, input)) return;
    return await app.python.call("editor.read", { input, file_name: file.name }).catch(async (error) => {
      if (!(await rememberBlank(app, input))) throw error;
      return undefined;
    });
  } catch (error) {
    app.notify(`${file.name} could not be opened. ${messageOf(error)}`, { kind: "error" });
  } finally {
    done();
  }
}

/** Stores every card in the files. @param {App} app @param {File[]} files */
export async function addFiles(app, files) {
  /** @type {Reading} */
  const all = { cards: [], remarks: [], alone: new Map() };
  for (const file of files) {
    const { cards = [], remarks = [], format } = (await readFile(app, file)) ?? {};
    if (cards.length === 1) all.alone?.set(cards[0], format);
    all.cards.push(...cards);
    all.remarks.push(
      ...remarks.map((one) => (files.length > 1 ? { ...one, text: `${file.name}: ${one.text}` } : one)),
    );
  }
  return all.cards.length ? takeAll(app, all) : [];
}

/** @param {App} app @param {CardRecord[]} records */
async function show(app, records) {
  if (!records.length) return;
  await app.cards.open(records[0].id);
  app.navigate(records.length > 1 ? "cards" : "");
}

/** @param {App} app @param {File[]} [files] asked for if not given @param {FileSystemEntry[]} [folders] */
export async function openFiles(app, files, folders = []) {
  let left = files ?? (await pickFiles());
  if (folders.length || left.some(mayBeNotes)) {
    const notes = await downloaded("Part of bridgecard", import("../notes/arriving.js"), RELOAD).catch(
      (error) => void app.notify(messageOf(error), { kind: "error" }),
    );
    left = (await notes?.openNotes(app, left, folders)) ?? left.filter((file) => !mayBeNotes(file));
  }
  await show(app, await addFiles(app, left));
}

/** @param {App} app @param {string} input @param {Format} [format] @returns {Promise<Reading & {linked: boolean}>} */
async function readText({ python }, input, format) {
  const card = await cardInLink(input);
  if (card) return { cards: [card], remarks: [], linked: true };
  python.start();
  return python.call("editor.read", { input, format });
}

/** Pasted text: a link, or the content of a file. Rejects if it is no card. @param {App} app @param {string} input */
export async function openText(app, input) {
  // A link must not wait for Python.
  if (input.includes('"bridgecard"') && (await restored(app, input))) return;
  const reading = await readText(app, input);
  await show(app, reading.linked ? [await takeLinked(app, reading, input)] : await takeAll(app, reading));
}

/** Opens the link in the address, if there is one. @param {App} app @param {string} hash */
export async function openAddressedLink(app, hash) {
  if (!hash.startsWith("#import=")) return;
  try {
    const taken = readText(app, hash, "handoff").then((reading) => takeLinked(app, reading, hash));
    app.python.giveWayTo(taken);
    await taken;
  } catch (error) {
    // The link stays in the address, to be opened when Python has been tried again.
    if (app.python.status.state === "failed") return;
    app.notify(`The link could not be opened. ${messageOf(error)}`, { kind: "error", topic: "arrival" });
  }
  if (location.hash === hash) app.navigate("", { replace: true });
}

/** Takes files dropped anywhere on the page, unless a screen has taken them. @param {App} app */
export function acceptDrops(app) {
  const carriesFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const highlight = (/** @type {boolean} */ on) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const { items = [], files = [] } = event.dataTransfer ?? {};
    const folders = [...items]
      .flatMap((item) => item.webkitGetAsEntry() ?? [])
      .filter((entry) => entry.isDirectory);
    // A folder is listed among the files too.
    const loose = [...files].filter((file) => !folders.some(({ name }) => name === file.name));
    openFiles(app, loose, folders);
  });
}

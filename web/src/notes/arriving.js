// Notes that come from outside: a folder, several files or a zip are one set of notes.
import { html } from "lit";
import { takeAll } from "../app/arrivals.js";
import { titleOf } from "../app/content.js";
import { openDialog } from "../app/dialog.js";
import { messageOf } from "../app/notices.js";
import { counted } from "../app/parts.js";
import { site } from "../runtime/site.js";
import { changeNotes } from "./changing.js";
import { filesOn, joined, withFiles } from "./stored.js";

/** @typedef {import("../app/shell.js").App} App */
/** @typedef {import("./stored.js").NotesFile} NotesFile */
/** A file, with its folders if it came in one. @typedef {{path: string, file: File}} Given */
/** @typedef {{files: NotesFile[], name: string, others: File[]}} Brought `others` were chosen too, and are not notes */

const HIDDEN = /(^|\/)(\.|node_modules(\/|$))/;
const NOT_TEXT = /^(image|audio|video|font)\/|pdf|msword|document/;

/** @param {FileSystemEntry} entry @returns {AsyncGenerator<Given>} */
async function* filesIn(entry) {
  const path = entry.fullPath.slice(1);
  if (HIDDEN.test(path)) return;
  if (entry.isFile) {
    const file = await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle));
    yield { path, file };
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const some = () =>
    /** @type {Promise<FileSystemEntry[]>} */ (new Promise((...settle) => reader.readEntries(...settle)));
  for (let entries = await some(); entries.length; entries = await some())
    for (const each of entries) yield* filesIn(each);
}

/** @param {File[]} files @param {FileSystemEntry[]} folders */
async function listed(files, folders) {
  const given = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  for (const folder of folders)
    for await (const each of filesIn(folder))
      if (given.push(each) > site.limits.notesEntries)
        throw new Error(`The folder has over ${site.limits.notesEntries.toLocaleString("en")} files.`);
  return given.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** @param {App} app @param {File[]} files @param {FileSystemEntry[]} folders @returns {Promise<Brought>} */
async function gather(app, files, folders) {
  const given = await listed(files, folders);
  const isLoose = (/** @type {Given} */ { path }) => !path.includes("/");
  // A zip in a folder is more likely an old copy than a part of the notes.
  const sent = given.filter(
    (each) =>
      !HIDDEN.test(each.path) &&
      !NOT_TEXT.test(each.file.type) &&
      (isLoose(each) || !/\.zip$/i.test(each.path)),
  );
  if (sent.reduce((sum, { file }) => sum + file.size, 0) > site.limits.bytes)
    throw new Error(`That is over ${site.limits.bytes / 2 ** 20} MB, too large for notes or a card.`);
  const contents = sent.map(async ({ path, file }) => [path, new Uint8Array(await file.arrayBuffer())]);
  const found = await app.python.call("notes.brought", {
    files: Object.fromEntries(await Promise.all(contents)),
  });
  const used = sent.filter(({ path }) => found && !found.leftOut.includes(path));
  const [first] = used;
  const name = first && (used.length === 1 || !isLoose(first)) ? first.path.replace(/\/.*|\.\w+$/, "") : "";
  const others = given.filter((each) => isLoose(each) && !used.includes(each)).map(({ file }) => file);
  return { files: found?.files ?? [], name, others };
}

/**
 * Shows progress and failure.
 * @template T @param {App} app @param {() => Promise<T>} work @returns {Promise<T | undefined>}
 */
async function reading(app, work) {
  const done = app.notify("Reading the files…", { topic: "reading", lasting: true });
  try {
    return await work();
  } catch (error) {
    app.notify(`The files could not be opened. ${messageOf(error)}`, { kind: "error" });
  } finally {
    done();
  }
}

const NO_NOTES =
  "No system notes were found there. Notes are BML, markdown, BBOalert or Full Disclosure text.";

/** @param {NotesFile[]} files */
const named = (files) => (files.length === 1 ? files[0].name : counted(files.length, "file"));

/** @param {App} app @param {string} id @param {NotesFile[]} files */
function add(app, id, files, leftOut = "") {
  const kept = filesOn(app.store.cards.held(id) ?? { card_data: {} }) ?? [];
  const all = joined(kept, files);
  const replaced = kept.length + files.length - all.length;
  const instead = replaced
    ? `, in place of ${replaced === files.length && replaced === 1 ? "the one" : replaced} of the same name`
    : "";
  changeNotes(
    app,
    id,
    (card) => withFiles(card, all),
    `Added ${named(files)} to the notes${instead}.${leftOut}`,
  );
}

/** For when it is clear which card they are for. @param {App} app @param {string} id @param {File[]} picked */
export async function addNotes(app, id, picked) {
  const brought = picked.length ? await reading(app, () => gather(app, picked, [])) : undefined;
  if (!brought) return;
  const others = brought.others.map(({ name }) => name).join(", ");
  if (brought.files.length) add(app, id, brought.files, others && ` No notes were found in ${others}.`);
  else app.notify(NO_NOTES, { kind: "error" });
}

/** @param {import("../app/cards.js").CardRecord} card @param {NotesFile[]} files */
async function ask(card, files) {
  const kept = filesOn(card);
  /** @type {"new" | "add" | "replace" | undefined} */
  let answer;
  const dialog = openDialog("Where do these notes go?", ({ close }) => {
    /** @param {typeof answer} value @param {string} label @param {string} about */
    const option = (value, label, about) => {
      const choose = () => {
        answer = value;
        close();
      };
      return html`<button class="start-system" @click=${choose}><b>${label}</b><span class="muted small">${about}</span></button>`;
    };
    const title = `“${titleOf(card)}”`;
    const sameName = kept?.some(({ name }) => files.some((file) => file.name === name));
    return html`<p>Found system notes: ${named(files)}.</p>
      ${kept && option("add", `Add them to ${title}`, sameName ? "A file takes the place of one of the same name." : "The robots play them before anything else on the card.")}
      ${kept?.length === 0 ? null : option("replace", `Replace the notes of ${title}`, "The rest of the card stays as it is.")}
      ${option("new", "Make a new card of them", "It gets the system and ranges that their openings imply.")}`;
  });
  await dialog.closed;
  return answer;
}

/**
 * Opens whatever notes are among these files and folders. Gives the files that may be something else, or null
 * after a failure.
 * @param {App} app @param {File[]} picked @param {FileSystemEntry[]} folders
 */
export async function openNotes(app, picked, folders) {
  // Under New card it is clear where they go.
  const card = location.hash === "#new" ? null : app.cards.current;
  const brought = await reading(app, () => gather(app, picked, folders));
  if (!brought) return null;
  const { files, name, others } = brought;
  if (!files.length) {
    if (folders.length || !others.length) app.notify(NO_NOTES, { kind: "error" });
    return others;
  }
  const answer = card ? await ask(card, files) : "new";
  if (!answer) return [];
  if (card && answer === "add") add(app, card.id, files);
  else if (card && answer === "replace")
    changeNotes(
      app,
      card.id,
      (latest) => withFiles(latest, files),
      `The notes were replaced with ${named(files)}.`,
    );
  else {
    const made = await reading(app, () => app.python.call("notes.card_of", { files, name }));
    if (!made) return others;
    const [record] = await takeAll(app, { cards: [made], remarks: [], format: files[0].format });
    await app.cards.open(record.id);
  }
  app.navigate("notes");
  return others;
}

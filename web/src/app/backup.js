// Backing up everything that a visitor keeps, and restoring it.
import { html } from "lit";
import { backupEntries, backupTexts } from "../store/backup-file.js";
import { KINDS } from "../store/kinds.js";
import { BACKED_UP, restoreEntries } from "../store/restoring.js";
import { openDialog } from "./dialog.js";
import { mendCards } from "./earlier-editor.js";
import { download } from "./files.js";
import { counted } from "./parts.js";

/** @typedef {import("./shell.js").App} App */

/** Of these there is only one. @type {Record<string, string>} */
const NAMED = { options: "the table's options", places: "where you play" };
const AND = new Intl.ListFormat("en-GB");

/** Says whether all of it was downloaded. @param {App} app */
export async function downloadBackup({ store, notify }) {
  /** @type {import("../store/backup-file.js").Entry[]} */
  const entries = [];
  for (const kind of BACKED_UP) for (const record of await store[kind].all()) entries.push([kind, record]);
  const texts = backupTexts(entries);
  const files = texts.map((text, at) => {
    const part = texts.length > 1 ? `, part ${at + 1} of ${texts.length}` : "";
    const name = `bridge cards ${new Date().toISOString().slice(0, 10)}${part}.json`;
    return new File([text], name, { type: "application/json" });
  });
  const left = new Set(files);
  const take = (/** @type {File} */ file) => {
    download(file);
    left.delete(file);
  };
  if (!files.length) notify("There is nothing to back up yet.");
  if (files.length === 1) take(files[0]);
  if (!left.size) return true;
  // A browser lets one tap download one file.
  const button = (/** @type {File} */ file, /** @type {number} */ at) =>
    html`<button class="button" @click=${() => take(file)}>Download part ${at + 1}</button>`;
  await openDialog(
    "Back up in parts",
    () => html`<p>You have too much for one file. Download each of these ${files.length} parts, and restore them all when you need them.</p>
      <div class="row">${files.map(button)}</div>`,
  ).closed;
  return !left.size;
}

/** @param {App} app @param {any} backup a file's JSON, which Python has found to be a backup */
export async function restore(app, backup) {
  const { added, had, damaged, waiting } = await restoreEntries(app.store, backupEntries(backup, BACKED_UP));
  const counts = BACKED_UP.filter((kind) => added[kind]?.length).map(
    (kind) => NAMED[kind] ?? counted(added[kind]?.length ?? 0, KINDS[kind].noun),
  );
  const { part, parts } = backup.bridgecard;
  const said = [
    counts.length ? `Restored ${AND.format(counts)}.` : "",
    had > waiting &&
      `You already had ${counts.length || waiting || damaged ? "the rest" : "everything in this backup"}.`,
    waiting && "Your score sheet has other scores now, so the backup's are under Recently removed.",
    damaged && `Set aside as damaged: ${counted(damaged, "record")}.`,
    parts > 1 && `That was part ${part} of ${parts}.`,
  ];
  if (!app.cards.current && added.cards?.length) await app.cards.open(added.cards[0].id);
  app.navigate("cards");
  app.notify(said.filter(Boolean).join(" ") || "This backup is empty.", { topic: "arrival" });
  await mendCards(app);
}

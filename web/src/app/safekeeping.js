// What a visitor makes lives only in this browser: keeping it there, and saying so when that fails.
import { html } from "lit";
import { downloaded, RELOAD } from "../runtime/failure.js";
import { KINDS } from "../store/kinds.js";
import { messageOf } from "./notices.js";

/** @typedef {import("./shell.js").App} App */

const TROUBLES = {
  full: "This browser's storage is full, so your latest changes are not saved. To make room, delete something, then tap Erase for good in My cards.",
  refused: "This browser does not let the page save, so your changes will be gone when it closes.",
};

/** Safari, and every browser on an iPad or iPhone, may erase a site's data after a week without a visit. */
export const MAY_ERASE =
  navigator.vendor?.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

let changedSinceBackup = true;

/** Downloads everything that the visitor keeps. @param {App} app */
export async function backUp(app) {
  try {
    const { downloadBackup } = await downloaded("Part of bridgecard", import("./backup.js"), RELOAD);
    if (await downloadBackup(app)) changedSinceBackup = false;
  } catch (error) {
    app.notify(`The backup could not be made. ${messageOf(error)}`, { kind: "error" });
  }
}

/** @param {App} app */
export function savedLine(app) {
  const backup = html`<button class="link" @click=${() => backUp(app)}>Back up your cards</button>`;
  if (app.cards.trouble)
    return html`<p class="callout error">Your changes are not being saved. ${backup}</p>`;
  const risk = MAY_ERASE ? " Safari may erase it after a week without a visit." : "";
  return html`<p class="muted small">Saved as you go, in this browser only.${risk} ${backup}</p>`;
}

/** Why what was just made is not saved, or "" if it is. @param {App} app */
export function whyNotSaved({ store: { keeper } }) {
  return keeper.trouble ? TROUBLES[keeper.trouble] : "";
}

/** Asks the browser to keep the visitor's things, and speaks up whenever a change is not saved. @param {App} app */
export function watchStorage(app) {
  const { keeper } = app.store;
  let asked = false;
  /** @type {string | undefined} */
  let warnedOf;
  /** @type {(() => void) | undefined} */
  let dismiss;
  const askFirst = (/** @type {Event} */ event) => changedSinceBackup && event.preventDefault();
  for (const shelf of keeper.shelves.filter(({ kind }) => !("minor" in KINDS[kind]))) {
    shelf.subscribe(() => {
      changedSinceBackup = true;
      if (!asked) navigator.storage?.persist?.().catch(() => {});
      asked = true;
    });
  }
  keeper.subscribe((fault) => {
    if (fault) return tellOf(app, fault);
    // Leaving would lose the changes. The listener is there only then, since it can slow the Back button.
    if (keeper.atRisk) addEventListener("beforeunload", askFirst);
    else removeEventListener("beforeunload", askFirst);
    // She is told again for each new kind of thing that is not saved, and each card.
    const kinds = keeper.shelves.filter(({ unsaved }) => unsaved).map(({ kind }) => kind);
    const now =
      keeper.trouble && kinds.length ? [keeper.trouble, kinds, app.cards.current?.id].join() : undefined;
    if (!now) dismiss?.();
    else if (now !== warnedOf) {
      const actions = [{ label: "Download my cards", run: () => backUp(app) }];
      dismiss = app.notify(whyNotSaved(app), { kind: "error", topic: "storage", actions, lasting: true });
    }
    warnedOf = now;
  });
}

/** What has been found wrong since the page was opened, so that one notice tells of it all. */
const found = { damaged: new Set(), unreadable: new Set() };

/** @param {App} app @param {import("../store/keeper.js").Fault} fault */
function tellOf(app, { kind, fault }) {
  const nouns = [...found[fault].add(KINDS[kind].noun)];
  const which = new Intl.ListFormat("en-GB").format(nouns.map((noun) => `a ${noun}`.replace(/^a o/, "an o")));
  if (fault === "unreadable") {
    app.notify(`This browser could not read ${which}. The rest is shown.`, { kind: "error", topic: fault });
    return;
  }
  app.store.damaged.refresh();
  const actions = [{ label: "See it in My cards", run: () => app.navigate("cards") }];
  app.notify(`Found damaged, and set aside: ${which}. The rest is shown.`, { topic: fault, actions });
}

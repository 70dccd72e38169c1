// What the site's own page sets going: Python, and then the copy for use offline.

import { watchOfflineCopy } from "./offline/copy.js";
import { python } from "./python.js";

// Whoever waited for Python gets their answer before the rest of the site is downloaded.
const OFFLINE_COPY_AFTER_MS = 1000;

/** @param {import("../app/notices.js").Notify} notify */
export function startRuntime(notify) {
  // A card on show in someone's frame needs neither, and there may be forty of them.
  if (location.hash.startsWith("#view=")) return;
  // A linked card goes first, and its checks then ask for Python.
  if (!location.hash.startsWith("#import=")) python.start();
  const keep = watchOfflineCopy(notify);
  const stop = python.subscribe(({ state }) => {
    if (state === "loading") return;
    stop();
    setTimeout(keep, OFFLINE_COPY_AFTER_MS);
  });
}

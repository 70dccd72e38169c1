// What the site's own page sets going: Python, and then the copy for use offline.

import { python } from "./python.js";
import { siteUrl } from "./site.js";

// Whoever waited for Python gets their answer before the rest of the site is downloaded.
const OFFLINE_COPY_AFTER_MS = 1000;

/** @param {() => void} onNewRelease called when a newer release has arrived whole, ready for the next load */
export function startRuntime(onNewRelease) {
  // A card on show in someone's frame needs neither, and there may be forty of them.
  if (location.hash.startsWith("#view=")) return;
  // A linked card goes first, and its checks then ask for Python.
  if (!location.hash.startsWith("#import=")) python.start();
  const stop = python.subscribe(({ state }) => {
    if (state === "loading") return;
    stop();
    // Without HTTPS, or with storage refused, the page simply stays an online one.
    setTimeout(() => keepOffline(onNewRelease).catch(() => {}), OFFLINE_COPY_AFTER_MS);
  });
}

/** @param {() => void} onNewRelease */
async function keepOffline(onNewRelease) {
  const { serviceWorker } = navigator;
  const ours = document.querySelector('meta[name="release"]')?.getAttribute("content");
  const askRelease = () => serviceWorker.controller?.postMessage("release");
  serviceWorker.onmessage = ({ data }) => data?.release && data.release !== ours && onNewRelease();
  serviceWorker.addEventListener("controllerchange", askRelease);
  askRelease();
  await (await serviceWorker.register(siteUrl("service-worker.js"), { updateViaCache: "none" })).update();
}

// The page's side of the offline copy: has the service worker make it, and says how far that has got.

import { siteUrl } from "../site.js";

const READY = "Ready to work offline";
const NOT_YET = "Not yet ready to work offline";
const NEVER = "Needs the internet in this browser";

/**
 * Says in the footer whether the copy is whole, and gives the function that makes or updates it.
 * @param {import("../../app/notices.js").Notify} notify
 */
export function watchOfflineCopy(notify) {
  const footer = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const ours = document.querySelector('meta[name="release"]')?.getAttribute("content");
  const serviceWorker = container();
  footer.textContent = serviceWorker ? "" : NEVER;
  if (!serviceWorker) return () => {};

  /** @param {boolean} whole */
  function show(whole) {
    // A visit that finds it whole says nothing, so the notice comes once.
    if (whole && footer.textContent === NOT_YET)
      notify("bridgecard now works on this device without the internet.");
    footer.textContent = whole ? READY : NOT_YET;
  }

  /** @param {"release" | "mend"} question */
  const ask = async (question) => {
    const active = (await serviceWorker.getRegistration())?.active;
    // The worker of a site above ours knows nothing of our files.
    if (active?.scriptURL === siteUrl("service-worker.js")) active.postMessage(question);
    else show(false);
  };

  const keep = async () => {
    try {
      const registration = await serviceWorker.register(siteUrl("service-worker.js"), {
        updateViaCache: "none",
      });
      await ask("mend");
      await registration.update();
    } catch {
      // The footer already says what there is, and the next connection or visit tries again.
    }
  };

  let offered = "";
  serviceWorker.onmessage = ({ data }) => {
    if (!data?.release) return;
    show(Boolean(data.whole));
    if (data.release === ours || data.release === offered) return;
    offered = data.release;
    const actions = [{ label: "Reload", run: () => location.reload() }];
    notify("A new version of bridgecard is ready.", { actions, lasting: true });
  };
  serviceWorker.addEventListener("controllerchange", () => ask("release"));
  ask("release").catch(() => {
    footer.textContent = NEVER;
  });
  return () => {
    addEventListener("online", keep);
    keep();
  };
}

/** There is none without HTTPS, and in a sandboxed frame asking for it throws. */
function container() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

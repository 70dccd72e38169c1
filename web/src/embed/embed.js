// embed.js: gives any page window.card, <bridge-card> and <bridge-lesson>. It is small and keeps its name from
// release to release. window.card is there as soon as it has run; its calls wait for the rest to load.

import { failure, notDownloaded, RELOAD } from "../runtime/failure.js";
import { infoOf } from "../runtime/info.js";
import { lessonElement } from "./lesson-element.js";
import { showTrouble } from "./trouble.js";

// As a module it has no currentScript.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const here = script instanceof HTMLScriptElement ? script.src : location.href;

/** @type {BridgeCard.Api | undefined} */
let api;
let attempts = 0;
/** @type {Promise<BridgeCard.Api> | undefined} */
let loading;

/** @type {MutationObserver | undefined} */
let newcomers;

/** Until the element is defined, each card on the page, and each that comes later, says why. @param {Error} error */
function explainInPlace(error) {
  const explain = () => {
    for (const card of document.querySelectorAll("bridge-card:not(:defined)")) {
      if (!card.shadowRoot) showTrouble(card, card.attachShadow({ mode: "open" }), error);
    }
  };
  newcomers ??= new MutationObserver(explain);
  newcomers.observe(document, { childList: true, subtree: true });
  explain();
}

function load() {
  // A browser remembers a failed import by its address.
  loading ??= import(new URL(attempts++ ? `${ENTRY}#${attempts}` : ENTRY, here).href).then(
    (module) => {
      api = module.api;
      newcomers?.disconnect();
      return module.api;
    },
    () => {
      loading = undefined;
      const site = new URL(".", here).href;
      const cause = `Scripts could not be loaded from ${site}. From another origin, it must allow CORS.`;
      const error = notDownloaded("Part of bridgecard", cause, RELOAD);
      explainInPlace(error);
      throw error;
    },
  );
  return loading;
}

/** @param {Exclude<keyof BridgeCard.Api, "info" | "getInput">} name @returns {(...args: any[]) => Promise<any>} */
const method =
  (name) =>
  (...args) =>
    load().then((loaded) => Reflect.apply(loaded[name], loaded, args), failure);

// A page may hold the embed code twice, or be our own.
if (typeof window.card?.getInput !== "function") {
  window.card = {
    run: method("run"),
    validate: method("validate"),
    getInput: () => api?.getInput() ?? null,
    setInput: method("setInput"),
    getOutput: method("getOutput"),
    bid: method("bid"),
    explain: method("explain"),
    info: infoOf(INFO, new URL("reference.txt", here).href),
  };
}
// A lesson is only a frame. It is defined here, since a module would need CORS of the site's host.
if (!customElements.get("bridge-lesson"))
  customElements.define("bridge-lesson", lessonElement(new URL(".", here).href));
const start = () => load().catch(() => {});
addEventListener("online", start);
start();

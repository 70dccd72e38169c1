// embed.js: gives any page window.card and <bridge-card>. It is small and keeps its name from release to
// release. window.card is there as soon as it has run; its calls wait for the rest to load.

import { failure } from "../runtime/failure.js";
import { infoOf } from "../runtime/info.js";

// As a module it has no currentScript.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const here = script instanceof HTMLScriptElement ? script.src : location.href;

/** @type {BridgeCard.Api | undefined} */
let api;
let attempts = 0;
/** @type {Promise<BridgeCard.Api> | undefined} */
let loading;

function load() {
  // A browser remembers a failed import by its address.
  loading ??= import(new URL(attempts++ ? `${ENTRY}#${attempts}` : ENTRY, here).href).then(
    (module) => {
      api = module.api;
      return module.api;
    },
    () => {
      loading = undefined;
      const site = new URL(".", here).href;
      throw new Error(
        `bridgecard could not be loaded from ${site}. From another origin, it must allow CORS.`,
      );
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
load().catch((error) => console.error(error.message));

// window.card: the program interface, as reference.txt describes it. No method rejects.

import { exportOf } from "./export.js";
import { downloaded, failure, fetchFile } from "./failure.js";
import { infoOf } from "./info.js";
import { checkSize } from "./python/messages.js";
import { python } from "./python.js";
import { site, siteUrl } from "./site.js";

/**
 * Where the open card is kept: the editor's store, or a variable on a page that embeds us.
 * @typedef {object} CardHost
 * @property {Promise<unknown>} ready
 * @property {() => BridgeCard.CardRecord | null | undefined} current
 * @property {() => string} [address] that of a page that opens short links
 * @property {(format?: string) => unknown} [leaving] is told when the open card is written out
 * @property {(cards: Py.ExportJson[]) => unknown} add keeps the cards, and opens the first
 */

/** @typedef {Py.Taking<"input", Py.Calls> & Py.Taking<"params", Py.Calls>} Method */

/** A File or Blob is read as its bytes; anything else must survive as JSON. @param {unknown} input */
export async function sendable(input) {
  if (input instanceof Blob) {
    checkSize(input.size);
    return input.arrayBuffer();
  }
  if (["function", "symbol", "bigint"].includes(typeof input)) {
    throw new Error(`A card must be an object, text or bytes; this is a ${typeof input}.`);
  }
  return input;
}

/** The parameters, over those that this site supplies for the output. @param {any} params @param {CardHost} host */
async function withDefaults(params, host) {
  const to = formatIn(params);
  if (!to) return params;
  const { values = {}, files = {} } = Object.hasOwn(site.defaults, to) ? site.defaults[to] : {};
  const result = { ...params };
  for (const [name, value] of Object.entries(values)) result[name] ??= value;
  // Python's default address may be the earlier editor's, which cannot read a short link.
  if (host.address && (to === "short-link" || result.qr_code)) result.base ??= host.address();
  for (const [name, path] of Object.entries(files)) result[name] ??= await download(path);
  return result;
}

/** @param {any} params */
const formatIn = (params) => (typeof params?.to === "string" ? params.to.trim().toLowerCase() : undefined);

/** @param {string} path */
function download(path) {
  return downloaded(
    "The blank form",
    fetchFile(siteUrl(path)).then((response) => response.arrayBuffer()),
  );
}

/** @param {CardHost} host @returns {BridgeCard.Api} */
export function createCardApi(host) {
  /** Each setInput still under way: a call on the open card that is made after it must see its card. */
  let opening = Promise.resolve();

  function getInput() {
    const card = host.current();
    return card ? exportOf(card) : null;
  }

  async function openCard() {
    await Promise.all([host.ready, opening]);
    const card = getInput();
    if (!card) throw new Error("No card is open. Pass one as the input, or open one with setInput.");
    return card;
  }

  /**
   * @template {Method} N
   * @param {N} name
   * @param {unknown} input
   * @param {unknown} params
   * @returns {Promise<Py.Result<N> | BridgeCard.Result>}
   */
  async function ask(name, input, params) {
    try {
      // A script does not wait while a card is drawn.
      python.start();
      const ofOpenCard = input === null || input === undefined;
      const given = await (ofOpenCard ? openCard() : sendable(input));
      if (ofOpenCard && name === "convert.run") host.leaving?.(formatIn(params));
      /** @type {Py.Args<Method>} */
      const args = { input: given, params: (await withDefaults(params, host)) ?? null };
      return await python.call(name, /** @type {Py.Forwarded} */ (args));
    } catch (error) {
      return failure(error);
    }
  }

  /** @param {unknown} input @param {unknown} params */
  async function setInput(input, params) {
    if (input === null || input === undefined) return failure("setInput needs a card to open.");
    const { cards, ...result } = { cards: [], ...(await ask("convert.read", input, params)) };
    try {
      await host.ready;
      if (cards.length) await host.add(cards);
      return result;
    } catch (error) {
      return { ...result, ok: false, diagnostics: [...failure(error).diagnostics, ...result.diagnostics] };
    }
  }

  /** @template {Method} N @param {N} name */
  const method = (name) => (/** @type {unknown} */ input, /** @type {unknown} */ params) =>
    ask(name, input, params);
  // Python's type does not say which output goes with which `to`.
  const run = /** @type {BridgeCard.Api["run"]} */ (method("convert.run"));
  return {
    run,
    validate: method("convert.validate"),
    getInput,
    /** @param {unknown} input @param {unknown} [params] */
    setInput(input, params) {
      const result = setInput(input, params);
      opening = Promise.all([opening, result]).then(() => {});
      return result;
    },
    getOutput: (params) => run(null, params),
    bid: method("bidding.bid"),
    explain: method("bidding.explain"),
    info: infoOf(site.info, siteUrl("reference.txt")),
  };
}

/** Define window.card on the site's own page. @param {CardHost} host */
export function installWindowCard(host) {
  window.card = createCardApi(host);
}

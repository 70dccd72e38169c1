// Keeps one whole release of the site, for use offline. A release takes over only when all of it has come.
// A page of the release before goes on working, since the paths of its scripts and bundles are its own.

import { decompress } from "../python/zstd.js";

const worker = /** @type {any} */ (self);
/** @type {string} */
const scope = worker.registration.scope;
// Other copies of the site may share this origin.
const PREFIX = `bridgecard ${scope} `;
const CACHE = PREFIX + RELEASE;
const KNOWN = new Set(FILES);

/** Whether a path has the hash of its content in it. @param {string} path */
const isHashed = (path) => /^(assets|python)\//.test(path);

/** @param {string} path */
async function obtain(path) {
  const kept = isHashed(path) && (await caches.match(scope + path));
  if (kept) return kept;
  const response = await fetch(scope + path, { cache: isHashed(path) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${path} is not there`);
  // Some hosts answer with a page for any file that they lack.
  const isPage = response.headers.get("Content-Type")?.includes("text/html");
  if (isPage && /\.(m?js|css|wasm|bin|whl)$/.test(path)) throw new Error(`${path} is not there`);
  if (path === "index.html" && !(await response.clone().text()).includes(RELEASE)) {
    throw new Error("index.html is of another release");
  }
  // Unpacked once, it starts sooner, and a browser can keep its compiled code beside it.
  if (path.endsWith("-wasm.bin")) {
    const wasm = await decompress(new Uint8Array(await response.arrayBuffer()));
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  }
  // A browser will not open a page from a response that was redirected, as some hosts do with *.html.
  return response.redirected ? new Response(response.body, response) : response;
}

/** The files that the cache lacks. A browser that is short of room may have emptied it. */
async function missing() {
  const held = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return FILES.filter((path) => !held.has(new URL(scope + path).href));
}

async function fill() {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled(
    (await missing()).map(async (path) => cache.put(scope + path, await obtain(path))),
  );
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

async function install() {
  await fill().catch(async (error) => {
    await caches.delete(CACHE);
    throw error;
  });
  await worker.skipWaiting();
}

/** Tells a page which release this is, and whether all of it is here. @param {MessageEvent} event */
async function answer({ data, source }) {
  if (data === "mend") await fill().catch(() => {});
  source?.postMessage({ release: RELEASE, whole: (await missing()).length === 0 });
}

/** Earlier releases are dropped when the only open page is one of this release. */
async function tidy() {
  /** @type {{frameType: string}[]} */
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.filter(({ frameType }) => frameType !== "nested").length > 1) return;
  // Caches are listed oldest first; one after ours is a release still on its way.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const path = url.replace(/\/$/, "/index.html").slice(scope.length);
  if (!KNOWN.has(path) && !isHashed(path)) return;
  const kept = caches.match(scope + path, {
    cacheName: isHashed(path) ? undefined : CACHE,
    ignoreVary: true,
  });
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
  // Only a page of this release asks for this release's frame.
  if (KNOWN.has(path) && path.startsWith("python/frame-")) event.waitUntil(tidy());
});

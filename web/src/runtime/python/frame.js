// The hidden frame: it starts PyScript, and passes messages between the page and PyScript's worker.

import { withoutStorage } from "./no-storage.js";

/** @typedef {import("./messages.js").FromFrame} FromFrame */

/** The last line of a Python traceback, without the name of the error. @param {any} error */
function reasonOf(error) {
  const lines = String(error?.message ?? error).trim();
  return lines.slice(lines.lastIndexOf("\n") + 1).replace(/^([\w.]*(Error|Exception): )+/, "");
}

/** @param {(message: FromFrame) => void} tell @returns {Promise<any>} */
async function startWorker(tell) {
  const script = /** @type {HTMLElement} */ (document.querySelector("[data-pyscript]"));
  const { hooks } = await import(new URL(script.dataset.pyscript ?? "", location.href).href);
  return new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    hooks.main.onWorker.add(
      (/** @type {unknown} */ _, /** @type {Worker & {ready: Promise<any>}} */ worker) => {
        worker.addEventListener("message", ({ data }) => data?.bridgecard && tell(data.bridgecard));
        worker.addEventListener("error", (event) => reject(event.message ?? "its worker was refused"));
        worker.ready.then(resolve, reject);
      },
    );
  });
}

const { port1: inside, port2: outside } = new MessageChannel();
/** @param {FromFrame} message */
const tell = (message) => inside.postMessage(message);
parent.postMessage("bridgecard:python", "*", [outside]);

withoutStorage();
startWorker(tell).then(
  (worker) => {
    inside.onmessage = async (/** @type {MessageEvent<import("./messages.js").Request>} */ { data }) => {
      const { id } = data;
      try {
        const [json, blobs] = await worker.sync.call(id, data.name, data.json, data.blobs, data.marker);
        tell({ type: "answer", id, json, blobs });
      } catch (error) {
        tell({ type: "unanswered", id, reason: reasonOf(error) });
      }
    };
    tell({ type: "ready" });
  },
  (error) => tell({ type: "failed", reason: reasonOf(error) }),
);

// The hidden frame: it starts PyScript, and passes messages between the page and PyScript's worker.

import unpackerPath from "../../../generated/unpacker.json";
import { withoutStorage } from "./no-storage.js";
import { isAppleMobile } from "./wasm-gc.js";

/** @typedef {import("./messages.js").FromFrame} FromFrame */

/** The last line of a Python traceback, without the name of the error. @param {any} error */
function reasonOf(error) {
  const lines = String(error?.message ?? error).trim();
  return lines.slice(lines.lastIndexOf("\n") + 1).replace(/^([\w.]*(Error|Exception): )+/, "");
}

/** What the interpreter says from inside PyScript's worker. @param {MessageEvent} event */
function hear({ data, ports }) {
  if (data?.bridgecard) tell(data.bridgecard);
  // For whoever inspects a device, and for the tests.
  if (data?.bridgecardUses) Object.assign(document.documentElement.dataset, data.bridgecardUses);
  if (data?.bridgecardAsks) {
    ports[0].postMessage({ appleMobile: isAppleMobile() });
    unpacker.postMessage(null, [ports[0]]);
  }
}

/** @returns {Promise<any>} */
async function startWorker() {
  const script = /** @type {HTMLElement} */ (document.querySelector("[data-pyscript]"));
  const { hooks } = await import(new URL(script.dataset.pyscript ?? "", location.href).href);
  return new Promise((resolve, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    hooks.main.onWorker.add(
      (/** @type {unknown} */ _, /** @type {Worker & {ready: Promise<any>}} */ worker) => {
        worker.addEventListener("message", hear);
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

const unpacker = new Worker(`../${unpackerPath}`, { type: "module" });
unpacker.onmessage = ({ data }) => tell(data);
unpacker.onerror = (event) =>
  tell({ type: "failed", reason: event.message || `${unpackerPath} did not load` });

withoutStorage();
startWorker().then(
  (worker) => {
    unpacker.terminate();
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

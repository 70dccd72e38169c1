// A short-lived worker that downloads and unpacks what Python starts on, while PyScript is still loading.

import { start, wasm } from "../../../generated/python.json";
import { Downloads, unpack } from "./downloads.js";
import { prepare } from "./zstd.js";

/** @param {import("./messages.js").FromFrame} message */
const tell = (message) => postMessage(message);

const downloads = new Downloads([wasm, ...start], (fraction) =>
  tell({ type: "progress", what: "python", fraction }),
);
/** The one message brings a port to Python's worker. @type {Promise<MessagePort>} */
const connecting = new Promise((resolve) => addEventListener("message", ({ ports }) => resolve(ports[0])));

/** Sends the WebAssembly, and then the bundles, which are unpacked while that is compiled. */
async function supply() {
  const [found, ...bundles] = await Promise.all([
    downloads.wasm(wasm),
    ...start.map((file) => downloads.bytes(file)),
  ]);
  const python = await connecting;
  // Bytes, since WebKit cannot send a module on a port. Nor can a response be sent: Python's worker gets its own.
  if (found instanceof Response) {
    python.postMessage(null);
    found.body?.cancel();
  } else python.postMessage(found, [found.buffer]);
  python.postMessage(await Promise.all(bundles.map(unpack)));
}

Promise.all([supply(), prepare()]).catch((error) => tell({ type: "failed", reason: error.message }));

// The double-dummy solver, as the page sees it.

import wasmPath from "../../generated/dds.wasm";
import workerUrl from "../../generated/solver-worker.js";
import { downloaded, explained, fetchFile, notDownloaded } from "../runtime/failure.js";

/** @typedef {(request: Py.RequestJson) => Promise<import("./dds.js").Answer>} Solve */

/** @type {Promise<Solve> | null} */
let loading = null;
let lastJob = 0;
const PART = "The robots' card play";
const STOPPED = "The robots' card play stopped. Try again.";

/**
 * Fetch and start the solver, once. After a failure, the next call tries again.
 * @param {(fraction: number) => void} [onProgress] how much of the download has come
 * @returns {Promise<Solve>}
 */
export function loadSolver(onProgress = () => {}) {
  loading ??= start(onProgress).catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

/**
 * Run a generator function of `bridgecard.page`, answering its solve requests, and give what it returns.
 * Several may run at once; they take turns at the solver.
 * @template {keyof Py.Solves} N
 * @template Given
 * @param {import("../runtime/python.js").Python} python
 * @param {N} name "area.function"
 * @param {Py.Only<Py.Args<N>, Given>} args
 * @param {AbortSignal} [signal] stops the work at the next request
 * @returns {Promise<Py.Result<N>>}
 */
export async function drive(python, name, args, signal = undefined) {
  const job = String(++lastJob);
  const begin = () => python.call("solver.start", { job, name, args });
  let step = await begin();
  try {
    while ("request" in step) {
      signal?.throwIfAborted();
      const solve = await loadSolver();
      const next = await python.call("solver.resume", { job, ...(await solve(step.request)) });
      step = "lost" in next ? await begin() : next;
    }
  } catch (error) {
    python.call("solver.abandon", { job }).catch(() => {});
    throw error;
  }
  return /** @type {Py.Result<N>} */ (step.result);
}

/** @param {(fraction: number) => void} onProgress @returns {Promise<Solve>} */
async function start(onProgress) {
  const program = await downloaded(PART, download(onProgress));
  const worker = new Worker(workerUrl, { type: "module" });
  /** The worker answers in order. @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} */
  const waiting = [];
  /** @param {unknown} message */
  const ask = (message) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(message);
    });
  /** After a fault its memory cannot be trusted, so the next request gets a new worker. @param {Error} error */
  const fail = (error) => {
    worker.terminate();
    loading = null;
    for (const { reject } of waiting.splice(0)) reject(error);
  };
  worker.onerror = () => fail(notDownloaded(PART, "the solver's worker did not load"));
  worker.onmessage = ({ data }) =>
    data.fault ? fail(explained(STOPPED, data.fault)) : waiting.shift()?.resolve(data.answer);
  await ask(program);
  onProgress(1);
  return ask;
}

/** @param {(fraction: number) => void} onProgress */
async function download(onProgress) {
  const response = await fetchFile(new URL(wasmPath, import.meta.url));
  const size = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      received += chunk.length;
      // A compressed file outgrows its stated length.
      if (size) onProgress(Math.min(received / size, 0.99));
      out.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

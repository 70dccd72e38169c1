// An entry point for py/bench/play_page.py. It is not part of the site.

import { python } from "../runtime/python.js";
import { drive, loadSolver } from "./index.js";

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const started = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - started) / 1000 };
}

/** @param {keyof Py.Solves} name @param {Py.Forwarded} args */
export const call = (name, args) => timed(() => drive(python, name, args));

/** @param {Py.RequestJson} request */
export async function solve(request) {
  const solver = await loadSolver();
  return timed(() => solver(request));
}

// The solver's own thread: a solve cannot be interrupted, so it must hold up neither the page nor Python.

import { startDds } from "./dds.js";

/** @type {Awaited<ReturnType<typeof startDds>>} */
let solve;

// The first message brings the program; each later one is a request.
self.onmessage = async ({ data }) => {
  try {
    if (solve) return self.postMessage({ answer: solve(data) });
    solve = await startDds(data);
    self.postMessage({});
  } catch (error) {
    self.postMessage({ fault: error instanceof Error ? error.message : String(error) });
  }
};

// Pyodide compiles two small wasm-gc modules, and has JavaScript for each where they do not compile. On iOS and
// iPadOS 18 they compile and then crash the page (pyodide issues 5428 and 5670), and our release has no guard.

/** The modules, by a function that each exports. */
const EXPORTS = /trampoline_call|JsvError_Check/;
const LARGEST_BYTES = 4096;

/**
 * Every browser on an iPhone or iPad is Apple's WebKit. An iPad says that it is a Mac, but no Mac has touch
 * points. Ask in a window: a worker is not told of those.
 */
export const isAppleMobile = () =>
  /iPad|iPhone|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

/** @template {AllowSharedBufferSource} T @param {T} bytes */
function refuse(bytes) {
  if (bytes.byteLength <= LARGEST_BYTES && EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not safe on this device");
  }
  return bytes;
}

/** Makes this worker look to Pyodide like one without wasm-gc. Call it before importing Pyodide. */
export function withoutWasmGc() {
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(refuse(bytes));
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => new Module(refuse(bytes)),
  });
}

/** What the running interpreter does use for each, read from its own state. @param {any} pyodide */
export function helpersOf({ _module: core }) {
  const offset = core.HEAP32[core.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  return {
    trampoline: core.HEAP32[(core.__PyRuntime + offset) / 4] === 0 ? "javascript" : "wasm-gc",
    errorMarker: typeof core._Jsv_GetError() === "symbol" ? "javascript" : "wasm-gc",
  };
}

// What PyScript imports in the worker as its interpreter: Pyodide, started on our bytecode, reporting its
// progress and its failures (left alone, it logs a failed download and waits for ever).

import { unzipSync } from "fflate";
import runtime from "../../../generated/python.json";
import { address, Downloads } from "./downloads.js";
import { withoutStorage } from "./no-storage.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {import("./downloads.js").Download} Download */
/** @typedef {{packed: Download[], modules: string[], needs: string[], wheels: Download[]}} Bundle */

const LIBRARY = `/lib/python${runtime.lock.info.python.split(".", 2).join(".")}`;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);
/** @type {Record<string, Bundle>} */
const BUNDLES = runtime.bundles;

/** @param {import("./messages.js").FromFrame} message */
const tell = (message) => postMessage({ bridgecard: message });
/** @param {string} what @returns {(fraction: number) => void} */
const progressOf = (what) => (fraction) => tell({ type: "progress", what, fraction });

/** @param {Blob} bundle */
async function unpack(bundle) {
  const zip = await new Response(bundle.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return unzipSync(new Uint8Array(zip));
}

/** @param {Pyodide["FS"]} fs @param {Record<string, Uint8Array>} files */
function write(fs, files) {
  const folders = new Set(Object.keys(files).map((path) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of folders) fs.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [path, data] of Object.entries(files)) fs.writeFile(`${LIBRARY}/${path}`, data);
}

/** What worker.py imports as `bridgecard_host`. @param {Pyodide} pyodide */
function host(pyodide) {
  const present = new Set();
  return {
    modules: JSON.stringify(
      Object.fromEntries(Object.entries(BUNDLES).map(([name, b]) => [name, b.modules])),
    ),
    /** Put a bundle's files in place, and give the wheels that micropip must install. @param {string} name */
    async fetchBundle(name) {
      const wanted = [...BUNDLES[name].needs, name].filter((each) => !present.has(each));
      const packed = wanted.flatMap((each) => BUNDLES[each].packed);
      const wheels = wanted.flatMap((each) => BUNDLES[each].wheels);
      const downloads = new Downloads([...packed, ...wheels], progressOf(name));
      try {
        const [trees, blobs] = await Promise.all([
          Promise.all(packed.map((file) => downloads.blob(file).then(unpack))),
          Promise.all(wheels.map((file) => downloads.blob(file))),
        ]);
        for (const files of trees) write(pyodide.FS, files);
        const paths = wheels.map((file) => `/tmp/${file.path.split("/").pop()}`);
        for (const [i, blob] of blobs.entries()) {
          pyodide.FS.writeFile(paths[i], new Uint8Array(await blob.arrayBuffer()));
        }
        return paths.map((path) => `emfs:${path}`);
      } finally {
        downloads.stop();
      }
    },
    /** @param {string} name */
    installed(name) {
      for (const each of [...BUNDLES[name].needs, name]) present.add(each);
    },
    idle: () => tell({ type: "loaded" }),
    /** @param {number} id */
    running: (id) => tell({ type: "running", id }),
  };
}

/** @param {import("pyodide").PyodideConfig} options @param {(error: unknown) => void} fail */
async function start(options, fail) {
  const indexURL = address(runtime.pyodide);
  const downloads = new Downloads([runtime.wasm, ...runtime.start], progressOf("python"));
  const wasm = downloads.open(runtime.wasm).then(({ response, complete }) => {
    complete.catch(fail);
    // Compiling while it downloads needs this exact type, which not every host gives.
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  });
  const trees = Promise.all(runtime.start.map((file) => downloads.blob(file).then(unpack)));
  const code = Promise.all([import(`${indexURL}pyodide.mjs`), import(`${indexURL}pyodide.asm.mjs`)]);
  wasm.catch(fail);
  trees.catch(fail);
  const [loader, glue] = await code;

  // Pyodide has no option for a module or a library that is already on its way, so it gets them as its downloads.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
  /** @type {Pyodide} */
  const pyodide = await loader.loadPyodide({
    ...options,
    indexURL,
    env: { PYTHONPATH: LIBRARY },
    packageBaseUrl: indexURL,
    lockFileContents: runtime.lock,
    createPyodideModule: glue.default,
    /** @param {Pyodide["FS"]} fs */
    fsInit: async (fs) => {
      for (const tree of await trees) write(fs, tree);
    },
  });
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;

  // PyScript writes its sources to the working folder. Without that on the path, our compiled copy is used.
  // Start-up makes little garbage, so collecting waits for the first answer (see worker.py).
  pyodide.runPython("import gc, sys; sys.path.remove(''); gc.disable()");
  pyodide.registerJsModule("bridgecard_host", host(pyodide));
  /** @type {any} */ (pyodide)._api.on_fatal = () => tell({ type: "died" });
  return pyodide;
}

withoutStorage();

export const version = runtime.version;

/** @param {import("pyodide").PyodideConfig} options */
export function loadPyodide(options) {
  return new Promise((resolve, reject) => {
    // PyScript passes on only what is an Error, which the interpreter's exit is not.
    const fail = (/** @type {any} */ error) => reject(new Error(error?.message ?? error));
    start(options, fail).then(resolve, fail);
  });
}

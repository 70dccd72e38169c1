// What PyScript imports in the worker as its interpreter: Pyodide, started on our bytecode, reporting its
// progress and its failures (left alone, it logs a failed download and waits for ever).

import runtime from "../../../generated/python.json";
import { address, Downloads, unpack } from "./downloads.js";
import { withoutStorage } from "./no-storage.js";
import { helpersOf, withoutWasmGc } from "./wasm-gc.js";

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

/** @param {Pyodide["FS"]} fs @param {import("./downloads.js").Tree} files */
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
        const [trees, contents] = await Promise.all([
          Promise.all(packed.map((file) => downloads.bytes(file).then(unpack))),
          Promise.all(wheels.map((file) => downloads.bytes(file))),
        ]).catch((error) => {
          throw Object.assign(error, { bundle: name });
        });
        for (const files of trees) write(pyodide.FS, files);
        const paths = wheels.map((file) => `/tmp/${file.path.split("/").pop()}`);
        for (const [i, bytes] of contents.entries()) pyodide.FS.writeFile(paths[i], bytes);
        return paths.map((path) => `emfs:${path}`);
      } finally {
        downloads.stop();
      }
    },
    /** @param {string} name */
    installed(name) {
      for (const each of [...BUNDLES[name].needs, name]) present.add(each);
    },
    /** A call cannot be made, for want of a bundle. @param {number} id @param {string} what @param {string} reason */
    missed: (id, what, reason) => tell({ type: "missed", id, what, reason }),
    idle: () => tell({ type: "loaded" }),
    /** @param {number} id */
    running: (id) => tell({ type: "running", id }),
  };
}

/** The frame answers with what only a window knows, and then the unpacker, twice. */
function askFrame() {
  const { port1, port2 } = new MessageChannel();
  postMessage({ bridgecardAsks: true }, { transfer: [port2] });
  /** @type {((answer: any) => void)[]} */
  const waiting = [];
  port1.onmessage = ({ data }) => waiting.shift()?.(data);
  const next = () => new Promise((resolve) => waiting.push(resolve));
  return {
    device: /** @type {Promise<{appleMobile: boolean}>} */ (next()),
    bytes: /** @type {Promise<Uint8Array<ArrayBuffer> | null>} */ (next()),
    trees: /** @type {Promise<import("./downloads.js").Tree[]>} */ (next()),
  };
}

/** All has come, so the fault is not the connection's. @param {any} error */
const cannotRun = (error) => tell({ type: "died", reason: String(error?.message ?? error) });

/** @param {import("pyodide").PyodideConfig} options */
async function start(options) {
  const indexURL = address(runtime.pyodide);
  const { device, bytes, trees } = askFrame();
  const wasm = bytes.then(async (given) => {
    const source = given ?? (await new Downloads([runtime.wasm], () => {}).wasm(runtime.wasm));
    // A browser keeps compiled code for the next visit only if it compiles a response.
    return source instanceof Response ? WebAssembly.compileStreaming(source) : WebAssembly.compile(source);
  });
  wasm.catch(cannotRun);
  const [loader, glue] = await Promise.all([
    device.then(({ appleMobile }) => {
      if (appleMobile) withoutWasmGc();
      return import(`${indexURL}pyodide.mjs`);
    }),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);

  // Pyodide has no option for a module or a library that is already on its way, so it gets them as its downloads.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(cannotRun);
    return { module, instance: await instance };
  };
  /** @type {Pyodide} */
  const pyodide = await loader
    .loadPyodide({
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
    })
    .catch((/** @type {unknown} */ error) => {
      cannotRun(error);
      throw error;
    });
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;

  // We have PyScript's package compiled, so the lines in which it writes out its sources need not be parsed.
  for (const method of /** @type {const} */ (["runPython", "runPythonAsync"])) {
    const run = pyodide[method];
    pyodide[method] = (code, options) => run(code.replace(/^_path\.write_text\(.*$/gm, ""), options);
  }
  // They would lie in the working folder, which no import should look in.
  // Start-up makes little garbage, so collecting waits for the first answer (see worker.py).
  pyodide.runPython("import gc, sys; sys.path.remove(''); gc.disable()");
  pyodide.registerJsModule("bridgecard_host", host(pyodide));
  /** @type {any} */ (pyodide)._api.on_fatal = cannotRun;
  postMessage({ bridgecardUses: helpersOf(pyodide) });
  return pyodide;
}

withoutStorage();

export const version = runtime.version;

/** @param {import("pyodide").PyodideConfig} options */
export const loadPyodide = (options) =>
  start(options).catch((error) => {
    // PyScript passes on only what is an Error, which the interpreter's exit is not.
    throw new Error(error?.message ?? error);
  });

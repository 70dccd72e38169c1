// Compiles Python for the page's own interpreter: node compile.mjs PYODIDE_FOLDER JOBS.json [STDLIB.zip]
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, jobs, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
// Tracebacks keep their lines but lose their columns, which are a tenth of the download.
const pyodide = await loadPyodide({ stdLibURL, args: ["-X", "no_debug_ranges"] });
const compile = pyodide.runPython(`
import marshal
from _frozen_importlib_external import MAGIC_NUMBER
from pyodide.ffi import to_js

def to_pyc(source, name, optimize):
    code = compile(source.to_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
    # Flag 1: never checked against a source file.
    return to_js(MAGIC_NUMBER + b"\\1" + bytes(11) + marshal.dumps(code))

to_pyc`);

for (const { source, name, optimize, target } of JSON.parse(readFileSync(jobs, "utf8"))) {
  try {
    writeFileSync(`${target}.${process.pid}`, compile(new Uint8Array(readFileSync(source)), name, optimize));
    renameSync(`${target}.${process.pid}`, target);
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

// Runs a Python submission in Pyodide, with the command's own harness.

import { loadPyodide } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

import { excuseBrowserErrors, serve, stopFor } from "./port.js";
import { blameEndlessRecursion, limitStack } from "./stack.js";

/**
 * @typedef {object} Python
 * @property {Uint8Array<ArrayBuffer>} module
 * @property {Uint8Array<ArrayBuffer>} library It holds the harness too.
 * @property {Uint8Array} [snapshot] Its memory, just after the harness was imported.
 */

// Half of the command's limit, since a pointer has half the size here.
const mostMebibytes = 512;
const browserErrors =
  /can't start new thread|emscripten|Not implemented|stack (switching|overflow)|event loop/i;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} */
let harness;
let hasRunOutOfMemory = false;

const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  hasRunOutOfMemory = this.buffer.byteLength + pages * 2 ** 16 > mostMebibytes * 2 ** 20;
  if (hasRunOutOfMemory) throw new RangeError("no more memory");
  return grow.call(this, pages);
};

/** @param {Python} python */
async function start(python) {
  // Pyodide asks for its module and its library, and there is no network to bring them.
  WebAssembly.instantiateStreaming = (_response, imports) =>
    WebAssembly.instantiate(python.module, imports);
  Object(globalThis).fetch = async () => ({ ok: true, arrayBuffer: () => python.library.buffer });
  pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    jsglobals: {},
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
    ...{ _makeSnapshot: !python.snapshot, _loadSnapshot: python.snapshot },
  });
}

/**
 * @param {string} path
 * @param {Uint8Array} contents
 */
function write(path, contents) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, contents);
}

serve({
  start,

  snapshot() {
    pyodide.runPython("import harness_page");
    return Object(pyodide).makeMemorySnapshot();
  },

  /** @param {import("../checker.js").Submission} submission */
  list({ sources, others }) {
    for (const { path, bytes } of [...sources, ...others]) write(`/work/${path}`, bytes);
    const paths = JSON.stringify(sources.map(({ path }) => path));
    harness = pyodide.pyimport("harness_page").open_submission("/work", paths);
    limitStack(Object(pyodide)._module);
    return harness.listing();
  },

  /** @param {string} line */
  answer(line) {
    hasRunOutOfMemory = false;
    const reply = harness.answer(line);
    if (hasRunOutOfMemory && JSON.parse(reply).error) {
      stopFor(`took more than ${mostMebibytes} MiB of memory`);
    }
    return excuseBrowserErrors(blameEndlessRecursion(reply, line), browserErrors);
  },

  /** @param {string} line */
  trace(line) {
    return pyodide.pyimport("harness_page").trace(harness, line);
  },
});

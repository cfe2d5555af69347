// Runs a student's script or module so that its variables can be read, exported or not.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const vm = require("node:vm");
const { isModule, variablesOf } = require("./listing.cjs");
const { terminal } = require("./terminal.cjs");

/** @type {Map<string, (name: string) => unknown>} For each file, a reader of its variables. */
const readers = new Map();

/** @type {Map<string, vm.Module>} */
const modules = new Map();

Object.assign(globalThis, { hotpotatoReaders: readers });

/**
 * The reader is added to line 1, so that the lines keep their numbers.
 * @param {string} file
 */
function sourceWithReader(file) {
  const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF?#!/, "//");
  return `hotpotatoReaders.set(${JSON.stringify(file)}, (name$) => eval(name$));${source}`;
}

/**
 * Node gives the line of a module's syntax error only when it reports the error itself.
 * @param {string} file
 */
function placeOfSyntaxError(file) {
  const options = { input: fs.readFileSync(file) };
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], options);
  return String(stderr).replace("[stdin]", file);
}

/** @param {string} file */
function sourceModule(file) {
  try {
    return new vm.SourceTextModule(sourceWithReader(file), {
      identifier: file,
      initializeImportMeta: (meta) => Object.assign(meta, { url: `file://${file}` }),
    });
  } catch (error) {
    throw Object.assign(/** @type {Error} */ (error), { stack: placeOfSyntaxError(file) });
  }
}

/** @param {string} file A script, or one of Node's own modules. */
function scriptAsModule(file) {
  const script = require(file);
  const exported = { default: script, ...script };
  return new vm.SyntheticModule(Object.keys(exported), function () {
    for (const [name, value] of Object.entries(exported)) this.setExport(name, value);
  });
}

/** @param {string} file */
function moduleOf(file) {
  const isSource = path.isAbsolute(file) && isModule(fs.readFileSync(file, "utf8"));
  const found = modules.get(file) ?? (isSource ? sourceModule(file) : scriptAsModule(file));
  modules.set(file, found);
  return found;
}

/**
 * @param {string} file
 * @param {number} [timeout]
 */
async function runModule(file, timeout) {
  const loaded = moduleOf(file);
  if (loaded.status === "unlinked") {
    await loaded.link((name, from) =>
      moduleOf(
        terminal.module(name, fs) ? name : Module.createRequire(from.identifier).resolve(name),
      ),
    );
  }
  // A module that awaits an answer to a prompt never finishes.
  await Promise.race([loaded.evaluate({ timeout }), new Promise(setImmediate)]);
}

/**
 * @param {string} file
 * @param {number} [timeout]
 */
function runScript(file, timeout) {
  const script = { exports: {} };
  const names = ["module", "exports", "require", "__filename", "__dirname"];
  const ownRequire = Object.assign(Module.createRequire(file), { main: script });
  const values = [script, script.exports, ownRequire, file, path.dirname(file)];
  const body = vm.compileFunction(sourceWithReader(file), names, { filename: file });
  vm.runInNewContext("run()", { run: () => body(...values) }, { timeout });
}

/**
 * Runs a file anew, and gives what it defines, by name, and the error that stopped it, if one did.
 * @param {string} file
 * @param {number} [timeout] In milliseconds.
 * @returns {Promise<{source: string, values: Map<string, any>, error: unknown}>}
 */
async function load(file, timeout) {
  const source = fs.readFileSync(file, "utf8");
  modules.clear();
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  let error;
  try {
    await (isModule(source) ? runModule(file, timeout) : runScript(file, timeout));
  } catch (thrown) {
    error = thrown;
  }
  const values = variablesOf(source, readers.get(file));
  const loaded = modules.get(file);
  if (loaded?.status === "evaluated") values.set("default", Object(loaded.namespace).default);
  return { source, values, error };
}

module.exports = { load };

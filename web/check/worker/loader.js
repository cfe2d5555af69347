// A worker's version of the harness's load.cjs: it runs a student's script or module from memory,
// so that its variables can be read.

import { parse } from "acorn";
import { simple as walk } from "acorn-walk";

import { isModule, variablesOf } from "../../../src/check/languages/harness/listing.cjs";
import { edited, moduleEdits } from "./edits.js";
import { meterEdits } from "./meter.js";
import { builtIn, nextTurn } from "./node.js";

/**
 * @typedef {object} Run
 * @property {any} exports
 * @property {(name: string) => unknown} [read] Gives the variable with this name.
 * @property {Promise<void>} [done] Only a module has it.
 */

const parameters = "module, exports, require, __filename, __dirname";

/**
 * What a trace calls the file.
 * @param {string} file
 */
export const addressOf = (file) => `/work/${encodeURI(file).replaceAll("'", "%27")}`;

/**
 * @param {string} source
 * @param {string} file
 */
function parsed(source, file) {
  try {
    const sourceType = isModule(source) ? "module" : "script";
    return parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
  } catch (error) {
    const { message, loc } = Object(error);
    const fault = new SyntaxError(engineMessage(source) ?? message.replace(/ \(\d+:\d+\)$/, ""));
    throw Object.assign(fault, { stack: `${addressOf(file)}:${loc?.line}` });
  }
}

/**
 * The browser words a syntax error as Node does, but does not give its line.
 * @param {string} source
 */
function engineMessage(source) {
  try {
    if (!isModule(source)) new Function(source);
  } catch (error) {
    return Object(error).message;
  }
}

/**
 * @param {string} text
 * @param {string} file
 * @returns {{source: string, body: Function}}
 */
function compile(text, file) {
  const original = text.replace(/^#!/, "//");
  const program = parsed(original, file);
  const { edits, heading } = moduleEdits(program);
  walk(program, {
    MetaProperty({ start, end, meta }) {
      if (meta.name === "import") edits.push({ start, end, text: "meta$" });
    },
  });
  const source = edited(original, [...meterEdits(program), ...edits]);
  const opening = isModule(original)
    ? `async function (run$, import$, export$, exports$, meta$) {"use strict";`
    : `function (run$, ${parameters}) { return (() => {`;
  const closing = isModule(original) ? "}" : "})(); }";
  const reader = "run$.read = (name$) => eval(name$);";
  const code = `(${opening}${reader}${heading}${source}\n${closing})`;
  return { source, body: (0, eval)(`${code}\n//# sourceURL=${addressOf(file)}`) };
}

export class Loader {
  /** @param {Map<string, string>} texts By path. */
  constructor(texts) {
    this.texts = texts;
    /** @type {Map<string, ReturnType<typeof compile>>} */
    this.compiled = new Map();
    /** @type {Map<string, Run>} */
    this.runs = new Map();
  }

  /** @param {string} file */
  textOf = (file) => this.texts.get(file) ?? "";

  /**
   * @param {string} name
   * @param {string} from
   */
  resolve(name, from) {
    const path = decodeURIComponent(new URL(name, `file:///${encodeURI(from)}`).pathname.slice(1));
    const endings = name.startsWith(".") ? ["", ".js", ".json", "/index.js"] : [];
    const found = endings.map((ending) => path + ending).find((file) => this.texts.has(file));
    if (found) return found;
    throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
  }

  /**
   * @param {string} name
   * @param {string} from
   */
  require(name, from) {
    const ours = builtIn(name, this.texts);
    if (ours) return ours;
    const file = this.resolve(name, from);
    return file.endsWith(".json") ? JSON.parse(this.textOf(file)) : this.run(file).exports;
  }

  /**
   * @param {string} name
   * @param {string} from
   * @param {string} [member]
   */
  async import(name, from, member) {
    const file = builtIn(name, this.texts) ? "" : this.resolve(name, from);
    const isNew = !this.runs.has(file);
    const exported = this.require(name, from);
    // Two modules may import each other, and must not wait for each other.
    if (isNew) await this.runs.get(file)?.done;
    const members = isModule(this.textOf(file)) ? exported : { default: exported, ...exported };
    if (member === undefined) return members;
    if (member in members) return members[member];
    throw new SyntaxError(
      `The requested module '${name}' does not provide an export named '${member}'`,
    );
  }

  /**
   * Runs a file, unless it has been run.
   * @param {string} file
   */
  run(file) {
    const earlier = this.runs.get(file);
    if (earlier) return earlier;
    const code = this.compiled.get(file) ?? compile(this.textOf(file), file);
    this.compiled.set(file, code);
    /** @type {Run} */
    const run = { exports: {} };
    this.runs.set(file, run);
    if (isModule(this.textOf(file))) {
      /** @type {(name: string, member?: string) => unknown} */
      const importFrom = (name, member) => this.import(name, file, member);
      /** @type {(name: string, get: () => unknown) => unknown} */
      const addExport = (name, get) =>
        Object.defineProperty(run.exports, name, { get, enumerable: true });
      run.done = code.body(run, importFrom, addExport, run.exports, { url: `file:///${file}` });
    } else {
      const [main] = this.runs.values();
      const require = (/** @type {string} */ name) => this.require(name, file);
      code.body.call(
        run.exports,
        run,
        run,
        run.exports,
        Object.assign(require, { main }),
        file,
        ".",
      );
    }
    return run;
  }

  /**
   * Runs a file anew, and gives what it defines, and the error that stopped it, if one did.
   * @param {string} file
   */
  load = async (file) => {
    this.runs.clear();
    let error;
    try {
      // A module that awaits an answer to a prompt never finishes.
      await Promise.race([this.run(file).done, new Promise(nextTurn)]);
    } catch (thrown) {
      error = thrown;
    }
    const run = this.runs.get(file);
    const values = variablesOf(this.textOf(file), run?.read);
    if (run?.done && !error) values.set("default", run.exports.default);
    return { source: this.compiled.get(file)?.source ?? "", values, error };
  };
}

// The little of Node that homework uses.

import { format, inspect } from "node-inspect-extracted";

import { chance } from "../../../src/check/languages/harness/chance.cjs";
import { terminal } from "../../../src/check/languages/harness/terminal.cjs";

/** @type {(() => void)[]} */
const waiting = [];
const turns = new MessageChannel();
turns.port1.onmessage = () => waiting.shift()?.();

/**
 * As Node's `setImmediate`. A browser's `setTimeout` would wait 4 ms.
 * @param {(value?: unknown) => void} action
 */
export function nextTurn(action) {
  waiting.push(action);
  turns.port2.postMessage(null);
}

/**
 * What `require(name)` gives, if it is not the student's own.
 * @param {string} name
 * @param {Map<string, string>} texts The submission's files.
 */
export function builtIn(name, texts) {
  /** @param {string} file */
  function readFileSync(file) {
    const text = texts.get(file.replace(/^\.\//, ""));
    if (text !== undefined) return text;
    const message = `ENOENT: no such file or directory, open '${file}'`;
    throw Object.assign(new Error(message), { code: "ENOENT" });
  }
  /** @type {Record<string, unknown>} */
  const others = {
    process: Object(globalThis).process,
    util: { format, inspect },
    crypto: { randomInt: chance.randomInt },
  };
  return terminal.module(name, { readFileSync }) ?? others[name.replace(/^node:/, "")];
}

export function installNode() {
  const process = { env: {}, on: () => {}, stderr: { write: () => true } };
  Object.assign(globalThis, { process, global: globalThis, setImmediate: nextTurn });
  // What the harness does not capture must not fill the browser's own console.
  for (const name of Object.keys(console)) Object(console)[name] = () => {};
  Object(inspect).defaultOptions.maxArrayLength = null; // An order of 300 must be printed whole.
  terminal.install(process, format);
}

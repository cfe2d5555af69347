// Runs a JavaScript submission, with the command's own harness.

import { Harness } from "../../../src/check/languages/harness/calls.cjs";
import { addressOf, Loader } from "./loader.js";
import { allow, installMeter } from "./meter.js";
import { installNode, nextTurn } from "./node.js";
import { excuseBrowserErrors, serve, stepsOf, stopFor } from "./port.js";

const browserErrors = /\b(process|util|fs)\.[\w.]+ is not a function|dynamically imported/;

/** @type {Harness} */
let harness;
/** @type {string[]} */
let paths = [];

/**
 * Gives the files their own names.
 * @param {string} reply
 */
function withOwnPaths(reply) {
  let line = reply;
  for (const path of paths) line = line.replaceAll(addressOf(path), () => `/work/${path}`);
  return line;
}

serve({
  /** @param {import("../checker.js").Submission} submission */
  async list({ sources, others }) {
    const decoder = new TextDecoder();
    const files = [...sources, ...others];
    const loader = new Loader(
      new Map(files.map((file) => [file.path, decoder.decode(file.bytes)])),
    );
    paths = sources.map(({ path }) => path);
    harness = new Harness(paths, loader.load, nextTurn);
    addEventListener("error", (event) => {
      event.preventDefault();
      harness.noteLateError(event.error);
    });
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      harness.noteLateError(event.reason);
    });
    installNode();
    installMeter();
    allow(0, () => {});
    return withOwnPaths(await harness.listing("Node's stand-in in this browser"));
  },

  /** @param {string} line */
  async answer(line) {
    // A demonstration at the top of a file is only cut off. A game that runs away ends the worker.
    if (line.startsWith("load")) allow(0, () => {});
    else allow(stepsOf(line), stopFor);
    return excuseBrowserErrors(withOwnPaths(await harness.answer(line)), browserErrors);
  },
});

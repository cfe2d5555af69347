// The command's checker, as WebAssembly. src/browser/check/ is the other side.

import { startModule } from "../common/module.js";
import { unpack } from "./packed.js";

/**
 * @typedef {{path: string, bytes: Uint8Array<ArrayBuffer>}} File
 * @typedef {{language: string, sources: File[], others: File[], report?: Report}} Submission
 * @typedef {{condition: string, settings: Record<string, string>}} Offer
 * @typedef {{file: string, line: number, missing?: boolean}} Line
 * @typedef {{load: string, line: string, isAfresh: boolean, hasEdits: boolean, seconds: number}} Call
 * @typedef {{call: Call, players: string[], rounds: {out: string, left: string[]}[]}} Replay
 *
 * @typedef {object} Report
 * @property {string} path
 * @property {"pass" | "fail" | "unchecked"} verdict
 * @property {number} passed
 * @property {number} cases
 * @property {string[]} mistakes
 * @property {string} tried
 * @property {string} example
 * @property {string[]} findings
 * @property {string[]} advice
 * @property {string} command
 * @property {Offer[]} offers
 * @property {string[]} dialog
 * @property {Line[]} lines
 * @property {Line} [errorLine]
 * @property {Replay} [replay]
 *
 * @typedef {(request: object, attached?: (Uint8Array | string)[]) => any} Checker
 *   Its answer has the `files` that came with it.
 */

const encoder = new TextEncoder();

/** @type {Promise<WebAssembly.Module> | undefined} */
let module;

/**
 * A checker for one solution or one class. It throws if the exercise's options are wrong.
 * @param {URLSearchParams} exercise
 * @returns {Promise<Checker>}
 */
export async function newChecker(exercise) {
  module ??= unpack("checker").then((bytes) => WebAssembly.compile(bytes));
  /** @type {File[]} */
  const files = [];
  const ask = await startModule(await module, (bytesAt) => ({
    page_file: (pathAt, pathSize, at, size) => {
      const path = new TextDecoder().decode(bytesAt(pathAt, pathSize));
      files.push({ path, bytes: bytesAt(at, size).slice() });
    },
  }));
  /** @type {Checker} */
  const checker = (request, attached = []) => {
    const parts = [...attached, JSON.stringify(request)];
    const answer = ask(
      parts.map((part) => (typeof part === "string" ? encoder.encode(part) : part)),
    );
    return { ...answer, files: files.splice(0) };
  };
  checker({ action: "exercise", query: `${exercise}` });
  return checker;
}

/**
 * The options, with a named exercise spelled out. It throws if they are wrong.
 * @param {URLSearchParams} exercise
 */
export async function spelledOut(exercise) {
  const checker = await newChecker(new URLSearchParams());
  return new URLSearchParams(checker({ action: "exercise", query: `${exercise}` }).options);
}

/**
 * @param {{language: string, sources: number, files: File[], report?: Report}} answer
 * @returns {Submission}
 */
export function submissionIn({ language, sources, files, report }) {
  return { language, sources: files.slice(0, sources), others: files.slice(sources), report };
}

// Runs the game's C++ as WebAssembly. src/browser/ is the other side.

import { Refusal } from "./messages.js";
import { categoryOf, extendsCharacter, mapText } from "./unicode.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} reserve
 * @property {(spareSeed?: bigint) => void} answer
 */

/**
 * @typedef {(at: number, size: number) => Uint8Array<ArrayBuffer>} BytesAt
 * @typedef {Record<string, (...numbers: number[]) => unknown>} Imports
 */

const encoder = new TextEncoder();
const newDecoder = () => new TextDecoder("utf-8", { ignoreBOM: true });

/** The C library can reach for files, which the game never does. 52 is “no such function”. */
const noSystem = new Proxy({}, { get: () => () => 52 });

/**
 * An instance of a module. It must be dropped once it has thrown.
 * @param {WebAssembly.Module} module
 * @param {(bytesAt: BytesAt) => Imports} [moreImports]
 */
export async function startModule(module, moreImports) {
  const answerDecoder = newDecoder();
  let answer = "";
  /** @type {BytesAt} */
  const bytesAt = (at, size) => new Uint8Array(exported.memory.buffer, at >>> 0, size);
  /** @type {Imports} */
  const env = {
    page_write: (at, size) => (answer += answerDecoder.decode(bytesAt(at, size), { stream: true })),
    page_fail: (at, size) => {
      throw new Refusal(JSON.parse(newDecoder().decode(bytesAt(at, size))));
    },
    page_category: categoryOf,
    page_extends: extendsCharacter,
    page_map: (at, size, options, resultAt, room) => {
      const result = encoder.encode(mapText(newDecoder().decode(bytesAt(at, size)), options));
      if (result.length <= room) bytesAt(resultAt, room).set(result);
      return result.length;
    },
    ...moreImports?.(bytesAt),
  };
  const instance = await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1: noSystem });
  const exported = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  exported._initialize();

  /**
   * @param {Uint8Array[]} parts
   * @param {bigint} [spareSeed]
   */
  return (parts, spareSeed) => {
    answer = "";
    for (const part of parts) bytesAt(exported.reserve(part.length), part.length).set(part);
    exported.answer(spareSeed);
    return JSON.parse(answer);
  };
}

/**
 * Gives the JSON that answers a question, or throws its error. Each question has an instance of its
 * own.
 * @param {WebAssembly.Module} module
 * @param {string} question
 * @param {URLSearchParams} parameters
 * @param {string} [roster]
 */
export async function askModule(module, question, parameters, roster = "") {
  const ask = await startModule(module);
  const request = encoder.encode(JSON.stringify({ question, parameters: [...parameters], roster }));
  return ask([request], crypto.getRandomValues(new BigUint64Array(1))[0]);
}

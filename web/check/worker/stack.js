// Python's recursion through C, as in `len(self)` within `__len__`, fills the browser's stack long
// before Python's own, and that would end the worker.

import { stepsOf } from "./port.js";

// Chrome's stack is full when Python has used about 260 KiB of its own.
const mostBytes = 200 * 2 ** 10;

/** A game with a smaller allowance has fewer than 50 passes, so it needs no such depth. */
const stepsOfSmallGame = 2000;

const overflow = /RecursionError: Stack overflow[^"]*/;
let isEndless = false;

/**
 * Makes Python raise RecursionError in time.
 * @param {any} module Pyodide's own.
 */
export function limitStack(module) {
  const lowest = module.stackSave() - mostBytes;
  module._PyUnstable_ThreadState_SetStackProtection(module._PyThreadState_Get(), lowest, mostBytes);
}

/**
 * Words an overflow as the command does, if the recursion is known to have no end.
 * @param {string} reply
 * @param {string} call
 */
export function blameEndlessRecursion(reply, call) {
  if (!overflow.test(reply)) return reply;
  const steps = stepsOf(call);
  isEndless ||= steps > 0 && steps < stepsOfSmallGame;
  const usualWords = "RecursionError: maximum recursion depth exceeded";
  return isEndless ? reply.replace(overflow, usualWords) : reply;
}

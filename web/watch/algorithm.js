// The algorithm's few lines, with those lit that this step ran. They are shown, never run.

import { counted } from "../counted.js";
import { byId, element } from "../dom.js";

/** @import { Replay } from "./replay.js" */

/**
 * Each line, after the kind of step that runs it.
 * @param {boolean} links
 * @param {number} survivors
 * @param {string} times
 */
function listing(links, survivors, times) {
  if (links) {
    return [
      ["start", "prev, node = link(names)"],
      ["", survivors === 1 ? "while node.next != node:" : `while size(node) > ${survivors}:`],
      ["", `  repeat ${times}:`],
      ["pass", "    prev = node"],
      ["pass", "    node = node.next"],
      ["out", "  prev.next = node.next"],
      ["out", "  node = node.next"],
      ["end", survivors === 1 ? "return node" : "return all(node)"],
    ];
  }
  return [
    ["start", "queue = Queue(names)"],
    ["", `while queue.size() > ${survivors}:`],
    ["", `  repeat ${times}:`],
    ["pass", "    p = queue.dequeue()"],
    ["pass", "    queue.enqueue(p)"],
    ["out", "  queue.dequeue()"],
    ["end", survivors === 1 ? "return queue.dequeue()" : "return queue"],
  ];
}

/**
 * @param {Replay} replay
 * @param {{links: boolean, countsHolder: boolean}} view
 */
export function drawAlgorithm(replay, { links, countsHolder }) {
  const passes = replay.latestPasses;
  const times = countsHolder ? `${passes + 1} - 1 times` : counted(passes, "time");
  const lines = listing(links, replay.survivors, times).map(([kind, text]) =>
    element(kind === replay.kind ? "mark" : "span", "", `${text}\n`),
  );
  byId("code", HTMLElement).replaceChildren(...lines);
}

// Steps through a recorded game of the student's Python, beside the right game.

import { byId, element } from "../dom.js";
import { drawerOf } from "./heap.js";

/**
 * @import { Picture, Recording } from "./heap.js"
 * @typedef {Picture & {file: string, line: number, printed: string}} Step
 * @typedef {{value?: unknown, printed?: string, limit?: string, error?: {message: string}}} Reply
 * @typedef {{steps: Step[], end: Picture, isCutShort: boolean, reply: Reply}} Run
 * @typedef {Omit<Recording, "pictures"> & Run} Trace
 */

/** In a dialog, the harness prints this wherever a line is read. */
const readMark = "\x1e";

const slider = byId("step", HTMLInputElement);
const back = byId("step-back", HTMLButtonElement);
const forward = byId("step-forward", HTMLButtonElement);

/** @param {Trace} trace */
function ending({ steps, isCutShort, reply }) {
  if (isCutShort) return `It was still going after ${steps.length} steps.`;
  if (reply.limit) return "It did not end.";
  if (reply.error) return `It stopped with ${reply.error.message}.`;
  return (reply.value ?? null) === null
    ? "It ended."
    : `It returned ${JSON.stringify(reply.value)}.`;
}

/** @param {import("./checker.js").Replay} replay */
function showRounds({ players, rounds }) {
  const cells = [
    ["Start", "", players.join(", ")],
    ...rounds.map(({ out, left }, index) => [`${index + 1}`, out, left.join(", ")]),
  ];
  const rows = cells.map((row) => element("tr", "", ...row.map((cell) => element("td", "", cell))));
  byId("rounds", HTMLElement).replaceChildren(...rows);
  // The timed game's rounds depend on its own fuses.
  byId("rounds", HTMLElement)
    .closest("div")
    ?.toggleAttribute("hidden", rounds.length === 0);
}

/**
 * @param {Trace} trace
 * @param {import("./checker.js").Replay} replay
 * @param {(step: Step | undefined) => void} markLine
 */
export function showStepper(trace, replay, markLine) {
  const { steps, reply } = trace;
  const draw = drawerOf({ ...trace, pictures: [...steps, trace.end] });

  /** @param {number} wanted After the last step comes the ending. */
  function goTo(wanted) {
    const at = Math.max(0, Math.min(wanted, steps.length));
    const step = steps[at];
    slider.value = `${at}`;
    back.setAttribute("aria-disabled", String(at === 0));
    forward.setAttribute("aria-disabled", String(!step));
    byId("step-place", HTMLElement).textContent = step
      ? `Step ${at + 1} of ${steps.length}: line ${step.line} of ${step.file} runs next.`
      : ending(trace);
    byId("variables", HTMLElement).replaceChildren(...draw(at));
    const soFar = steps.slice(0, at + 1).map(({ printed }) => printed);
    const printed = (step ? undefined : reply.printed) ?? soFar.join("");
    const screen = printed.slice(-5000).replaceAll(readMark, "\n");
    byId("printed", HTMLElement).textContent = screen || "(nothing)";
    markLine(step);
  }

  slider.max = `${steps.length}`;
  slider.oninput = () => goTo(slider.valueAsNumber);
  back.onclick = () => goTo(slider.valueAsNumber - 1);
  forward.onclick = () => goTo(slider.valueAsNumber + 1);
  showRounds(replay);
  goTo(0);
  byId("report", HTMLElement).hidden = true;
  byId("stepper", HTMLElement).hidden = false;
  forward.focus();
}

// What stands beside the editor: a report in the command's words, or a note.

import { byId, element } from "../dom.js";
import { offerRow } from "./offers.js";

const box = byId("report", HTMLElement);

/** @param {string} text */
const paragraph = (text) => element("p", "", text);

function leaveStepper() {
  box.hidden = false;
  byId("stepper", HTMLElement).hidden = true;
  document.body.classList.remove("stepping");
}

/** @param {...(Node | string)} parts */
function show(...parts) {
  box.replaceChildren(...parts);
  leaveStepper();
}

/** On a small screen the results are below the editor, and may be out of sight. */
function bringIntoSight() {
  byId("results", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
export const showNote = (text) => show(paragraph(text));

/** @param {string} text */
export function showProgress(text) {
  showNote(text);
  bringIntoSight();
}

/** @param {string} text */
export function showError(text) {
  show(element("p", "error", text));
  bringIntoSight();
}

/** @param {string} failure What a wrong game gave. The whole report follows. */
export function showFailure(failure) {
  if (box.querySelector(".early")) return; // A screen reader would say it again.
  show(
    element("h2", "early", "Not right yet"),
    paragraph(failure),
    element("p", "hint", "Looking for the line that is wrong…"),
  );
  bringIntoSight();
}

export function showWelcome() {
  show(
    element("h2", "", "Is your Hot Potato right?"),
    paragraph(
      "Write or paste your Python or JavaScript, and press Check. Or drop your files here.",
    ),
    paragraph("Teachers can drop a whole class’s download from Canvas, Moodle or Blackboard."),
    element("p", "hint", "It all runs in this page. No code leaves your device."),
  );
}

function commandNote() {
  const link = `check.html${location.hash}`.replaceAll("'", "%27");
  return [
    paragraph(
      "The command is among the downloads of the project’s releases. It needs your language’s " +
        "compiler, and Linux: that is WSL on Windows, Docker on a Mac, or a Chromebook’s Linux " +
        "environment, which a school may have locked. There, run:",
    ),
    element("pre", "", `hotpotato check YOUR_FILE${location.hash ? ` --exercise '${link}'` : ""}`),
  ];
}

export function showLanguageNote() {
  const reason = "A browser cannot run Java, C or C++. The hotpotato command can, on Linux.";
  show(paragraph(reason), ...commandNote());
  bringIntoSight();
}

/** The report is of code that has been changed since. */
export function showAsOld() {
  if (!box.querySelector(".verdict") || box.querySelector(".old")) return;
  leaveStepper();
  for (const part of box.querySelectorAll(".step, .mark")) part.remove();
  box.prepend(element("p", "old", "Your code has changed since this report. Check it again."));
}

/** @param {string} command Such as "hotpotato simulate Ann Bo --passes 1". */
function watchLink(command) {
  const [names, ...flags] = command.split(" --");
  const game = new URLSearchParams();
  for (const name of names.split(" ").slice(2)) game.append("name", name);
  for (const [name, value = "1"] of flags.map((flag) => flag.split(" "))) game.append(name, value);
  const link = element("a", "button", "Watch that game");
  return Object.assign(link, { href: `hotpotato.html#watch?${game}`, target: "_blank" });
}

/** @param {import("./checker.js").Report} report */
function headingOf({ path, verdict, passed, cases, mistakes }) {
  const score = cases > 0 ? `, ${passed} of ${cases}` : "";
  const named = mistakes.length > 0 ? ` (${mistakes.join(", ")})` : "";
  return element("h2", `verdict ${verdict}`, `${path}: ${verdict}${score}${named}`);
}

/** @param {{mark: string, outOf: string}} marked The mark is empty if it is unchecked. */
function markLine({ mark, outOf }) {
  const unmarked = "This work would get no mark until your teacher has looked at it.";
  return element("p", "mark", mark ? `This work would get ${mark} out of ${outOf}.` : unmarked);
}

/**
 * @typedef {object} Extras
 * @property {boolean} [isForCommand]
 * @property {() => void} [step]
 * @property {{mark: string, outOf: string}} [marked]
 */

/**
 * @param {import("./checker.js").Report} report
 * @param {Extras} extras
 */
export function showReport(report, { isForCommand, step, marked }) {
  /** @type {Node[]} */
  const parts = [headingOf(report)];
  if (marked) parts.push(markLine(marked));
  // An offer is the way on from "unchecked", whose first finding says why. Else it is an aside.
  const offers = report.offers.map(offerRow);
  const earlyOffers = report.verdict === "unchecked" ? offers.splice(0) : [];
  const findings = report.findings.map(paragraph);
  parts.push(...findings.slice(0, 1), ...earlyOffers, ...findings.slice(1));
  if (isForCommand) parts.push(...commandNote());
  if (report.dialog.length > 0) {
    parts.push(paragraph("The dialog’s last lines, with > before what was typed:"));
    parts.push(element("pre", "", report.dialog.join("\n")));
  }

  const actions = element("div", "row");
  if (step) {
    const button = element("button", "step", "Step through your code");
    actions.append(Object.assign(button, { onclick: step }));
  }
  if (report.command) actions.append(watchLink(report.command));
  if (actions.hasChildNodes()) parts.push(actions);

  parts.push(...offers);
  parts.push(...report.advice.map((advice) => paragraph(`Advice: ${advice}`)));
  if (report.tried) parts.push(element("p", "hint", `Checked ${report.tried}. ${report.example}`));
  if (report.command && location.protocol === "file:") {
    parts.push(element("p", "hint", "Watch needs hotpotato.html beside this file."));
  }
  show(...parts);
  bringIntoSight();
}

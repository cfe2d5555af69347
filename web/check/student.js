// Checks one solution, and shows its report beside the editor.

import { byId } from "../dom.js";
import { currentExercise } from "./address.js";
import { newChecker, submissionIn } from "./checker.js";
import { judge, trace } from "./driver.js";
import { isNotebook, languageOf } from "./files.js";
import {
  showAsOld,
  showFailure,
  showLanguageNote,
  showNote,
  showProgress,
  showReport,
} from "./report.js";
import { keepPythonReady } from "./sandbox.js";
import { showStepper } from "./stepper.js";
import { isZip, listZip, readFiles } from "./zip.js";

/**
 * @import { Checker, File, Report, Submission } from "./checker.js"
 * @import { OpenFile } from "./files.js"
 * @import { Jobs } from "./jobs.js"
 * @import { MarkedLine, Workspace } from "./workspace.js"
 * @typedef {{wanted: string[], name?: string}} Selection The paths to check, and what to call them.
 */

/** Lines that only one language has. The first that fits counts. */
const signs = Object.entries({
  Python: /^\s*def \w+\(.*:/m,
  other: /^\s*(#include\s*[<"]|public\s+(class|static)\s)/m,
  JavaScript: /^\s*(export\s+)?(function\s+\w+\s*\(|(const|let|var)\s+\w+\s*=)/m,
});

/** @param {Submission} submission */
const runsHere = ({ language }) => language === "Python" || language === "JavaScript";

/**
 * @param {Report} report
 * @returns {MarkedLine[]}
 */
function marksOf({ errorLine, lines }) {
  /** @type {MarkedLine[]} */
  const suspects = lines.map((line) => ({ ...line, kind: line.missing ? "gap" : "suspect" }));
  return errorLine ? [{ ...errorLine, kind: "error" }, ...suspects] : suspects;
}

/**
 * @param {Checker} checker
 * @param {File[]} files
 * @param {Selection} selection
 * @returns {Submission & {main: string}}
 */
function submit(checker, files, selection) {
  const paths = files.map(({ path }) => path);
  const contents = files.map(({ bytes }) => bytes);
  const answer = checker({ action: "submit", id: 0, paths, ...selection }, contents);
  return { ...submissionIn(answer), main: answer.main };
}

/**
 * @param {Submission} submission
 * @param {File[]} chosen They still have a notebook as it was saved.
 * @returns {OpenFile[]}
 */
function filesToOpen({ sources, others }, chosen) {
  const decoder = new TextDecoder();
  return [...sources, ...others].map(({ path, bytes }) => ({
    path,
    text: languageOf(path) ? decoder.decode(bytes) : "",
    origin: "opened",
    bytes: isNotebook(path) ? chosen.find((file) => file.path === path)?.bytes : bytes,
  }));
}

export class Student {
  /**
   * @param {Workspace} workspace
   * @param {Jobs} jobs
   */
  constructor(workspace, jobs) {
    this.workspace = workspace;
    this.jobs = jobs;
  }

  /** Code is often pasted without a look at the language. */
  checkEditor() {
    const { workspace } = this;
    const { text, origin } = workspace.code;
    const pasted = origin === "typed" && signs.find(([, sign]) => sign.test(text))?.[0];
    if (pasted === "other" || byId("language", HTMLSelectElement).value === "other") {
      return this.jobs.start(async () => showLanguageNote());
    }
    if (pasted && pasted !== workspace.language) workspace.renameFor(pasted);
    this.check({ wanted: [workspace.code.path] });
  }

  /**
   * Adds the files to the editor, if it can show them, and checks them.
   * @param {import("./chosen.js").Chosen} chosen
   * @param {AbortSignal} signal
   */
  async open({ name, entries, isWhole }, signal) {
    const checker = await newChecker(new URLSearchParams());
    const opened = entries.map(async (entry) =>
      isZip(entry.path) && !isWhole ? listZip(await entry.read()) : entry,
    );
    const files = await readFiles((await Promise.all(opened)).flat(), checker);
    const submission = submit(checker, files, { wanted: files.map(({ path }) => path), name });
    const added = filesToOpen(submission, files);
    const isData = !isWhole && added.length > 0 && submission.sources.length === 0;
    const canOpen = isData || !submission.report;
    if (canOpen) this.workspace.add(added, submission.main);
    signal.throwIfAborted();

    if (isData) {
      showProgress(`There is no Python or JavaScript in ${name}, so only your code can read it.`);
    } else if (submission.sources.length === 0) {
      showProgress(`There is no Python or JavaScript in ${name}.`);
    } else if (submission.report) {
      showReport(submission.report, { isForCommand: !runsHere(submission) });
    } else {
      this.check({ wanted: added.map(({ path }) => path), name: isWhole ? name : undefined });
    }
  }

  /** @param {Selection} selection */
  check(selection) {
    this.workspace.mark([]);
    showProgress("Checking…");
    this.jobs.repeat = () => this.check(selection);
    this.jobs.startOnCode(async (signal) => {
      const { options, isFromLink, isSettled } = await currentExercise();
      const checker = await newChecker(options);
      signal.throwIfAborted();
      const submission = submit(checker, this.workspace.contents(), selection);
      const report = await judge(checker, 0, submission, signal, showFailure);
      if (submission.language === "Python") keepPythonReady();
      signal.throwIfAborted();
      const hasMarks = isFromLink && options.has("marks");
      const marked = hasMarks ? checker({ action: "mark one", id: 0 }) : undefined;
      this.show(isSettled ? { ...report, offers: [] } : report, submission, marked);
    });
  }

  /**
   * @param {Report} report
   * @param {Submission} submission
   * @param {import("./report.js").Extras["marked"]} marked
   */
  show(report, submission, marked) {
    const { replay } = report;
    const showAgain = () => this.show(report, submission, marked);
    const canStep = replay && submission.language === "Python";
    const step = canStep ? () => this.step(submission, replay, showAgain) : undefined;
    showReport(report, { step, marked });
    this.workspace.mark(marksOf(report));
  }

  /**
   * @param {Submission} submission
   * @param {import("./checker.js").Replay} replay
   * @param {() => void} onLeave
   */
  step(submission, replay, onLeave) {
    this.jobs.startOnCode(async (signal) => {
      const steps = await trace(submission, replay, signal).finally(keepPythonReady);
      signal.throwIfAborted();
      document.body.classList.add("stepping");
      showStepper(steps, replay, (step) => {
        this.workspace.mark(step ? [{ ...step, kind: "step" }] : []);
      });
      byId("results", HTMLElement).scrollTop = 0;
      byId("leave-steps", HTMLButtonElement).onclick = () => {
        onLeave();
        byId("results", HTMLElement).focus();
      };
    });
  }

  /** No verdict may pass for that of the code as it is now. */
  takeChange() {
    const { jobs, workspace } = this;
    jobs.repeat &&= () => this.checkEditor();
    if (document.body.classList.contains("stepping")) workspace.mark([]);
    if (jobs.stopOnCode()) {
      showNote("Your code changed while it was being checked. Check it again.");
    }
    showAsOld();
  }
}

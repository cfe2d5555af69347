// Joins the controls to the jobs: checking the editor, checking files, and marking a class.

import { byId } from "../dom.js";
import { currentExercise, options, watchAddress } from "./address.js";
import { watchFiles } from "./chosen.js";
import { watchFileControls } from "./file_controls.js";
import { Jobs } from "./jobs.js";
import { guessKind } from "./kind.js";
import { errorInWords, showExercise, watchOptions } from "./options.js";
import * as panel from "./report.js";
import { keepPythonReady } from "./sandbox.js";
import { Student } from "./student.js";
import { markClass, takeSheets } from "./teacher.js";
import { Workspace } from "./workspace.js";

const backToClass = byId("back-to-class", HTMLButtonElement);

/** @param {boolean} isClass */
function showHalf(isClass) {
  backToClass.hidden = isClass || !backToClass.onclick;
  byId("solution", HTMLElement).hidden = isClass;
  byId("class", HTMLElement).hidden = !isClass;
}

/** @param {unknown} error */
function showError(error) {
  showHalf(false);
  panel.showError(errorInWords(error));
}

export function startPage() {
  const language = byId("language", HTMLSelectElement);
  const otherReading = byId("other-reading", HTMLButtonElement);
  const jobs = new Jobs(showError);
  const workspace = new Workspace(() => student.takeChange());
  const student = new Student(workspace, jobs);

  function rest() {
    jobs.repeat = undefined;
    jobs.running.abort();
    otherReading.hidden = true;
    showHalf(false);
    if (language.value === "other") panel.showLanguageNote();
    else panel.showWelcome();
  }

  function checkEditor() {
    otherReading.hidden = true;
    student.checkEditor();
  }

  /**
   * @param {import("./chosen.js").Chosen} chosen
   * @param {{isClass: boolean, isInDoubt: boolean}} kind
   */
  function checkChosen(chosen, { isClass, isInDoubt }) {
    jobs.repeat = isClass ? () => checkChosen(chosen, { isClass, isInDoubt }) : undefined;
    otherReading.hidden = !isInDoubt;
    otherReading.textContent = isClass
      ? "This is one student’s work: check it as one solution"
      : "This is a whole class: mark each by itself";
    otherReading.onclick = () => checkChosen(chosen, { isClass: !isClass, isInDoubt });
    showHalf(isClass);
    jobs.start(async (signal) => {
      if (!isClass) return student.open(chosen, signal);
      await markClass(chosen, signal);
      backToClass.onclick = () => checkChosen(chosen, { isClass, isInDoubt });
    });
  }

  async function followExercise() {
    const address = `${options}`;
    let exercise = { options: new URLSearchParams(), isFromLink: false, isSettled: false };
    try {
      exercise = await currentExercise();
    } catch (error) {
      if (address === `${options}`) showError(error);
    }
    if (address !== `${options}`) return;
    showExercise(exercise);
    workspace.rewriteStarters(exercise.options);
  }

  watchAddress(() => {
    (jobs.repeat ?? rest)();
    followExercise();
  });
  watchOptions();
  watchFileControls(workspace);
  watchFiles(async (given) => {
    // An export may come while its class is being checked, and must not stop that.
    const reading = given.then(takeSheets);
    if (!(await reading.catch(() => true))) return;
    panel.showProgress("Reading…");
    jobs.start(async (signal) => {
      const chosen = await reading;
      if (!chosen) return;
      const kind = await guessKind(chosen);
      if (!signal.aborted) checkChosen(chosen, kind);
    });
  });
  language.onchange = () => {
    if (language.value !== "other") workspace.switchTo(language.value);
    rest();
  };
  byId("check", HTMLButtonElement).onclick = checkEditor;
  byId("solution", HTMLElement).addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) checkEditor();
  });
  byId("start-again", HTMLButtonElement).addEventListener("click", rest);
  byId("leave-class", HTMLButtonElement).onclick = () => {
    rest();
    byId("files", HTMLInputElement).focus();
  };

  byId("chooser", HTMLElement).hidden = false;
  keepPythonReady();
}

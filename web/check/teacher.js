// Checks a class's download, and hands the class to the teacher's desk.

import { byId } from "../dom.js";
import { newChecker, submissionIn } from "./checker.js";
import { fromZip } from "./chosen.js";
import { ClassDesk, saved } from "./class_desk.js";
import { judge } from "./driver.js";
import { options } from "./address.js";
import { bytesOf, isZip, listZip, readFiles } from "./zip.js";

/**
 * @import { Checker, File } from "./checker.js"
 * @import { Chosen } from "./chosen.js"
 * @import { Saved } from "./class_desk.js"
 * @import { Entry } from "./zip.js"
 * @typedef {{system: string, problem: string, students: unknown[], wanted: number[]}} Download
 */

const tally = byId("tally", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const tools = byId("class-tools", HTMLElement);

/** Each may take half a gibibyte, and a Chromebook has four. */
const mostAtOnce = 2;

/** @type {{chosen: Chosen, rules: string, checker: Checker} | undefined} The last class checked. */
let kept;

const desk = new ClassDesk();

/**
 * The checker says which receipts it wants, and is asked again with their texts.
 * @param {Checker} checker
 * @param {Chosen} chosen
 * @returns {Promise<Download>}
 */
async function readDownload(checker, chosen) {
  const entries = chosen.entries.map((entry) => ({ ...entry, text: "" }));
  const request = { action: "download", entries, isZip: chosen.isZip };
  /** @type {Download} */
  const download = checker(request);
  if (download.wanted.length === 0) return download;
  for (const index of download.wanted) {
    const blob = await chosen.entries[index].read().catch(() => new Blob());
    entries[index].text = await blob.text();
  }
  return checker(request);
}

/**
 * The checker cannot wait for a file, so it says which it lacks, and is asked again.
 * @param {Checker} checker
 * @param {Chosen} chosen
 * @param {number} id
 */
async function gather(checker, chosen, id) {
  while (true) {
    const answer = checker({ action: "gather", id });
    if (!answer.wanted) return answer;
    for (const entry of answer.wanted) {
      await supply(checker, { id, entry }, [], async () => [
        { path: "", bytes: await bytesOf(await chosen.entries[entry].read()) },
      ]);
    }
    for (const { bytes } of answer.files) {
      await supply(checker, { id }, [bytes], async () =>
        readFiles(await listZip(new Blob([bytes])), checker),
      );
    }
  }
}

/**
 * @param {Checker} checker
 * @param {object} request
 * @param {Uint8Array[]} more To be attached after the files.
 * @param {() => Promise<File[]>} read
 */
async function supply(checker, request, more, read) {
  /** @type {File[]} */
  let files = [];
  let problem;
  try {
    files = await read();
  } catch (error) {
    problem = Object(error).message;
  }
  const paths = files.map(({ path }) => path);
  checker({ action: "supply", ...request, paths, problem }, [
    ...files.map(({ bytes }) => bytes),
    ...more,
  ]);
}

/** @param {Entry} entry */
const isSheet = ({ path }) => /\.(csv|tsv|xlsx?)$/i.test(path);

/** The options that bear on a verdict. */
const currentRules = () =>
  `${[...options].filter(([name]) => !["marks", "title"].includes(name)).sort()}`;

/** @type {{chosen?: Chosen, sheets: Entry[]}} Sheets that came before their class was checked. */
let waiting = { sheets: [] };

/**
 * Takes the gradebook's export, or a decisions.csv, from among the chosen files, if they go with a
 * class. Gives what is left, if anything is.
 * @param {Chosen} chosen
 * @returns {Promise<Chosen | undefined>}
 */
export async function takeSheets(chosen) {
  const sheets = chosen.entries.filter(isSheet);
  const others = chosen.entries.filter((entry) => !isSheet(entry));
  if (chosen.isWhole || sheets.length === 0) return chosen;
  if (others.length === 0 && !byId("class", HTMLElement).hidden) {
    if (tools.hidden) waiting.sheets.push(...sheets);
    else await desk.openSheets(sheets);
    return undefined;
  }
  if (others.length !== 1 || !isZip(others[0].path)) return chosen;

  const zip = await fromZip(others[0]);
  const { system } = await readDownload(await newChecker(new URLSearchParams()), zip);
  if (system === "plain") return chosen;
  waiting = { chosen: zip, sheets };
  return zip;
}

/** @param {boolean} isDone */
function showControls(isDone) {
  progress.hidden = isDone;
  tools.hidden = byId("class-report", HTMLElement).hidden = !isDone;
  byId("leave-class", HTMLButtonElement).textContent = isDone ? "Back to the editor" : "Stop";
}

/**
 * @param {Checker} checker
 * @param {Chosen} chosen
 * @param {AbortSignal} signal
 * @returns {Promise<Saved[]>} The folder submissions/.
 */
async function checkStudents(checker, chosen, signal) {
  const { problem, students } = await readDownload(checker, chosen);
  if (problem) throw new Error(problem);

  /** @type {Saved[]} */
  const files = [];
  let begun = 0;
  let done = 0;
  function showProgress() {
    signal.throwIfAborted();
    tally.textContent = `Checked ${done} of ${students.length} in ${chosen.name}`;
    Object.assign(progress, { max: students.length, value: done });
  }
  async function work() {
    for (let id = begun++; id < students.length; id = begun++) {
      files.push(...(await gather(checker, chosen, id)).files.map(saved));
      await judge(checker, id, submissionIn(checker({ action: "introduce", id })), signal);
      done += 1;
      showProgress();
    }
  }
  showProgress();
  await Promise.all(
    Array.from({ length: Math.min(mostAtOnce, navigator.hardwareConcurrency) }, work),
  );
  return files;
}

/**
 * Nobody is checked again unless the download or the rules have changed.
 * @param {Chosen} chosen
 * @param {AbortSignal} signal
 */
export async function markClass(chosen, signal) {
  if (waiting.chosen !== chosen) waiting = { chosen, sheets: [] };
  const rules = currentRules();
  if (kept?.chosen === chosen && kept.rules === rules) {
    kept.checker({ action: "exercise", query: `${options}` });
    desk.show();
    tally.focus();
  } else {
    const isNewDownload = kept?.chosen !== chosen;
    // Asked before the wait, since a browser shows no question in a tab that has been left.
    const isOtherAssignment = isNewDownload && !desk.decisions.areMeantFor(chosen.name);
    showControls(false);
    tally.textContent = "Reading…";
    tally.focus();
    const checker = await newChecker(options);
    const submissions = await checkStudents(checker, chosen, signal);
    if (isOtherAssignment) await desk.putDecisionsAway();
    kept = { chosen, rules, checker };
    desk.take({ checker, submissions }, isNewDownload);
  }
  showControls(true);
  if (waiting.sheets.length > 0) await desk.openSheets(waiting.sheets.splice(0));
}

// What the teacher does with a class that has been checked: open an export, decide, and save.

import { counted } from "../counted.js";
import { byId, element } from "../dom.js";
import { entryOf } from "./chosen.js";
import { ClassReport } from "./class_report.js";
import { Decisions } from "./decisions.js";
import { errorInWords } from "./options.js";
import { bytesOf, writeZip } from "./zip.js";

/**
 * @import { Checker } from "./checker.js"
 * @import { Marked } from "./class_report.js"
 * @import { Decision } from "./decisions.js"
 * @import { Entry } from "./zip.js"
 * @typedef {{number: number, title: string}} Column
 * @typedef {{path: string, blob: Blob}} Saved
 * @typedef {{checker: Checker, submissions: Saved[]}} CheckedClass
 */

const sheets = byId("sheets", HTMLInputElement);
const column = byId("column", HTMLSelectElement);
const replaceMarks = byId("replace-marks", HTMLInputElement);
const error = byId("class-error", HTMLElement);
const nextLook = byId("next-look", HTMLButtonElement);
const saveLinks = byId("save-links", HTMLElement);

const typingPause = 300;
const mostSheetBytes = 32 * 2 ** 20;
const feedbackZip = "feedback.zip";
const everything = "marked.zip";

/** @param {import("./checker.js").File} file */
export const saved = ({ path, bytes }) => ({ path, blob: new Blob([bytes]) });

/**
 * The files that `hotpotato mark` writes, apart from the submissions.
 * @param {Marked} marked
 */
async function filesOf(marked) {
  const folder = `${feedbackZip}/`;
  const all = marked.files.map(saved);
  const files = all.filter(({ path }) => !path.startsWith(folder));
  const feedback = all
    .filter(({ path }) => path.startsWith(folder))
    .map(({ path, blob }) => ({ path: path.slice(folder.length), blob }));
  if (feedback.length > 0) files.push({ path: feedbackZip, blob: await writeZip(feedback) });
  return files;
}

/** @param {Saved} file */
function download({ path, blob }) {
  const link = Object.assign(element("a", ""), { download: path, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export class ClassDesk {
  decisions = new Decisions();
  /** @type {CheckedClass | undefined} */
  checked = undefined;
  /** @type {{name: string, bytes: Uint8Array} | undefined} */
  gradebook = undefined;
  pendingUpdate = 0;
  report = new ClassReport(
    (decision) => {
      this.decisions.decide(decision);
      clearTimeout(this.pendingUpdate);
      this.pendingUpdate = window.setTimeout(() => this.update(), typingPause);
    },
    (article) => this.goToNext(article),
    ({ folder }) => this.saveFolder(folder),
  );

  constructor() {
    sheets.onchange = () => {
      this.openSheets([...(sheets.files ?? [])].map((file) => entryOf(file)));
      sheets.value = ""; // The same file may be chosen again, once it is mended.
    };
    column.onchange = replaceMarks.onchange = () => this.show();
    nextLook.onclick = () => this.goToNext();
  }

  /**
   * @param {boolean} isQuick Only the report is wanted, and without the code.
   * @returns {Marked}
   */
  mark(isQuick) {
    const request = {
      action: "mark",
      isQuick,
      decisions: this.decisions.rows,
      column: Number(column.value),
      replacesMarks: replaceMarks.checked,
    };
    return this.checked?.checker(request);
  }

  /** Before another assignment takes the place of the class. */
  async putDecisionsAway() {
    if (!this.decisions.isSaved) await this.save("decisions.csv");
    this.decisions.rows = [];
  }

  /**
   * Takes the class when it is first checked, and again when it has been checked by other rules.
   * @param {CheckedClass} checked
   * @param {boolean} isNewDownload
   */
  take(checked, isNewDownload) {
    this.checked = checked;
    if (isNewDownload) {
      // An export from before the last upload would hide the marks that are there now.
      this.gradebook = undefined;
      column.replaceChildren();
      replaceMarks.checked = false;
    } else if (this.gradebook) {
      checked.checker({ action: "sheet", name: this.gradebook.name }, [this.gradebook.bytes]);
    }
    this.show();
  }

  show() {
    clearTimeout(this.pendingUpdate);
    error.textContent = "";
    let marked;
    try {
      marked = this.mark(false);
    } catch (cause) {
      error.textContent = errorInWords(cause);
      column.value = "0";
      marked = this.mark(false);
    }
    if (this.gradebook && column.value === "0") {
      error.textContent ||= "Choose the assignment’s column, to get a file to upload.";
    }
    byId("export", HTMLElement).hidden = !this.gradebook;
    byId("export-name", HTMLElement).textContent = `Column of ${this.gradebook?.name}`;
    this.report.show(marked);
    this.showControls(marked);
  }

  update() {
    clearTimeout(this.pendingUpdate);
    const marked = this.mark(true);
    this.report.update(marked);
    this.showControls(marked);
  }

  /** @param {Marked} marked */
  showControls({ tally, students, upload, hasFeedbackZip }) {
    byId("tally", HTMLElement).textContent = tally;
    const needy = students.filter(({ needsLook }) => needsLook).length;
    nextLook.hidden = needy === 0;
    nextLook.textContent = `Look at ${counted(needy, "student")}`;

    const names = [upload, hasFeedbackZip ? feedbackZip : "", "decisions.csv", "marks.csv"];
    const offered = [...names.filter(Boolean), everything];
    // A link that is made anew would lose its focus, or a click that has begun.
    if (saveLinks.dataset.names === `${offered}`) return;
    saveLinks.dataset.names = `${offered}`;
    saveLinks.replaceChildren(...offered.map((name) => this.saveLink(name, name === upload)));
  }

  /**
   * @param {string} name
   * @param {boolean} isPrimary
   */
  saveLink(name, isPrimary) {
    const label = name === everything ? "Save everything as a zip" : `Save ${name}`;
    const link = element("a", isPrimary ? "button primary" : "button", label);
    link.href = name;
    link.onclick = (event) => {
      event.preventDefault();
      this.save(name).catch((cause) => (error.textContent = errorInWords(cause)));
    };
    return link;
  }

  /** @param {string} name */
  async save(name) {
    const { rows } = this.decisions;
    const files = await filesOf(this.mark(false));
    const blob =
      files.find(({ path }) => path === name)?.blob ??
      (await writeZip([...(this.checked?.submissions ?? []), ...files]));
    download({ path: name, blob });
    const hasDecisions = name === "decisions.csv" || name === everything;
    if (hasDecisions && rows === this.decisions.rows) this.decisions.isSaved = true;
  }

  /**
   * The page shows only code, so a teacher opens a PDF or a 7z from their own disk.
   * @param {string} folder
   */
  async saveFolder(folder) {
    const files = (this.checked?.submissions ?? [])
      .filter(({ path }) => path.startsWith(`${folder}/`))
      .map(({ path, blob }) => ({ path: path.slice(folder.indexOf("/") + 1), blob }));
    const zipName = `${folder.slice(folder.indexOf("/") + 1)}.zip`;
    download(files.length === 1 ? files[0] : { path: zipName, blob: await writeZip(files) });
  }

  /** @param {Element} [after] */
  goToNext(after) {
    this.update();
    if (this.report.goToNext(after)) return;
    scrollTo(0, 0);
    saveLinks.focus();
  }

  /**
   * Each is the gradebook's export or a decisions.csv.
   * @param {Entry[]} entries
   */
  async openSheets(entries) {
    const problems = [];
    for (const { path, size, read } of entries) {
      try {
        if (size > mostSheetBytes) throw new Error("it is too large to be a class's marks");
        this.openSheet(path, await bytesOf(await read()));
      } catch (cause) {
        problems.push(`${path}: ${errorInWords(cause)}`);
      }
    }
    this.show();
    if (problems.length > 0) error.textContent = problems.join(" ");
    if (this.gradebook && column.value === "0") column.focus();
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  openSheet(name, bytes) {
    if (!this.checked) return;
    /** @type {{decisions?: Decision[], columns: Column[], chosen: number}} */
    const { decisions, columns, chosen } = this.checked.checker({ action: "sheet", name }, [bytes]);
    if (decisions) return this.decisions.add(decisions);
    this.gradebook = { name, bytes };
    column.replaceChildren(
      new Option("Choose the assignment", "0"),
      ...columns.map(({ number, title }) => new Option(title, `${number}`)),
    );
    column.value = `${chosen}`;
  }
}

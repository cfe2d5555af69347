// The teacher's own marks and comments. They outlive each marking of the class.

import { element } from "../dom.js";

/**
 * A row of decisions.csv, as it was typed.
 * @typedef {Record<"student" | "id" | "mark" | "outOf" | "comment" | "work", string>} Decision
 *
 * @typedef {object} MarkedStudent
 * @property {string} student
 * @property {string} id
 * @property {string} work A fingerprint of what they handed in.
 * @property {string} folder Where their files are in the zip of everything.
 * @property {string} mark The teacher's.
 * @property {string} comment
 * @property {string} ourMark
 * @property {boolean} isOutdated The work has changed since it was decided.
 * @property {boolean} needsLook
 */

export class Decisions {
  /** @type {Decision[]} Of two for one student, the later holds. */
  rows = [];
  isSaved = true;

  constructor() {
    addEventListener("beforeunload", (event) => {
      if (this.isSaved) return;
      event.preventDefault();
      event.returnValue = true; // Older browsers ask only if this is set.
    });
  }

  /** @param {Decision[]} rows */
  add(rows) {
    const keyOf = (/** @type {Decision} */ row) => JSON.stringify([row.id, row.student]);
    const keys = new Set(rows.map(keyOf));
    this.rows = [...this.rows.filter((row) => !keys.has(keyOf(row))), ...rows];
  }

  /** @param {Decision} row */
  decide(row) {
    this.add([row]);
    this.isSaved = false;
  }

  /** Asks first, if that would lose any. */
  forget() {
    const question =
      "This seems to be another assignment. Forget the decisions that you have not saved?";
    if (!this.isSaved && !confirm(question)) return;
    this.rows = [];
    this.isSaved = true;
  }
}

/** The boxes for one student's mark and comment. */
export class DecisionForm {
  mark = element("input", "");
  comment = element("textarea", "");
  outOf = element("span", "");
  error = element("p", "error");
  keep = element("button", "", "Keep my decision for this work");
  saveFiles = element("button", "link", "Save their files");
  form = element(
    "form",
    "decision",
    element("label", "row", "Your mark", this.mark, this.outOf),
    element("label", "field", "Your comment", this.comment),
    this.error,
    element(
      "div",
      "row",
      element("button", "", "Next who needs a look"),
      this.keep,
      this.saveFiles,
    ),
  );

  /**
   * @param {MarkedStudent} marked
   * @param {(decision: Decision) => void} onDecision
   * @param {() => void} onNext
   */
  constructor({ student, id, work }, onDecision, onNext) {
    const { form, mark, comment, error, keep } = this;
    this.fullMark = "";
    form.setAttribute("aria-label", `Your decision on ${student}`);
    form.noValidate = true;
    Object.assign(mark, { inputMode: "decimal", pattern: " *\\d{1,6}([.,]\\d{0,2})? *" });
    comment.rows = 2;
    error.setAttribute("role", "alert");
    keep.type = this.saveFiles.type = "button";

    const decide = () => {
      const { valid } = mark.validity;
      error.textContent = valid ? "" : "This is no mark. Type a number such as 7 or 7.5.";
      // "7/10" must not leave behind the 7 that was typed on the way to it.
      const typed = { mark: valid ? mark.value.trim() : "", comment: comment.value };
      onDecision({ student, id, work, outOf: this.fullMark, ...typed });
    };
    form.oninput = decide;
    keep.onclick = () => {
      decide();
      mark.focus();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (mark.validity.valid) onNext();
    };
    comment.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
  }

  /**
   * @param {MarkedStudent} marked
   * @param {string} fullMark
   */
  fill({ mark, comment, ourMark }, fullMark) {
    this.fullMark = fullMark;
    this.outOf.textContent = `of ${fullMark}`;
    Object.assign(this.mark, { value: mark, placeholder: ourMark });
    this.comment.value = comment;
    this.error.textContent = "";
  }
}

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

  /**
   * Only the teacher can tell: starter code, or no code, is the same in every assignment.
   * @param {string} download
   */
  areMeantFor(download) {
    if (!this.rows.some(({ mark, comment }) => mark || comment)) return true;
    const otherwise = this.isSaved ? "" : ", and saves them as decisions.csv";
    return confirm(
      `Is ${download} the same assignment as the last download?\n\n` +
        `OK applies your decisions to it. Cancel starts without them${otherwise}.`,
    );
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
   * @param {string} fullMark
   * @param {(decision: Decision) => void} onDecision
   * @param {() => void} onNext
   */
  constructor(marked, fullMark, onDecision, onNext) {
    const { student, id, work } = marked;
    const { form, mark, comment, error, keep } = this;
    this.outOf.textContent = `of ${fullMark}`;
    Object.assign(mark, { value: marked.mark, placeholder: marked.ourMark });
    comment.value = marked.comment;
    keep.hidden = !marked.isOutdated;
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
      onDecision({ student, id, work, outOf: fullMark, ...typed });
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
}

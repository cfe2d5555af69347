// The class's report.html inside the page, with the teacher's boxes beside each student's code.

import { byId } from "../dom.js";
import { DecisionForm } from "./decisions.js";
import { offerRow } from "./offers.js";

/**
 * @import { File } from "./checker.js"
 * @import { Decision, MarkedStudent } from "./decisions.js"
 *
 * @typedef {object} Marked
 * @property {string} tally
 * @property {string} outOf
 * @property {string} upload The name of the export that was filled in, if there is one.
 * @property {boolean} hasFeedbackZip
 * @property {MarkedStudent[]} students
 * @property {File[]} files The first is report.html.
 */

const place = byId("class-report", HTMLElement);

/** The report's ids must not meet the page's. */
const idPrefix = "class-";

/** @param {Marked} marked */
function parseReport({ files }) {
  const html = new TextDecoder().decode(files[0].bytes);
  const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  const report = document.createElement("div");
  report.className = "marked";
  report.append(...(main?.childNodes ?? []));
  for (const part of report.querySelectorAll("[id]")) part.id = idPrefix + part.id;
  for (const command of report.querySelectorAll(".command")) command.remove();
  // A button marks the whole class again, which one student's mistake is no reason to do.
  for (const offer of report.querySelectorAll("article p[data-settings]")) {
    if (offer.parentElement?.querySelector(".fail")) offer.remove();
  }
  for (const offer of report.querySelectorAll("p[data-settings]")) {
    const settings = new URLSearchParams(offer.getAttribute("data-settings") ?? "");
    const condition = offer.getAttribute("data-condition") ?? "";
    const row = offerRow({ condition, settings: Object.fromEntries(settings) });
    row.classList.add(...offer.classList);
    offer.replaceWith(row);
  }
  return report;
}

/** @param {Element} article */
const indexOf = (article) => Number(article.id.slice(`${idPrefix}s`.length));

/** @param {Element} article */
function decideOn(article) {
  article.querySelector("details")?.setAttribute("open", "");
  article.scrollIntoView();
  const mark = article.querySelector("input");
  mark?.focus({ preventScroll: true });
  mark?.scrollIntoView({ block: "nearest" });
  mark?.select();
}

export class ClassReport {
  /** @type {DecisionForm[]} In the order of the students. */
  forms = [];
  /** @type {MarkedStudent[]} */
  students = [];

  /**
   * @param {(decision: Decision) => void} onDecision
   * @param {(after: Element) => void} onNext
   * @param {(student: MarkedStudent) => void} onSaveFiles
   */
  constructor(onDecision, onNext, onSaveFiles) {
    this.onSaveFiles = onSaveFiles;
    this.onDecision = onDecision;
    this.onNext = onNext;
    // The address holds the exercise, so a link within the report must not change it.
    place.onclick = (event) => {
      const link = event.target instanceof Element && event.target.closest("a[href^='#']");
      if (!link) return;
      event.preventDefault();
      const target = byId(idPrefix + link.getAttribute("href")?.slice(1), HTMLElement);
      if (target.matches("article")) decideOn(target);
      else target.scrollIntoView();
    };
  }

  /** @param {Marked} marked */
  show(marked) {
    const report = parseReport(marked);
    this.students = marked.students;
    this.forms = [];
    for (const article of report.querySelectorAll("article")) {
      const student = marked.students[indexOf(article)];
      const onNext = () => this.onNext(article);
      const form = new DecisionForm(student, marked.outOf, this.onDecision, onNext);
      form.saveFiles.onclick = () => this.onSaveFiles(student);
      article.querySelector(".words")?.append(form.form);
      this.forms[indexOf(article)] = form;
    }
    place.replaceChildren(report);
  }

  /**
   * Changes the words and the marks. The students keep their order, their code and their boxes,
   * so nothing moves away from a teacher who is typing.
   * @param {Marked} marked
   */
  update(marked) {
    const report = parseReport(marked);
    this.students = marked.students;
    const summary = report.querySelector(".summary");
    if (summary) place.querySelector(".summary")?.replaceWith(summary);
    for (const article of report.querySelectorAll("article")) {
      const { form, keep } = this.forms[indexOf(article)];
      keep.hidden = !marked.students[indexOf(article)].isOutdated;
      while (form.previousSibling) form.previousSibling.remove();
      form.before(...(article.querySelector(".words")?.childNodes ?? []));
    }
  }

  /**
   * Goes to the next student who needs a look, and tells whether there was one.
   * @param {Element} [after]
   */
  goToNext(after) {
    const articles = [...place.querySelectorAll("article")];
    const start = articles.findIndex((article) => article === after) + 1;
    const next = articles.slice(start).find((one) => this.students[indexOf(one)].needsLook);
    if (next) decideOn(next);
    return next !== undefined;
  }
}

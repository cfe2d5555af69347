// The student's files. Each has a tab, and one that leaves becomes earlier code.

import { byId, element } from "../dom.js";
import { Editor } from "./editor.js";
import { freePath, isNotebook, languageOf, renameEditedNotebooks } from "./files.js";
import {
  forgetEarlier,
  isSameCode,
  keepAsEarlier,
  keepDesk,
  recallDesk,
  recallEarlier,
} from "./kept.js";
import { starterPath, starterText } from "./starters.js";

/**
 * @import { OpenFile } from "./files.js"
 * @typedef {import("./checker.js").Line & {kind: import("./editor.js").Mark["kind"]}} MarkedLine
 */

const tabs = byId("tabs", HTMLElement);
const news = byId("file-news", HTMLElement);

/** @param {OpenFile} file */
const isCode = (file) => languageOf(file.path) !== undefined;

/** @param {OpenFile} file */
const isStarter = (file) => file.origin === "starter";

export class Workspace {
  /** @type {OpenFile[]} Those that left during this visit, with their histories. Latest first. */
  removed = [];
  /** @type {MarkedLine[]} */
  marks = [];
  /** Those that a starter is written for. */
  options = new URLSearchParams();

  /** @param {() => void} onChange Hears of every change of a file, but not of a look at another. */
  constructor(onChange) {
    this.onChange = onChange;
    this.editor = new Editor(byId("editor", HTMLElement), (text) => this.takeEdit(text));
    const desk = recallDesk();
    /** @type {OpenFile[]} At least one of them is code. */
    this.files = desk.files.map((file) => ({ ...file }));
    if (!this.files.some(isCode)) this.addStarter("Python");
    this.shown = this.files.find(({ path }) => path === desk.shown) ?? this.files[0];
    this.show(this.shown);
  }

  /** The file that Check is about. */
  get code() {
    return [this.shown, ...this.files].filter(isCode)[0];
  }

  get language() {
    return languageOf(this.code.path) ?? "Python";
  }

  /** @returns {OpenFile[]} */
  get earlier() {
    const isNew = (/** @type {OpenFile} */ old) =>
      !this.removed.some((one) => isSameCode(one, old));
    return [...this.removed, ...recallEarlier().filter(isNew)];
  }

  /** @returns {import("./checker.js").File[]} */
  contents() {
    const encoder = new TextEncoder();
    return this.files.map(({ path, text, bytes }) => ({
      path,
      bytes: bytes ?? encoder.encode(text),
    }));
  }

  /** @param {string} text */
  takeEdit(text) {
    Object.assign(this.shown, { text, origin: "typed", bytes: undefined });
    this.marks = [];
    news.replaceChildren();
    if (isNotebook(this.shown.path)) this.show(this.shown);
    this.keep();
    this.onChange();
  }

  keep() {
    const files = this.files.filter((file) => isCode(file) || !file.bytes);
    keepDesk({ files, shown: this.shown.path });
  }

  /** @param {OpenFile} file The one to show, now that the files have changed. */
  settle(file) {
    this.marks = [];
    this.show(file);
    this.keep();
    this.onChange();
  }

  /** @param {string} language */
  addStarter(language) {
    const path = freePath(starterPath(language), this.files);
    /** @type {OpenFile} */
    const starter = { path, text: starterText(language, this.options), origin: "starter" };
    this.files.push(starter);
    return starter;
  }

  /** @param {URLSearchParams} options */
  rewriteStarters(options) {
    this.options = options;
    for (const starter of this.files.filter(isStarter)) {
      const text = starterText(languageOf(starter.path) ?? "Python", options);
      if (text === starter.text) continue;
      const rewritten = { ...starter, text };
      this.files[this.files.indexOf(starter)] = rewritten;
      if (starter === this.shown) this.show(rewritten);
    }
  }

  /** @param {string} language */
  switchTo(language) {
    this.files = this.files.filter((file) => !isStarter(file));
    const file = this.files.find(({ path }) => languageOf(path) === language);
    this.settle(file ?? this.addStarter(language));
  }

  /** @param {string} language That of the code which was pasted into the file. */
  renameFor(language) {
    const file = this.code;
    this.files = this.files.filter((other) => !isStarter(other));
    file.path = freePath(starterPath(language), this.files);
    this.show(file);
    this.keep();
  }

  /** @param {string} path */
  create(path) {
    /** @type {OpenFile} */
    const file = { path, text: "", origin: "typed" };
    this.files.push(file);
    this.settle(file);
  }

  /**
   * Each takes the place of a file with its name, and code takes that of a starter.
   * @param {OpenFile[]} added
   * @param {string} [shownPath]
   */
  add(added, shownPath) {
    if (added.some(isCode)) this.files = this.files.filter((file) => !isStarter(file));
    /** @type {OpenFile[]} */
    const replaced = [];
    for (const file of added) {
      const at = this.files.findIndex(({ path }) => path === file.path);
      const old = this.files[at];
      if (old) this.editor.inheritHistory(file, old);
      if (old && old.text !== file.text) replaced.push(old);
      this.files[old ? at : this.files.length] = file;
    }
    this.setAside(replaced, "replaced");
    this.settle(added.find(({ path }) => path === shownPath) ?? added[0]);
  }

  /** @param {OpenFile[]} leaving */
  remove(leaving) {
    const { language } = this;
    this.files = this.files.filter((file) => !leaving.includes(file));
    this.setAside(leaving, "removed");
    this.settle(this.files.find(isCode) ?? this.addStarter(language));
  }

  /**
   * @param {OpenFile[]} leaving
   * @param {string} how
   */
  setAside(leaving, how) {
    const files = leaving.filter((file) => !isStarter(file) && (file.text || file.bytes));
    const isOlder = (/** @type {OpenFile} */ old) => !files.some((one) => isSameCode(one, old));
    this.removed = [...files, ...this.removed.filter(isOlder)];
    keepAsEarlier(files);

    news.replaceChildren();
    if (files.length === 0) return;
    const isOne = files.length === 1;
    const button = element("button", "link", isOne ? "Bring it back" : "Bring them back");
    button.onclick = () => this.bringBack(files);
    news.append(isOne ? `${files[0].path} was ${how}.` : `${files.length} files were ${how}.`);
    news.append(button);
  }

  /** @param {OpenFile[]} files */
  bringBack(files) {
    for (const file of files) this.forget(file);
    this.add(files);
    this.editor.view.focus();
  }

  /** @param {OpenFile} file Of the earlier code. */
  forget(file) {
    this.removed = this.removed.filter((old) => !isSameCode(old, file));
    forgetEarlier(file);
    news.replaceChildren();
    byId("open-earlier", HTMLElement).hidden = this.earlier.length === 0;
  }

  /** @param {OpenFile} file */
  show(file) {
    renameEditedNotebooks(this.files);
    this.shown = file;
    this.editor.show(file);
    this.showMarks();
    tabs.replaceChildren(...this.files.map((one) => this.tabOf(one)));
    byId("language", HTMLSelectElement).value = this.language;
    byId("open-earlier", HTMLElement).hidden = this.earlier.length === 0;
  }

  /** @param {OpenFile} file */
  tabOf(file) {
    const button = element("button", "", file.path);
    button.setAttribute("aria-pressed", String(file === this.shown));
    button.onclick = () => {
      this.show(file);
      tabs.querySelectorAll("button")[this.files.indexOf(file)].focus();
    };
    return button;
  }

  showMarks() {
    this.editor.mark(this.marks.filter(({ file }) => file === this.shown.path));
  }

  /** @param {MarkedLine[]} marks The first one's file is shown. */
  mark(marks) {
    this.marks = marks;
    const file = this.files.find(({ path }) => path === marks[0]?.file);
    if (file && file !== this.shown) this.show(file);
    else this.showMarks();
  }
}

// The box for the code, which is CodeMirror. Each file keeps its own history of edits.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { isNotebook, languageOf } from "./files.js";

/**
 * @import { OpenFile } from "./files.js"
 * @typedef {{line: number, kind: "suspect" | "gap" | "error" | "step"}} Mark
 */

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const newMarks = StateEffect.define();

/** They stay with their lines while the student mends the code. */
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(newMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--hot)", fontWeight: "bold" },
  { tag: tags.literal, color: "var(--cool)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const toMiddle = /** @type {const} */ ({ y: "center" });

/** CodeMirror would scroll the page too, and so take the report or the variables out of sight. */
const scrollsAlone = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== toMiddle.y) return false;
  const { top, bottom } = view.lineBlockAt(head);
  const box = view.scrollDOM;
  const margin = 30;
  const isInSight = top >= box.scrollTop && bottom + margin <= box.scrollTop + box.clientHeight;
  if (!isInSight) box.scrollTop = (top + bottom - box.clientHeight) / 2;
  return true;
});

/** What depends on the file's name, which can change. */
const kindOfFile = new Compartment();

/**
 * A notebook's lines are counted from the comment that names their cell, as its report counts them.
 * @param {number} number
 * @param {EditorState} state
 */
function numberInCell(number, { doc }) {
  for (let above = Math.min(number, doc.lines); above > 0; above -= 1) {
    const isHeading = doc.line(above).text.startsWith("# %% cell ");
    if (isHeading) return above === number ? "" : `${number - above}`;
  }
  return `${number}`;
}

/** @param {OpenFile} file */
function extensionsFor({ path, text, bytes }) {
  const language = languageOf(path);
  if (!language && bytes) {
    const words = "This file is not code, but your program can read it.";
    return [EditorState.readOnly.of(true), placeholder(words)];
  }
  const isPython = language === "Python";
  return [
    lineNumbers(isNotebook(path) ? { formatNumber: numberInCell } : {}),
    indentUnit.of(/^\t/m.test(text) ? "\t" : " ".repeat(isPython ? 4 : 2)),
    isPython ? pythonLanguage : [],
    language === "JavaScript" ? javascriptLanguage : [],
  ];
}

export class Editor {
  /** @type {WeakMap<OpenFile, EditorState>} */
  states = new WeakMap();
  /** @type {OpenFile | undefined} */
  file = undefined;

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onChange
   */
  constructor(parent, onChange) {
    this.view = new EditorView({ parent });
    this.extensions = [
      kindOfFile.of([]),
      history(),
      indentOnInput(),
      syntaxHighlighting(colours),
      marks,
      scrollsAlone,
      // The page has its own use for this key, and for a file that is dropped.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap]),
      keymap.of([...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.contentAttributes.of({
        "aria-label": "Code",
        "aria-describedby": "keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ];
  }

  /** @param {OpenFile} file */
  stateOf(file) {
    if (file === this.file) return this.view.state;
    const { extensions } = this;
    return this.states.get(file) ?? EditorState.create({ doc: file.text, extensions });
  }

  /** @param {OpenFile} file */
  show(file) {
    if (file !== this.file) {
      if (this.file) this.states.set(this.file, this.view.state);
      this.view.setState(this.stateOf(file));
      this.file = file;
    }
    this.view.dispatch({ effects: kindOfFile.reconfigure(extensionsFor(file)) });
  }

  /**
   * Lets Undo lead from a file back into the one whose place it takes.
   * @param {OpenFile} file
   * @param {OpenFile} replaced
   */
  inheritHistory(file, replaced) {
    const state = this.stateOf(replaced);
    const changes = { from: 0, to: state.doc.length, insert: file.text };
    this.states.set(file, state.update({ changes, annotations: isolateHistory.of("full") }).state);
  }

  undo() {
    undo(this.view);
  }

  /** @param {Mark[]} wanted The first is brought into sight, within the editor alone. */
  mark(wanted) {
    const { view } = this;
    const { doc } = view.state;
    const ranges = wanted.map(({ line, kind }) => {
      const { from } = doc.line(Math.max(1, Math.min(line, doc.lines)));
      return Decoration.line({ class: `${kind}-line` }).range(from);
    });
    const scroll = ranges.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from, toMiddle));
    view.dispatch({ effects: [newMarks.of(Decoration.set(ranges, true)), ...scroll] });
  }
}

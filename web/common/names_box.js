// The box where a page's players are typed, pasted or read from a file. What is more than a plain
// name goes to the reader behind `--roster`, so a page and the command find the same names.

import { counted } from "../counted.js";
import { byId, element } from "../dom.js";
import { ask } from "./api.js";
import { messageOf, Refusal } from "./messages.js";
import { isOneFile } from "./place.js";
import { isNumber, namesInCode, newLinesSplit, otherReading, partsOf } from "./typed_names.js";

const mostPreviewed = 8;
const previewMilliseconds = 300;

// For a file in another encoding, a page has an easier cure than the command's.
const savingAgain = /save the file again as UTF-8.*/;
const pasting = "open the file, copy its names or its whole table, and paste them into the box";

const needsServer =
  "Roster files need “hotpotato serve”. Here, open the file, copy its names or its whole table, " +
  "and paste them into the box.";

/**
 * The players in a game's options, and no other option.
 * @param {URLSearchParams} options
 */
export function playersOf(options) {
  return new URLSearchParams([...options].filter(([key]) => key === "name" || key === "players"));
}

/**
 * @param {string} label
 * @param {string} name The reader's option.
 * @param {string} example
 */
function choiceField(label, name, example) {
  const input = Object.assign(element("input", ""), { placeholder: example });
  input.dataset.option = name;
  return element("label", "field", label, input);
}

export class NamesBox {
  #box = byId("names", HTMLTextAreaElement);
  #preview = element("p", "hint");
  #note = element("p", "hint");
  #splitButton = Object.assign(element("button", ""), { type: "button", hidden: true });
  #columnButtons = element("div", "row columns-found");
  #columnField = choiceField("Column of names", "column", "its title or number");
  #noHeader = Object.assign(element("input", ""), { type: "checkbox" });
  #fileFields = element(
    "div",
    "options",
    choiceField("Sheet", "sheet", "its name or number"),
    choiceField("Encoding", "encoding", "such as gbk"),
  );
  #choices = element("div", "stack");
  /** The roster, kept to be read another way, and the box's text on either side of its names. */
  #source = { file: new Blob(), before: "", after: "" };
  #readings = 0;
  /** The reading that is under way, or the last one. */
  #reading = Promise.resolve();
  /** @type {Set<string>} Lines that are known to be names, whatever they look like. */
  #known = new Set();
  /** The box's text while it holds only the page's own samples. */
  #samples = "";
  #previewTimer = 0;

  /** @param {() => void} onDrop Called when a file is dropped anywhere on the page. */
  constructor(onDrop) {
    this.#preview.id = "names-preview";
    this.#splitButton.id = "split-names";
    this.#note.id = "roster-note";
    this.#note.setAttribute("role", "status");
    const noHeader = element("label", "choice", this.#noHeader, "The first row is a name too");
    this.#choices.append(this.#columnButtons, this.#columnField, noHeader, this.#fileFields);
    this.#choices.hidden = true;
    byId("roster-tools", HTMLElement).append(
      this.#preview,
      this.#splitButton,
      this.#fileRow(),
      this.#note,
      this.#choices,
    );

    this.#choices.addEventListener("change", () => this.#reread());
    this.#choices.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault(); // It would start the game before the new names could be checked.
      this.#reread();
    });
    this.#box.addEventListener("paste", (event) => this.#readPaste(event));
    this.#box.addEventListener("input", (event) => {
      clearTimeout(this.#previewTimer);
      this.#previewTimer = setTimeout(() => this.#previewTyped(), previewMilliseconds);
      // A late answer, or another column, must not overwrite what is typed now.
      if (event instanceof InputEvent && event.inputType === "insertFromPaste") return;
      ++this.#readings;
      this.#clearOffers();
    });
    this.#acceptDrops(onDrop);
  }

  /**
   * @param {URLSearchParams} options A game's, of which the players are taken.
   * @param {boolean} [areSamples] Whether they are the page's own, which a paste replaces.
   */
  fill(options, areSamples = false) {
    ++this.#readings;
    this.#clearOffers();
    const number = options.get("players");
    this.#showNames(options.getAll("name"));
    if (number !== null) this.#box.value = number;
    this.#samples = areSamples ? this.#box.value : "";
  }

  /** The players, as a game's options. Throws if they cannot be read, or should be looked at. */
  async players() {
    await this.#reading;
    const text = this.#box.value;
    if (isNumber(text)) return new URLSearchParams({ players: text.trim() });
    let names = this.#plainNames();
    let isInDoubt;
    if (names) {
      isInDoubt = !namesInCode(text) && this.#questionNewLines(names);
    } else {
      await this.#open(new Blob([text]));
      if (this.#note.className === "error") throw new Error("check the names first");
      names = partsOf(this.#box.value, "\n");
      isInDoubt = !this.#splitButton.hidden;
    }
    if (isInDoubt) {
      this.#splitButton.focus();
      const count = counted(names.length, "player");
      throw new Error(`that makes ${count}. Press the button under the names, or go on`);
    }
    return new URLSearchParams(names.map((name) => ["name", name]));
  }

  /**
   * Offers to split the lines that were added to a list, once, and tells whether it has.
   * @param {string[]} lines
   */
  #questionNewLines(lines) {
    const split = newLinesSplit(lines, this.#known);
    if (!split) return false;
    this.#clearOffers();
    this.#source = { file: new Blob(), before: "", after: "" };
    this.#showNames(lines);
    this.#offerSplit(split);
    return true;
  }

  /** The names in the box, unless it takes the reader to find them. */
  #plainNames() {
    const lines = partsOf(this.#box.value, "\n");
    const known = lines.filter((line) => this.#known.has(line));
    const hasNewLabel = lines.some((line) => line.includes(":") && !this.#known.has(line));
    // A list that was only edited is not read again, which could take its first name for a title.
    if (hasNewLabel || known.length * 2 < lines.length) return namesInCode(this.#box.value);
    return lines.map((line) => line.replace(/\s*[,;]$/, ""));
  }

  /** @param {string[]} names */
  #showNames(names) {
    this.#box.value = names.map((name) => `${name}\n`).join("");
    this.#known = new Set(names);
    this.#showPreview(names);
  }

  /** Half-typed text may not be readable yet, so its errors wait until the form is sent. */
  async #previewTyped() {
    const text = this.#box.value;
    let names = isNumber(text) ? [] : this.#plainNames();
    names ??= await ask("roster", {}, new Blob([text])).then(
      (answer) => answer.names,
      () => [],
    );
    if (text === this.#box.value) this.#showPreview(names ?? []);
  }

  /** @param {string[]} names */
  #showPreview(names) {
    clearTimeout(this.#previewTimer);
    const shown = names.slice(0, mostPreviewed).flatMap((name) => [element("bdi", "", name), " "]);
    const more = names.length > mostPreviewed ? `and ${names.length - mostPreviewed} more` : "";
    const count = element("b", "", `${counted(names.length, "player")}: `);
    this.#preview.replaceChildren(...(names.length > 0 ? [count, ...shown, more] : []));
  }

  #clearOffers() {
    this.#choices.hidden = true;
    this.#splitButton.hidden = true;
    this.#say("hint", "");
  }

  #fileRow() {
    if (isOneFile) {
      return element("p", "hint", "Paste a list or a table. Roster files need “hotpotato serve”.");
    }
    const picker = Object.assign(element("input", ""), { type: "file", hidden: true });
    const button = Object.assign(element("button", "", "Open a roster"), { type: "button" });
    button.addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      if (picker.files?.length) this.#open(picker.files[0]);
      picker.value = "";
    });
    const hint = element("span", "hint", "or drop a file, or paste a table");
    return element("div", "row", button, hint, picker);
  }

  /**
   * The text is pasted as usual, and so is still there if it cannot be read.
   * @param {ClipboardEvent} event
   */
  #readPaste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    // Names take the place of the samples, and of a number of seats.
    const replacesNumber = isNumber(this.#box.value) && !isNumber(text);
    if (text.trim() && (this.#box.value === this.#samples || replacesNumber)) this.#box.select();
    const { value, selectionStart, selectionEnd } = this.#box;
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
    const inCode = namesInCode(text);
    if (inCode) {
      event.preventDefault();
      this.#clearOffers();
      this.#showNames([...partsOf(before, "\n"), ...inCode, ...partsOf(after, "\n")]);
      this.#box.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (text.trim().includes("\n")) {
      this.#open(new Blob([text]), before, after);
    }
  }

  /** @param {() => void} onDrop */
  #acceptDrops(onDrop) {
    document.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    document.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      onDrop();
      if (isOneFile) this.#say("error", needsServer);
      else this.#open(file);
    });
  }

  /** @param {Blob} file */
  #open(file, before = "", after = "") {
    this.#source = { file, before, after };
    for (const input of this.#textChoices()) input.value = "";
    this.#noHeader.checked = false;
    this.#offerColumns([]);
    this.#columnField.hidden = false;
    this.#fileFields.hidden = !(file instanceof File);
    return this.#reread();
  }

  #textChoices() {
    return [...this.#choices.querySelectorAll("input")].filter(({ dataset }) => dataset.option);
  }

  #reread() {
    this.#reading = this.#read(++this.#readings);
    return this.#reading;
  }

  /** @param {number} reading Its place among all readings, of which only the latest counts. */
  async #read(reading) {
    const { file } = this.#source;
    const options = new URLSearchParams(this.#noHeader.checked ? { "no-header": "true" } : {});
    for (const { dataset, value } of this.#textChoices()) {
      if (value.trim()) options.set(`${dataset.option}`, value.trim());
    }
    this.#say("hint", "Reading the names…");
    /** @type {{names: string[], note: string, columns?: string[]} | Error} */
    const answer = await ask("roster", options, file).catch((error) => error);
    const text = file instanceof File ? "" : await file.text();
    if (reading !== this.#readings) return;
    this.#offerSplit(otherReading(text, answer instanceof Error ? [] : answer.names));
    if (answer instanceof Error) {
      // After a wrong choice, the same columns are still on offer.
      if (answer instanceof Refusal && answer.columns.length > 0)
        this.#offerColumns(answer.columns);
      this.#choices.hidden = false;
      this.#say("error", messageOf(answer.message.replace(savingAgain, pasting)));
      return;
    }
    const { names, note, columns = [] } = answer;
    this.#offerColumns(columns);
    this.#columnField.hidden = columns.length < 2;
    this.#choices.hidden = false;
    this.#showRead(names);
    // The reader's note begins with the count.
    this.#say("hint", messageOf(`read ${note}`));
  }

  /** @param {string[]} names They take the roster's place in the box. */
  #showRead(names) {
    const { before, after } = this.#source;
    this.#showNames([...partsOf(before, "\n"), ...names, ...partsOf(after, "\n")]);
  }

  /** @param {{names: string[], label: string}} [split] */
  #offerSplit(split) {
    this.#splitButton.hidden = !split;
    if (!split) return;
    this.#splitButton.textContent = `${split.label}: ${counted(split.names.length, "player")}`;
    this.#splitButton.onclick = () => {
      this.#showRead(split.names);
      this.#box.dispatchEvent(new Event("input", { bubbles: true }));
      this.#box.focus();
    };
  }

  /** @param {string[]} titles One for each column. */
  #offerColumns(titles) {
    const [column] = this.#textChoices();
    const buttons = titles.map((title, at) => {
      const button = element("button", "", element("bdi", "", title || `Column ${at + 1}`));
      button.type = "button";
      button.addEventListener("click", () => {
        column.value = `${at + 1}`;
        this.#reread();
      });
      return button;
    });
    // The same buttons are left in place, so that the keyboard's focus stays on the one pressed.
    const label = element("span", "hint", "Take the names from");
    const offer = element("div", "", label, ...buttons);
    if (offer.textContent !== this.#columnButtons.textContent) {
      this.#columnButtons.replaceChildren(...offer.children);
    }
    this.#columnButtons.hidden = titles.length < 2;
  }

  /**
   * @param {"hint" | "error"} kind
   * @param {string} text
   */
  #say(kind, text) {
    this.#note.className = kind;
    this.#note.textContent = text;
  }
}

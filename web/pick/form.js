// The form that makes a class, or changes one.

import { showSetupError } from "../common/forms.js";
import { NamesBox } from "../common/names_box.js";
import { showSetup } from "../common/show.js";
import { byId } from "../dom.js";
import { addressOf, readNames } from "./address.js";
import { isNumbered, labelsOf, newClass } from "./class.js";
import { matchLines, withLines } from "./list.js";
import { review } from "./review.js";
import { checkRhyme } from "./rhyme.js";
import { findClass } from "./store.js";

/** @import { Class } from "./class.js" */

const titleBox = byId("class-title", HTMLInputElement);
const rhymeBox = byId("rhyme", HTMLTextAreaElement);
const rhymes = [...byId("rhymes", HTMLElement).querySelectorAll("button")];

export const usualRhyme = rhymes[0].value;

for (const button of rhymes) {
  button.addEventListener("click", () => (rhymeBox.value = button.value));
}

export class ClassForm {
  #names;
  /** @type {Class | undefined} The class that is being changed, as it was when the form opened. */
  #opened;

  /** @param {() => void} onDrop Called when a file is dropped anywhere on the page. */
  constructor(onDrop) {
    this.#names = new NamesBox(onDrop);
  }

  /** @param {URLSearchParams} options What the form starts with. */
  openNew(options) {
    this.#open(undefined, options);
  }

  /** @param {Class} group */
  openToChange(group) {
    const options = addressOf(group);
    // With their numbers, two Emmas stay themselves wherever their lines are moved.
    options.delete("name");
    if (!isNumbered(group)) for (const label of labelsOf(group)) options.append("name", label);
    this.#open(group, options);
  }

  /**
   * Throws if the names or the rhyme will not do.
   * @returns {Promise<Class | undefined>} None if the teacher went back to the form.
   */
  async read() {
    const names = readNames(await this.#names.players());
    const title = titleBox.value.trim();
    const rhyme = rhymeBox.value.trim();
    await checkRhyme(rhyme);
    const opened = this.#opened;
    if (!opened) return newClass(names, title, rhyme);

    const lines = matchLines(opened, names);
    const choice = await review(opened, lines);
    if (!choice) return undefined;
    if (choice === "new") {
      const newNames = lines.map(({ text, pupil, isRenamed }) =>
        pupil && !isRenamed ? pupil.name : text,
      );
      return newClass(newNames, title, rhyme);
    }
    const changed = withLines(findClass(opened.id) ?? opened, opened, lines);
    if (title !== opened.title) changed.title = title;
    if (rhyme !== opened.rhyme) changed.rhyme = rhyme;
    return changed;
  }

  /**
   * @param {Class | undefined} group
   * @param {URLSearchParams} options
   */
  #open(group, options) {
    this.#opened = group;
    byId("form-title", HTMLElement).textContent = group ? "Change this class" : "A new class";
    byId("introduction", HTMLElement).hidden = group !== undefined;
    for (const id of ["how-to-rename", "delete-class"]) byId(id, HTMLElement).hidden = !group;
    titleBox.value = options.get("title") ?? "";
    rhymeBox.value = options.get("rhyme") ?? usualRhyme;
    this.#names.fill(options);
    showSetupError();
    showSetup(true);
  }
}

// What a script needs once it has edits in it: see edits/printer.hpp.

const stepsToLoad = 20_000;

let stepsLeft = stepsToLoad;

function hotpotatoStep() {
  stepsLeft -= 1;
  if (stepsLeft < 0) throw new Error("it did not seem to end");
}

/** @param {number} edit */
function chooseEdit(edit, steps = stepsToLoad) {
  Object.assign(globalThis, { hotpotatoEdit: edit, hotpotatoStep });
  stepsLeft = steps;
}

const hasRunOut = () => stepsLeft < 0;

/** @param {string} code */
const withoutEdits = (code) => code.replace(/hotpotatoEdit ==.*/g, "");

chooseEdit(0);

module.exports = { chooseEdit, hasRunOut, withoutEdits };

// What can be told of typed names from their text alone, without the roster's reader.

const quoted = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|“([^”\n]*)”|‘([^’\n]*)’/g;

/**
 * @param {string} text
 * @param {string | RegExp} separator
 */
export function partsOf(text, separator) {
  const parts = text.split(separator).map((part) => part.trim());
  return parts.filter(Boolean);
}

/**
 * Whether the text is one number, well written or not, which stands for that many seats.
 * @param {string} text
 */
export const isNumber = (text) => /^[-+]?\d[\d_e^.]*(,\d{3})*$/.test(text.trim());

/**
 * The names in a list that was copied from a program or its output, such as
 * `names = ["Bill", "David"]` or `[Bill, David]`. Undefined for any other text.
 * @param {string} text
 */
export function namesInCode(text) {
  const printed = /^\s*[[{]([^[\]{}"'“‘]+)[\]}]\s*$/.exec(text);
  if (printed) return partsOf(printed[1], ",");
  const frame = text.replace(quoted, '"').replace(/\s/g, "");
  // An assignment or a call may stand round the list, and the call may have the count too.
  const list = /^(([^"]*=)?[\w.<>(]*[[({]+"(,")+,?[\])}]+(,\d+\)+)?;?|"(,")+|\["\])$/;
  if (!list.test(frame)) return undefined;
  const names = [...text.matchAll(quoted)].map((found) => found.slice(1).join(""));
  return names.map((name) => name.replace(/\\(["'\\])/g, "$1").trim()).filter(Boolean);
}

/**
 * The text as other players than the reader found in it: "Bill David Susan" may be one or three, and
 * "Ann, Bo" above "Cy, Di" two or four. A number above names may be the number of seats that
 * was there before. Undefined if there is one reading only.
 * @param {string} text
 * @param {string[]} names As the reader found them.
 */
export function otherReading(text, names) {
  const [first = "", ...others] = names;
  if (isNumber(first) && others.length > 0 && !others.some(isNumber)) {
    return { names: others, label: `Leave out “${first}”` };
  }
  // A label such as "Absent:" would become part of a name.
  if (text.includes(":")) return undefined;
  const byCommas = partsOf(text, /[,\n]/);
  if (byCommas.length > Math.max(names.length, partsOf(text, "\n").length)) {
    return { names: byCommas, label: "Split at every comma" };
  }
  const bySpaces = partsOf(text, /\s/).filter((word) => word !== "and" && word !== "&");
  // Two words are far more often one person's name.
  const hasManyWords = partsOf(text, /\s/).length > 2;
  if (names.length === 1 && byCommas.length === 1 && hasManyWords) {
    return { names: bySpaces, label: "Split at every space" };
  }
  return undefined;
}

/**
 * A list with its new lines split at their commas. Undefined if none of them has one.
 * @param {string[]} lines
 * @param {Set<string>} known The lines that were in the list before it was edited.
 */
export function newLinesSplit(lines, known) {
  const names = lines.flatMap((line) => (known.has(line) ? [line] : partsOf(line, ",")));
  return names.length > lines.length ? { names, label: "Split at every comma" } : undefined;
}

// The game's messages name the command's options. A page has fields in their place.

/** @type {Record<string, string>} */
const fieldNames = {
  players: "Who plays",
  roster: "Open a roster",
  column: "Column of names",
  "no-header": "The first row is a name too",
  "first-out": "Or first out",
  start: "Start with",
  shuffle: "Shuffle the seats",
  "zero-based": "Number seats from 0",
  restart: "Restart at the lowest seat",
  "card-of": "Whose card counts",
  to: "Play to",
};

/** @type {[RegExp, string][]} Advice that only the command can follow, and the form's own. */
const advice = [
  [/^say who plays.*/, "type the names, or the number of players"],
  [/separate names with spaces, not commas$/, "put each name on a line of its own"],
  [/for that many players use --players$/, "for that many players, type just the number"],
  [
    /^this (game would take|question is limited).*/,
    "this game is too large for the page; use fewer players or a smaller count",
  ],
  [
    /^--shuffle seats named players.*/,
    "numbered seats cannot be shuffled; type names, or untick --shuffle",
  ],
  [/, or give its --encoding.*/, ""],
  [/, or list everyone once and use --without/, ""],
  [/^--got /, ""],
  [/add --no-header/, "tick --no-header"],
  [
    /pick one with --column.*--column 1,2/,
    "press its button, or join two by typing 1,2 in --column",
  ],
  [/(try|such as) --(rhyme|every) /, "$1 "],
];

/** An error that the game gave as JSON. */
export class Refusal extends Error {
  /** @param {{error: string, columns?: string[]}} answer A roster's has its columns, if unclear. */
  constructor({ error, columns = [] }) {
    super(error);
    this.columns = columns;
  }
}

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * An error as a sentence in the page's own terms.
 * @param {unknown} error
 */
export function messageOf(error) {
  let message = error instanceof Error ? error.message : String(error);
  for (const [commands, forms] of advice) message = message.replace(commands, forms);
  // What stands in single quotes is the user's own text, and stays as it is.
  const quotationOrOption = /(?:^|\s)'.*?'(?!\w)|--([a-z][a-z-]*)(?: [A-Z][A-Z|]*\b)?/g;
  const worded = message.replace(quotationOrOption, (found, option) =>
    option ? `“${fieldNames[option] ?? capitalised(option)}”` : found,
  );
  return capitalised(/[.?!]$/.test(worded) ? worded : `${worded}.`);
}

// An exercise's options, in plain words.

/** @type {Record<string, string>} */
const takenWords = {
  names: "the names",
  n: "the number of players",
  k: "k",
  start: "the first seat",
};

/** @type {Record<string, string>} What the code must do, for each word of `require`. */
const requiredWords = {
  function: "be a function",
  program: "be a whole program",
  names: "take the players’ names",
  number: "take the number of players",
  returns: "return its answer",
  prints: "print its answer",
  winner: "give the winner",
  order: "give the order in which they go out",
  narration: "tell each round",
  queue: "pass the players round a queue",
  own: "keep the players in a class that you wrote",
  linked: "link nodes of your own",
  circular: "join its nodes in a ring",
  generic: "use a container that could hold any type",
};

/** @param {string} list Words with commas between them. */
export const wordsOf = (list) => list.split(",").map((word) => word.trim());

/**
 * @param {string} list
 * @param {Record<string, string>} meanings
 */
function listed(list, meanings) {
  const words = new Set(wordsOf(list));
  return new Intl.ListFormat("en-GB").format([...words].map((word) => meanings[word] ?? word));
}

/** @type {Record<string, (value: string) => string>} In the order in which they are told. */
const phrases = {
  timed: () => "it is the timed game, with a hidden fuse",
  fuse: (range) => `the fuse lasts ${range.replace("..", " to ")} seconds`,
  counts: (way) =>
    way === "every" ? "every k-th is out" : "pass it k times, then the holder is out",
  "seats-from": (first) => `seats count from ${first}`,
  "most-players": (most) => `there are up to ${most} players`,
  "least-count": (least) => `the count is at least ${least}`,
  function: (name) => `the function is ${name}`,
  takes: (list) => `it takes ${listed(list, takenWords)}`,
  require: (list) => `it must ${listed(list, requiredWords)}`,
  seconds: (limit) => `a game may run for ${limit} s`,
};

/**
 * Such as "every k-th is out" and "seats count from 0".
 * @param {URLSearchParams} options
 */
export function phrasesOf(options) {
  return Object.entries(phrases)
    .filter(([name]) => options.has(name))
    .map(([name, phrase]) => phrase(options.get(name) ?? ""));
}

/** @param {URLSearchParams} options */
export const sentencesOf = (options) =>
  phrasesOf(options).map((phrase) => `${phrase[0].toUpperCase()}${phrase.slice(1)}.`);

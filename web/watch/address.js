// The page's URL: the game, in the command's own options, and then where the viewer is in it.

const conventions = ["passes", "every", "rhyme"];
const seating = ["name", "players", "start", "first-out", "shuffle", "zero-based"];
const gameKeys = [...seating, ...conventions, "survivors", "seed"];

/** Browsers refuse a page that rewrites its address more than a few times a second. */
const pauseMilliseconds = 400;

const parameters = new URLSearchParams(location.search);
let isPausing = false;
let isStale = false;

/** The options that say which game it is. A shared link may have picked up others on its way. */
export function gameOptions() {
  return new URLSearchParams([...parameters].filter(([key]) => gameKeys.includes(key)));
}

/**
 * Which of the ways to count the options use, and its value.
 * @param {URLSearchParams} options
 */
export function countOf(options) {
  const convention = conventions.find((name) => options.has(name));
  return convention ? { convention, text: options.get(convention) ?? "" } : undefined;
}

/** @param {string} key */
export const recall = (key) => parameters.get(key) ?? "";

/** @param {Iterable<[string, string]>} entries An empty value takes its key out. */
export function remember(entries) {
  for (const [key, value] of entries) {
    if (value) parameters.set(key, value);
    else parameters.delete(key);
  }
  write();
}

/** @param {URLSearchParams} options */
export function addOptions(options) {
  for (const [key, value] of options) parameters.append(key, value);
}

/**
 * Loads the page with another game, from its start.
 * @param {URLSearchParams} options
 */
export function goToGame(options) {
  const view = recall("view") ? `&view=${encodeURIComponent(recall("view"))}` : "";
  location.assign(`?${options}${view}`);
}

function write() {
  isStale = isPausing;
  if (isPausing) return;
  const url = new URL(location.href);
  url.search = `${parameters}`;
  history.replaceState(null, "", url);
  isPausing = true;
  setTimeout(() => {
    isPausing = false;
    if (isStale) write();
  }, pauseMilliseconds);
}

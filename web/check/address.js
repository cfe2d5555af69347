// The exercise. The address holds it, in the command's own options.

import { spelledOut } from "./checker.js";

/**
 * @typedef {object} Exercise
 * @property {URLSearchParams} options A named exercise is spelled out.
 * @property {boolean} isFromLink Somebody else chose it.
 * @property {boolean} isSettled It is from a link that says which game it is, so no other will do.
 */

/** The only options that mean the same in the timed game and in the counting game. */
const sharedByGames = ["seconds", "marks", "title"];

/** As the address has them. */
export const options = new URLSearchParams();

/** @type {() => void} */
let onChange = () => {};

/** @param {Iterable<[string, string]>} entries An empty value is none, but for a flag. */
export const optionsFrom = (entries) =>
  new URLSearchParams([...entries].filter(([name, value]) => value || name === "timed"));

/** @param {URLSearchParams} given */
export const hashOf = (given) => `#${given}`.replaceAll("%2C", ",").replace(/=(?=&|$)/g, "");

/** The history remembers a choice that was made here over a reload, and a copied link does not. */
const isFromLink = () => `${options}` !== "" && !history.state?.isChosenHere;

/** @param {URLSearchParams} given Spelled out. */
const namesGame = (given) => given.has("counts") || given.has("timed");

/**
 * It throws if the address is wrong.
 * @returns {Promise<Exercise>}
 */
export async function currentExercise() {
  const isLink = isFromLink();
  const given = await spelledOut(options);
  return { options: given, isFromLink: isLink, isSettled: isLink && namesGame(given) };
}

function followAddress() {
  for (const name of [...options.keys()]) options.delete(name);
  const address = optionsFrom(new URLSearchParams(location.hash.slice(1)));
  for (const [name, value] of address) options.append(name, value);
  onChange();
}

/** @param {URLSearchParams} chosen */
export function choose(chosen) {
  history.replaceState({ isChosenHere: true }, "", hashOf(chosen));
  followAddress();
}

/**
 * The options that still hold when the timed game takes the counting game's place, or gives it back.
 * @param {URLSearchParams} given
 */
export const forOtherGame = (given) =>
  new URLSearchParams([...given].filter(([name]) => sharedByGames.includes(name)));

/** @param {Record<string, string>} settings Those of a report's offer. */
export async function adopt(settings) {
  const given = await spelledOut(options);
  const chosen = "timed" in settings ? forOtherGame(given) : given;
  for (const [name, value] of Object.entries(settings)) {
    const earlier = name === "require" ? chosen.getAll(name) : [];
    chosen.set(name, [...earlier, value].join(","));
  }
  choose(chosen);
}

/** @param {() => void} listener It is called at once too. */
export function watchAddress(listener) {
  onChange = listener;
  addEventListener("hashchange", followAddress);
  followAddress();
}

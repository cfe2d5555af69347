// Reads the classes that releases 1.1.0 (format 1) and 1.2.0 (format 2) stored.

import { newClass } from "./class.js";
import { toldApart } from "./namesakes.js";

/**
 * @import { Class, Pupil } from "./class.js"
 * @typedef {object} Format1
 * @property {string[]} names A shared name has its seat added: "Emma (4)".
 * @property {string} rhyme
 * @property {string[]} picked
 * @property {string[]} pickedButAway Those who had a turn, and were then taken off the list.
 *
 * @typedef {Omit<Pupil, "turns">} Listed
 * @typedef {object} Format2
 * @property {string} id
 * @property {string} title
 * @property {string} rhyme
 * @property {Listed[]} pupils
 * @property {Listed[]} former
 * @property {number[]} picked Who has had a turn in this round, in order.
 * @property {number[]} unfinishedRound The round before, if someone was away and missed it.
 * @property {Class["away"]} away
 * @property {string[]} [bookmarked]
 */

/** @param {string[]} names */
const seated = (names) => names.map((name, at) => ({ number: at + 1, name }));

/** @param {string[]} labels */
function withoutSeats(labels) {
  const names = labels.map((label, at) => label.replace(new RegExp(` \\(${at + 1}\\)$`), ""));
  // A number that tells nobody apart was typed as a part of the name.
  const relabelled = toldApart(seated(names));
  return labels.map((label, at) => (relabelled[at] === label ? names[at] : label));
}

/**
 * @param {Format1} old
 * @returns {Class}
 */
export function fromFormat1({ names: labels, rhyme, picked: pickedLabels, pickedButAway }) {
  const names = withoutSeats(labels);
  const former = seated([...names, ...pickedButAway]).slice(names.length);
  const picked = [
    ...former.map(({ number }) => number),
    ...pickedLabels.map((label) => labels.indexOf(label) + 1),
  ];
  const fresh = newClass(names, "", rhyme);
  return fromFormat2({ ...fresh, former, picked, unfinishedRound: [], bookmarked: names });
}

/**
 * @param {Format2} old
 * @returns {Class}
 */
export function fromFormat2(old) {
  const { id, title, rhyme, away, bookmarked } = old;
  const rounds = [old.unfinishedRound, old.picked].filter((numbers) => numbers.length > 0);
  /** @type {Record<number, number>} */
  const turns = {};
  /** @type {Class["history"]} */
  const history = [];
  for (const [at, numbers] of rounds.entries()) {
    const round = at + 1;
    for (const number of numbers) {
      history.push({ number, round, gains: { [number]: round - (turns[number] ?? 0) } });
      turns[number] = round;
    }
  }
  const withTurns = (/** @type {Listed} */ pupil) => ({
    ...pupil,
    turns: turns[pupil.number] ?? 0,
  });
  const pupils = old.pupils.map(withTurns);
  const former = old.former.map(withTurns);
  const lastNumber = Math.max(...[...pupils, ...former].map(({ number }) => number));
  return { id, title, rhyme, pupils, former, lastNumber, history, away, bookmarked };
}

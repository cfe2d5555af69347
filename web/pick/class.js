// A class and its pupils. A pupil keeps their number, and so their turns, as the list changes.

import { counted } from "../counted.js";
import { toldApart } from "./namesakes.js";

/**
 * @typedef {object} Pupil
 * @property {number} number Tells the pupil from all others. At first it is their seat.
 * @property {string} name
 * @property {number} turns Those that they have had, and those that they are no longer owed.
 *
 * @typedef {object} Turn
 * @property {number} number The pupil who was picked.
 * @property {number} round Which of their turns it was.
 * @property {Record<number, number>} gains What it added to each pupil's turns, for Undo.
 *
 * @typedef {object} Class
 * @property {string} id
 * @property {string} title Empty if the teacher gave none.
 * @property {string} rhyme
 * @property {Pupil[]} pupils
 * @property {Pupil[]} former Taken off the list after a turn, which they keep if they come back.
 * @property {number} lastNumber No number is given twice.
 * @property {Turn[]} history The latest picks, in order.
 * @property {{day: string, numbers: number[]}} away
 * @property {string[]} [bookmarked] The names in a bookmark that has no id for the class.
 */

/**
 * @param {string[]} names
 * @param {string} title
 * @param {string} rhyme
 * @returns {Class}
 */
export function newClass(names, title, rhyme) {
  return {
    id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
    title,
    rhyme,
    pupils: names.map((name, at) => ({ number: at + 1, name, turns: 0 })),
    former: [],
    lastNumber: names.length,
    history: [],
    away: { day: "", numbers: [] },
  };
}

/** @param {number} place */
export const seatName = (place) => `Seat ${place + 1}`;

/** @param {Class} group */
export const isNumbered = ({ pupils }) => pupils.every(({ name }, at) => name === seatName(at));

/** @param {Class} group */
export const namesOf = ({ pupils }) => pupils.map(({ name }) => name);

/** @param {Class} group */
export const labelsOf = ({ pupils }) => toldApart(pupils);

/**
 * @param {Class} group
 * @param {number} pupil
 */
export const placeOf = ({ pupils }, pupil) => pupils.findIndex(({ number }) => number === pupil);

/** @type {(some: unknown, other: unknown) => boolean} */
export const areAlike = (some, other) => JSON.stringify(some) === JSON.stringify(other);

/** @param {Class} group */
export function titleOf(group) {
  const names = namesOf(group);
  if (group.title) return group.title;
  if (isNumbered(group)) return counted(names.length, "seat");
  if (names.length <= 3) return names.join(", ");
  return `${names[0]}, ${names[1]} and ${names.length - 2} more`;
}

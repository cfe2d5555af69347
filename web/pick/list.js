// A changed list of names. Only an equal name is the same pupil, unless the teacher says so.

import { labelsOf, placeOf } from "./class.js";
import { roundOf } from "./turns.js";

/**
 * @import { Class, Pupil } from "./class.js"
 * @typedef {object} Line
 * @property {string} text
 * @property {Pupil} [pupil] Whom it means, as the form was opened. None for someone who joins.
 * @property {boolean} [isRenamed]
 */

/**
 * @param {Class} opened The class as the form showed it.
 * @param {string[]} texts
 * @returns {Line[]}
 */
export function matchLines(opened, texts) {
  const labels = labelsOf(opened);
  /** @type {Line[]} */
  const lines = texts.map((text) => ({ text }));
  for (const [place, pupil] of opened.pupils.entries()) {
    const line = lines.find((line) => !line.pupil && line.text === labels[place]);
    if (line) line.pupil = pupil;
  }
  // Namesakes may have lost their numbers. If one of them is missing, we cannot know which.
  const unmatched = leaving(opened, lines);
  for (const name of new Set(unmatched.map(({ name }) => name))) {
    const namesakes = unmatched.filter((pupil) => pupil.name === name);
    const bare = joining(lines).filter(({ text }) => text === name);
    if (bare.length >= namesakes.length) namesakes.forEach((pupil, at) => (bare[at].pupil = pupil));
  }
  return lines;
}

/** @param {Line[]} lines */
export const joining = (lines) => lines.filter(({ pupil }) => !pupil);

/**
 * @param {Class} opened
 * @param {Line[]} lines
 */
export function leaving(opened, lines) {
  const staying = new Set(lines.map(({ pupil }) => pupil));
  return opened.pupils.filter((pupil) => !staying.has(pupil));
}

/**
 * The stored class with only the changes that were made in the form, so that those of another tab
 * stay.
 * @param {Class} stored
 * @param {Class} opened
 * @param {Line[]} lines
 * @returns {Class}
 */
export function withLines(stored, opened, lines) {
  const round = roundOf(stored);
  const addedElsewhere = stored.pupils.filter(({ number }) => placeOf(opened, number) < 0);
  const unlisted = [...addedElsewhere, ...stored.former];
  let { lastNumber } = stored;

  /** @type {Pupil[]} */
  const pupils = [];
  for (const { text, pupil, isRenamed } of lines) {
    if (pupil) {
      const latest = stored.pupils[placeOf(stored, pupil.number)];
      if (latest) pupils.push(isRenamed ? { ...latest, name: text } : latest);
      continue;
    }
    const known = unlisted.find((other) => other.name === text && !isAmong(pupils, other));
    // Whoever joins is level with those who still wait in this round.
    const turns = Math.max(known?.turns ?? 0, round - 1);
    pupils.push({ number: known?.number ?? ++lastNumber, name: text, turns });
  }
  pupils.push(...addedElsewhere.filter((pupil) => !isAmong(pupils, pupil)));
  if (pupils.length === 0) throw new Error("another tab has taken all of these names off the list");

  const gone = [...stored.pupils, ...stored.former].filter((pupil) => !isAmong(pupils, pupil));
  const former = gone.filter(({ turns }) => turns === round);
  return { ...stored, pupils, former, lastNumber };
}

/**
 * @param {Pupil[]} pupils
 * @param {Pupil} pupil
 */
function isAmong(pupils, pupil) {
  return pupils.some(({ number }) => number === pupil.number);
}

// Says a rhyme round a class, a word for each pupil.

import { ask } from "../common/api.js";
import { announce, pause } from "../common/show.js";
import { sounds } from "../common/sound.js";
import { byId, element } from "../dom.js";
import { drawHolder, drawMiddle, drawTurns } from "./board.js";
import { labelsOf, placeOf } from "./class.js";
import { waiting } from "./turns.js";

/**
 * @import { Class } from "./class.js"
 * @typedef {{word: string, seat: number}} Beat
 */

const beatMilliseconds = 380;
const longestRhymeMilliseconds = 12_000;

/**
 * The rhyme's words, each with the seat that it falls on, from a random start.
 * @param {number} players
 * @param {string} rhyme
 * @returns {Promise<Beat[]>}
 */
async function askBeats(players, rhyme) {
  return (await ask("page/rhyme", { players: `${players}`, rhyme })).beats;
}

/**
 * Throws if the rhyme has no words.
 * @param {string} rhyme
 */
export const checkRhyme = (rhyme) => askBeats(1, rhyme);

/**
 * Says the rhyme round those who are waiting for a turn.
 * @param {Class} group
 * @param {AbortSignal} signal
 * @returns {Promise<number>} The number of the pupil who gets the last word.
 */
export async function sayRhyme(group, signal) {
  const numbers = waiting(group);
  const labels = labelsOf(group);
  const beats = await askBeats(numbers.length, group.rhyme);
  const words = byId("words", HTMLElement);
  const spans = beats.map(({ word }) => element("span", "", word));
  const beat = Math.min(beatMilliseconds, longestRhymeMilliseconds / beats.length);
  signal.throwIfAborted();

  drawTurns(group, numbers);
  words.replaceChildren(...spans.flatMap((span) => [span, " "]));
  byId("undo", HTMLElement).setAttribute("aria-disabled", "false"); // It stops the rhyme.
  // The names go by faster than a screen reader speaks.
  byId("caption", HTMLElement).setAttribute("aria-live", "off");
  let holder = 0;
  for (const [at, { word, seat }] of beats.entries()) {
    holder = numbers[seat - 1];
    const place = placeOf(group, holder);
    drawHolder(place, labels.length);
    spans.forEach((span, other) => span.classList.toggle("now", other === at));
    words.scrollTop = spans[at].offsetTop - words.clientHeight / 2;
    drawMiddle(word, "");
    announce("", element("bdi", "", labels[place]));
    sounds.tick(at % 2 === 0 ? 0 : 5);
    // It slows down for the last three words.
    await pause(beat * Math.max(1, 2.2 - 0.4 * (beats.length - 1 - at)), signal);
  }
  return holder;
}

// Draws a class: its circle, who has had a turn, and who is away.

import { Circle, drawCounter, setNumbers } from "../common/circle.js";
import { shrinkToFit } from "../common/fit.js";
import { announce, celebrate, nameTag } from "../common/show.js";
import { byId, element } from "../dom.js";
import { isNumbered, labelsOf, placeOf } from "./class.js";
import { awayToday, hasTurns, present, roundOf, turnsTaken, waiting } from "./turns.js";

/** @import { Class } from "./class.js" */

const caption = byId("caption", HTMLElement);
const register = byId("register", HTMLElement);
const circle = new Circle(() => shrinkToFit(caption));

/**
 * Gives each pupil a seat, and a box in the register. A tap on either marks them away, or back.
 * @param {Class} group
 * @param {(number: number, isAway: boolean) => void} onMark
 */
export function seatClass(group, onMark) {
  const labels = labelsOf(group);
  const boxes = group.pupils.map(({ number }) => {
    const box = Object.assign(element("input", ""), { type: "checkbox" });
    box.addEventListener("change", () => onMark(number, box.checked));
    return box;
  });
  register.replaceChildren(
    ...boxes.map((box, at) => element("label", "choice", box, nameTag(labels[at]))),
  );
  const hasNames = !isNumbered(group);
  const sitters = labels.map((label, at) => ({
    number: at + 1,
    name: hasNames ? label : undefined,
  }));
  circle.seat(sitters, (place) => onMark(group.pupils[place].number, !boxes[place].checked));
}

/** @param {Class} group */
function progressOf(group) {
  const here = present(group);
  const round = roundOf(group);
  const picked = here.filter(({ turns }) => turns === round).length;
  if (here.length === 0 || picked < here.length) return `Picked: ${picked} of ${here.length}`;
  return `Everyone ${here.length < group.pupils.length ? "here " : ""}has had a turn`;
}

/**
 * @param {Class} group
 * @param {number[]} [inRhyme] Those whom a rhyme is going round. All others sit back.
 */
export function drawTurns(group, inRhyme) {
  const round = roundOf(group);
  const away = awayToday(group);
  const boxes = register.querySelectorAll("input");
  group.pupils.forEach(({ number, turns }, place) => {
    const seat = circle.seats[place];
    seat?.classList.toggle("rests", inRhyme ? !inRhyme.includes(number) : turns === round);
    seat?.classList.toggle("away", away.includes(number));
    seat?.classList.remove("holder", "chosen");
    boxes[place].checked = away.includes(number);
  });
  const absent = group.pupils.length - present(group).length;
  byId("away-count", HTMLElement).textContent = `Away today: ${absent || "nobody"}`;

  const labels = labelsOf(group);
  const rows = turnsTaken(group).map((turn) => {
    const name = nameTag(labels[placeOf(group, turn.number)]);
    return element("li", "", name, turn.round < round ? " (missed turn)" : "");
  });
  byId("picked", HTMLElement).replaceChildren(...rows.reverse());
  byId("panel-title", HTMLElement).textContent = progressOf(group);
  byId("undo", HTMLElement).setAttribute("aria-disabled", `${rows.length === 0}`);
  byId("start-over", HTMLElement).setAttribute("aria-disabled", `${!hasTurns(group)}`);
  caption.setAttribute("aria-live", "polite");
}

/**
 * Draws the class as it waits for a rhyme.
 * @param {Class} group
 */
export function drawAtRest(group) {
  drawTurns(group);
  Object.assign(byId("words", HTMLElement), { textContent: group.rhyme, scrollTop: 0 });
  drawMiddle(`${waiting(group).length}`, "to pick from");
  announce("", "Who will it be?");
}

/**
 * @param {string} word
 * @param {string} below
 */
export function drawMiddle(word, below) {
  drawCounter("", word, below);
  setNumbers(circle.root, { word: Math.min(3.4, 9 / Math.max([...word].length, 2)) });
}

/**
 * @param {number} place
 * @param {number} places
 */
export function drawHolder(place, places) {
  circle.seats.forEach((seat, at) => seat.classList.toggle("holder", at === place));
  circle.movePotato(place / places, 1);
}

/**
 * @param {Class} group
 * @param {number} number
 */
export function drawChosen(group, number) {
  const place = placeOf(group, number);
  drawTurns(group);
  circle.seats[place]?.classList.add("holder", "chosen");
  drawMiddle("🎉", "");
  announce("won", nameTag(labelsOf(group)[place]), "!");
  celebrate();
}

/**
 * @param {Class} group
 * @param {number} number
 */
export function announceAttendance(group, number) {
  const name = nameTag(labelsOf(group)[placeOf(group, number)]);
  announce("", name, awayToday(group).includes(number) ? " is away today" : " is back");
}

// A class as the page's address. It has the names too, so that a bookmark works in any browser.

import { areAlike, isNumbered, namesOf, newClass, seatName } from "./class.js";
import { allClasses } from "./store.js";

/** @import { Class } from "./class.js" */

const mostPupils = 1000;

/** @param {Class} group */
export function addressOf(group) {
  const address = new URLSearchParams({ class: group.id });
  if (group.title) address.set("title", group.title);
  if (isNumbered(group)) address.set("players", `${group.pupils.length}`);
  else for (const name of namesOf(group)) address.append("name", name);
  address.set("rhyme", group.rhyme);
  return address;
}

/** @param {URLSearchParams} options */
export function readNames(options) {
  const seats = options.get("players");
  const names = options.getAll("name");
  const count = seats === null ? names.length : Number(seats.replaceAll(",", ""));
  if (!Number.isInteger(count) || count < 1 || count > mostPupils) {
    throw new Error("give from 1 to 1,000 names, or a number of seats in that range");
  }
  return seats === null ? names : Array.from({ length: count }, (_, at) => seatName(at));
}

/**
 * The class for an address whose id is missing, or is not known to this browser.
 * @param {URLSearchParams} address
 * @param {string} usualRhyme
 * @returns {Class}
 */
export function classAt(address, usualRhyme) {
  const names = readNames(address);
  const id = address.get("class");
  const title = address.get("title") ?? "";
  const rhyme = address.get("rhyme");
  const fresh = newClass(names, title, rhyme ?? usualRhyme);
  if (id) return { ...fresh, id };
  const classes = allClasses().filter((group) => !title || group.title === title);
  const group =
    classes.find(({ bookmarked }) => areAlike(bookmarked, names)) ??
    classes.find((group) => areAlike(namesOf(group), names)) ??
    fresh;
  return { ...group, rhyme: rhyme ?? group.rhyme, bookmarked: group.bookmarked ?? names };
}

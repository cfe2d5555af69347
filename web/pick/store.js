// The classes that the browser keeps. Another tab may change them, so each use reads them afresh.

import { forget, keep, recall } from "../common/memory.js";
import { byId } from "../dom.js";
import { fromFormat1, fromFormat2 } from "./migration.js";

/** @import { Class } from "./class.js" */

const key = "classes.3";

/** @type {Class[] | undefined} What the browser refused to store. */
let unstored;

/** @param {Class[]} classes */
function store(classes) {
  const isStored = keep(key, classes);
  unstored = isStored ? undefined : classes;
  byId("not-stored", HTMLElement).hidden = isStored;
  // Only now is it safe to drop the older formats.
  if (isStored) for (const oldKey of ["classes", "groups", "pick"]) forget(oldKey);
  return classes;
}

/** @returns {Class[]} */
export function allClasses() {
  if (unstored) return unstored;
  /** @type {Class[]} */
  const classes = recall(key) ?? [];
  // Where both are stored, format 2 already has all that format 1 had.
  /** @type {Class[] | undefined} */
  const older = recall("classes")?.map(fromFormat2) ?? recall("groups")?.map(fromFormat1);
  if (!older) return classes;
  const missing = older.filter((old) => !classes.some(({ id }) => id === old.id));
  return store([...classes, ...missing]);
}

/** @param {string | null} id */
export const findClass = (id) => allClasses().find((group) => group.id === id);

/** @param {Class} group */
export function saveClass(group) {
  const classes = allClasses().map((other) => (other.id === group.id ? group : other));
  store(classes.includes(group) ? classes : [...classes, group]);
}

/** @param {Class} group */
export function deleteClass({ id }) {
  store(allClasses().filter((group) => group.id !== id));
}

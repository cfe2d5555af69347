// Small helpers for drawing into the fixed elements of room.html.

import { byId } from "../dom.js";

/** @param {string} id */
export function elementOf(id) {
  return byId(id, HTMLElement);
}

/**
 * Leaves the same text alone, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (elementOf(id).textContent !== text) elementOf(id).textContent = text;
}

/**
 * @param {string} id
 * @param {unknown} isShown
 */
export function show(id, isShown) {
  elementOf(id).hidden = !isShown;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  elementOf(id).addEventListener("click", action);
}

/** @param {string} message Empty to clear it. It goes where the user is looking. */
export function showError(message) {
  const isInDialog = byId("controls", HTMLDialogElement).open;
  write("error", isInDialog ? "" : message);
  write("controls-error", isInDialog ? message : "");
}

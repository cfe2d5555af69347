// Fills the element "keypad" with a key for each length of hold. The keys are never `disabled`,
// which would take the keyboard's focus away after every turn.

import { counted } from "../counted.js";
import { byId, element } from "../dom.js";
import { isDoubled } from "./double_tap.js";

export const longestHold = 10;

const keypad = byId("keypad", HTMLElement);

for (let seconds = 1; seconds <= longestHold; ++seconds) {
  const key = keypad.appendChild(element("button", "", `${seconds}`));
  key.setAttribute("aria-label", counted(seconds, "second"));
  key.setAttribute("aria-keyshortcuts", `${seconds % 10}`);
  key.style.setProperty("--heat", `${seconds}`);
}

/** @param {boolean} isOn */
export function enableKeypad(isOn) {
  for (const key of keypad.children) key.setAttribute("aria-disabled", `${!isOn}`);
}

/** @param {KeyboardEvent} event */
export function isFreshPress(event) {
  return !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
}

/** @param {KeyboardEvent} event */
function isTyping({ target }) {
  return target instanceof Element && target.closest("dialog, input:not([type=checkbox])") !== null;
}

/**
 * Reports each press of a key, or of its digit on a keyboard.
 * @param {(seconds: number) => void} onChoice
 * @param {AbortSignal} [signal] Ends the listening.
 */
export function listenToKeypad(onChoice, signal) {
  [...keypad.children].forEach((key, at) => {
    key.addEventListener("click", () => onChoice(at + 1), { signal });
  });
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!isFreshPress(event) || isTyping(event) || !/^\d$/.test(event.key)) return;
    const isOn = !keypad.querySelector("[aria-disabled=true]");
    if (isOn && !isDoubled(event)) onChoice(Number(event.key) || longestHold);
  };
  document.addEventListener("keydown", onKey, { signal });
}

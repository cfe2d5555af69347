// The buttons of the timed game. They are never `disabled`, which would take the keyboard's focus
// away after every turn.

import { enableKeypad, isFreshPress, listenToKeypad } from "../common/keypad.js";
import { until } from "../common/show.js";
import { byId } from "../dom.js";

const holdButton = byId("hold", HTMLElement);

// A long press would open a menu.
holdButton.addEventListener("contextmenu", (event) => event.preventDefault());

/** @param {"keypad" | "hold" | "go-on" | "who-is-out"} id The one control to be seen. */
export function showControl(id) {
  for (const each of ["keypad", "hold", "go-on", "who-is-out"]) {
    byId(each, HTMLElement).hidden = each !== id;
  }
}

/** @param {boolean} isOn */
export function enableTurn(isOn) {
  enableKeypad(isOn);
  holdButton.setAttribute("aria-disabled", `${!isOn}`);
  holdButton.classList.remove("held");
  holdButton.textContent = "Press and hold";
}

/**
 * Shows one large button, and waits until it is pressed.
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function goOn(text, signal) {
  const button = byId("go-on", HTMLElement);
  button.textContent = text;
  showControl("go-on");
  button.focus({ preventScroll: true });
  return until(signal, (done, signal) => button.addEventListener("click", done, { signal }));
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<number>} The seconds chosen.
 */
export function keypadChoice(signal) {
  return until(signal, listenToKeypad);
}

/**
 * Space holds the potato, unless the focus is on another control.
 * @param {KeyboardEvent} event
 */
function isHoldKey({ key, target }) {
  if (target === holdButton) return key === " " || key === "Enter";
  return key === " " && !(target instanceof Element && target.matches("button, input, a"));
}

// It would scroll the page, also between turns.
document.addEventListener("keydown", (event) => {
  if (holdButton.offsetParent && isHoldKey(event)) event.preventDefault();
});

/**
 * Calls `onGrab` within the press itself, so that the end of a quick tap cannot be missed.
 * @param {(press: Event) => void} onGrab
 * @param {AbortSignal} signal
 */
export function watchForGrab(onGrab, signal) {
  /** @param {Event} press */
  function grab(press) {
    if (holdButton.classList.contains("held")) return;
    holdButton.classList.add("held");
    holdButton.textContent = "Let go to throw!";
    onGrab(press);
  }
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (isHoldKey(event) && isFreshPress(event)) grab(event);
  };
  holdButton.focus({ preventScroll: true });
  holdButton.addEventListener("pointerdown", grab, { signal });
  document.addEventListener("keydown", onKey, { signal });
}

/**
 * Calls `onLetGo` when the finger or the key that pressed is lifted, or the window is left.
 * @param {Event} press
 * @param {() => void} onLetGo
 * @param {AbortSignal} signal
 */
export function watchForLettingGo(press, onLetGo, signal) {
  const onLift = (/** @type {Event} */ lift) => {
    if (fingerOrKeyOf(lift) === fingerOrKeyOf(press)) onLetGo();
  };
  for (const type of ["pointerup", "pointercancel", "keyup"]) {
    window.addEventListener(type, onLift, { signal });
  }
  window.addEventListener("blur", onLetGo, { signal });
}

/** @param {Event} event */
function fingerOrKeyOf(event) {
  return event instanceof KeyboardEvent ? event.key : /** @type {PointerEvent} */ (event).pointerId;
}

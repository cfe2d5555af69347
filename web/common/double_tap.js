// A tap changes the screen, and the rest of the same gesture must not act on what has come: not the
// second half of a double tap or a doubled key, nor a finger or a key that was still down.

import { keep, recall } from "./memory.js";

/** @typedef {{time: number, x: number, y: number}} Tap */

const doubleTapMs = 500;
const fingerPixels = 30;
const keyboard = { clientX: -1000, clientY: -1000 };

/** @type {Tap | null} It outlives the page, as the first tap may have been on a link. */
let lastTap = recall("tap", "sessionStorage");
/** @type {Element | null} */
let lastControl = null;
/** @type {{control: Element | null, liftedAt: number}} Where the latest finger came down. */
let touch = { control: null, liftedAt: 0 };

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest("button, a, label, .seat") : null;
}

/**
 * Whether this tap or key repeats the last that counted. If not, it counts from now on.
 * @param {MouseEvent | KeyboardEvent} event
 */
export function isDoubled(event) {
  const { clientX: x, clientY: y } = event instanceof MouseEvent ? event : keyboard;
  // By the wall clock, since each page starts its own clock at 0.
  const time = Date.now() - (performance.now() - event.timeStamp);
  const isSoon = lastTap && Math.abs(time - lastTap.time) < doubleTapMs;
  const isNear = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < fingerPixels;
  if (isSoon && isNear) return true;
  lastTap = { time, x, y };
  if (event instanceof MouseEvent) keep("tap", lastTap, "sessionStorage");
  return false;
}

/** @param {MouseEvent} click */
function isStray(click) {
  const isFromKeyboard = click.detail === 0;
  const control = controlOf(click);
  if (isFromKeyboard || !control || control.matches("[aria-disabled=true]")) return false;
  const endsTouch = click.timeStamp - touch.liftedAt < doubleTapMs;
  if (endsTouch && touch.control && touch.control !== control) return true;
  // A label passes its click on to its box, which makes a second one.
  const mayRepeat = control === lastControl && control.matches("label, [data-repeats]");
  if (isDoubled(click) && !mayRepeat) return true;
  lastControl = control;
  return false;
}

/** @param {MouseEvent} click */
function dropIfStray(click) {
  if (!isStray(click)) return;
  click.preventDefault();
  click.stopPropagation();
}

/** @param {KeyboardEvent} event */
function dropIfHeldDown(event) {
  const presses = ["Enter", " "].includes(event.key) && event.target instanceof HTMLButtonElement;
  if (presses && event.repeat) event.preventDefault();
}

export function guardAgainstDoubleTaps() {
  const first = { capture: true };
  const noteTouch = (/** @type {Event} */ down) => {
    touch = { control: controlOf(down), liftedAt: -Infinity };
  };
  addEventListener("pointerdown", noteTouch, first);
  addEventListener("pointerup", (lift) => (touch.liftedAt = lift.timeStamp), first);
  addEventListener("click", dropIfStray, first);
  addEventListener("keydown", dropIfHeldDown, first);
}

// The keyboard's shortcuts, and the dialog that lists them.

import { byId, element } from "../dom.js";

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys As `keyName` gives them.
 * @property {string} does
 * @property {() => void} action
 */

/** @type {Shortcut[]} */
const shortcuts = [];

/** @type {Record<string, string>} */
const keyNames = {
  " ": "Space",
  "=": "+",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageUp: "Page Up",
  PageDown: "Page Down",
};

/** @param {KeyboardEvent} event */
function keyName({ key, shiftKey }) {
  const name = keyNames[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return shiftKey && key.startsWith("Arrow") ? `Shift ${name}` : name;
}

/**
 * Whether the focused control has its own use for the key.
 * @param {EventTarget | null} target
 * @param {string} name
 */
function isTaken(target, name) {
  if (document.querySelector("dialog[open]")) return true;
  if (target instanceof HTMLSelectElement) return !/[←→]|^Page /.test(name);
  if (target === byId("speed", HTMLElement)) return ["←", "→", "Home", "End"].includes(name);
  return name === "Space" && target instanceof Element && target.matches("button, [type=checkbox]");
}

/**
 * @param {string[]} keys
 * @param {string} does
 * @param {() => void} action
 */
export function addShortcut(keys, does, action) {
  shortcuts.push({ keys, does, action });
  const caps = keys.flatMap((key) => [element("kbd", "", key), " "]);
  byId("key-list", HTMLElement).append(element("dt", "", ...caps), element("dd", "", does));
}

/**
 * Makes a key and a button do the same.
 * @param {string} id
 * @param {string} key
 * @param {string} does
 * @param {() => void} action
 */
export function addCommand(id, key, does, action) {
  const button = byId(id, HTMLButtonElement);
  button.hidden = false;
  button.setAttribute("aria-keyshortcuts", key);
  button.addEventListener("click", action);
  addShortcut([key], does, action);
}

export function listenToKeys() {
  addCommand("open-keys", "?", "These keys", () => byId("keys", HTMLDialogElement).showModal());
  document.addEventListener("keydown", (event) => {
    const name = keyName(event);
    const shortcut = shortcuts.find(({ keys }) => keys.includes(name));
    if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTaken(event.target, name)) return;
    event.preventDefault();
    shortcut.action();
  });
}

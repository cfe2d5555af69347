// The controls that show the exercise and change it.

import { messageOf } from "../common/messages.js";
import { byId } from "../dom.js";
import { choose, forOtherGame, hashOf, options, optionsFrom } from "./address.js";
import { spelledOut } from "./checker.js";
import { unpackText } from "./packed.js";
import { sentencesOf } from "./wording.js";

const menu = byId("exercise", HTMLSelectElement);
const dialog = byId("options", HTMLDialogElement);
const dialogError = byId("options-error", HTMLElement);
const classLink = byId("class-link", HTMLInputElement);
const fields = /** @type {HTMLInputElement[]} */ ([...dialog.querySelectorAll("[name]")]);
const namesInMenu = ["exercise", "counts", "timed"];

/** @param {string} name */
const fieldOf = (name) => fields.find((field) => field.name === name);

/**
 * A sentence that calls each option by the label of its field.
 * @param {unknown} error
 */
export function errorInWords(error) {
  return messageOf(error).replace(/“([A-Z][a-z-]+)”/g, (found, name) => {
    const label = fieldOf(name.toLowerCase())?.parentElement?.firstChild?.textContent;
    return label ? `“${label.trim()}”` : found;
  });
}

/**
 * @param {string} value One of the menu's.
 * @returns {[name: string, value: string]}
 */
function optionInMenu(value) {
  if (value === "timed") return ["timed", ""];
  return [value === "passes" || value === "every" ? "counts" : "exercise", value];
}

function followMenu() {
  const wasTimed = menu.dataset.shown?.startsWith("timed");
  const kept = wasTimed === menu.value.startsWith("timed") ? options : forOtherGame(options);
  choose(optionsFrom([optionInMenu(menu.value), ...[...kept].filter(([name]) => fieldOf(name))]));
}

/** @param {import("./address.js").Exercise} exercise */
export function showExercise({ options: given, isFromLink, isSettled }) {
  const game = given.has("timed") ? "timed" : (given.get("counts") ?? "");
  menu.value = options.has("counts") ? game : (options.get("exercise") ?? game);
  if (menu.selectedIndex < 0) menu.value = game;
  menu.dataset.shown = menu.value;
  byId("exercise-field", HTMLElement).hidden = isSettled;
  byId("leave-link", HTMLElement).hidden = !isSettled;

  const title = isFromLink ? given.get("title") : "";
  const saysMoreThanMenu = [...options.keys()].some((name) => !namesInMenu.includes(name));
  const words = isSettled || saysMoreThanMenu ? sentencesOf(given).join(" ") : "";
  const heading = byId("assignment-title", HTMLElement);
  heading.textContent = title || "Your exercise";
  heading.hidden = !title && !isSettled;
  byId("assignment-words", HTMLElement).textContent = words;
  byId("assignment", HTMLElement).hidden = !title && !words;
}

function optionsInDialog() {
  const game = [...options].filter(([name]) => namesInMenu.includes(name));
  /** @type {[string, string][]} */
  const typed = fields.map(({ name, value }) => [name, value.trim()]);
  return optionsFrom([...game, ...typed]);
}

/**
 * A link for the counting game states these, or work that breaks them would be left unchecked.
 * @param {URLSearchParams} given Spelled out.
 */
function withDefaults(given) {
  if (!given.has("counts")) return given;
  const defaults = { "seats-from": "1", "most-players": "300" };
  return new URLSearchParams({ ...defaults, ...Object.fromEntries(given) });
}

async function showClassLink() {
  try {
    const given = withDefaults(await spelledOut(optionsInDialog()));
    classLink.value = new URL(hashOf(given), location.href).href;
  } catch {
    classLink.value = ""; // Done says what is wrong.
  }
}

function openDialog() {
  for (const field of fields) field.value = options.getAll(field.name).join(",");
  dialogError.textContent = "";
  showClassLink();
  dialog.showModal();
}

async function leaveDialog() {
  const chosen = optionsInDialog();
  try {
    await spelledOut(chosen);
  } catch (error) {
    dialogError.textContent = errorInWords(error);
    return;
  }
  dialog.close();
  const sorted = (/** @type {URLSearchParams} */ given) => `${[...given].sort()}`;
  if (sorted(chosen) !== sorted(options)) choose(chosen);
}

export function watchOptions() {
  menu.onchange = followMenu;
  byId("leave-link", HTMLButtonElement).onclick = () => {
    choose(options);
    byId("exercise-field", HTMLElement).hidden = false;
    menu.focus();
  };
  byId("open-options", HTMLButtonElement).onclick = openDialog;
  byId("close-options", HTMLButtonElement).onclick = leaveDialog;
  byId("fields", HTMLElement).oninput = showClassLink;
  byId("fields", HTMLElement).onkeyup = (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) leaveDialog();
  };
  classLink.onfocus = () => classLink.select();
  const licences = byId("licences", HTMLDetailsElement);
  licences.ontoggle = async () => {
    licences.querySelector("pre")?.replaceChildren(await unpackText("licences"));
  };
}

// The form for a new game. The server judges what is typed, so its rules are the command's.

import { byId } from "../dom.js";
import { countOf, goToGame } from "./address.js";
import { ask, messageOf } from "./api.js";
import { addCommand } from "./keys.js";
import { acceptRosters } from "./roster.js";

const dialog = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const namesBox = byId("names", HTMLTextAreaElement);
const countBox = byId("count", HTMLInputElement);
const more = byId("more", HTMLDetailsElement);
const conventions = /** @type {RadioNodeList} */ (form.elements.namedItem("convention"));

export function openSetup(error = "") {
  byId("setup-error", HTMLElement).textContent = error;
  if (!dialog.open) dialog.showModal();
}

/** @param {URLSearchParams} options The game that the form starts from. */
export function offerSetup(options) {
  fillForm(options);
  acceptRosters(openSetup);
  addCommand("open-setup", "N", "New game", () => openSetup());
  byId("cancel-setup", HTMLElement).addEventListener("click", () => dialog.close());
  form.addEventListener("change", labelCount);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const chosen = await readForm();
      // Asked before leaving, so that a mistake loses nothing that was typed.
      await ask("simulate", chosen);
      dialog.close();
      goToGame(chosen);
    } catch (error) {
      openSetup(messageOf(error));
    }
  });
}

/** @param {URLSearchParams} options */
function fillForm(options) {
  const names = options.getAll("name").map((name) => `${name}\n`);
  namesBox.value = options.get("players") ?? names.join("");
  const count = countOf(options);
  conventions.value = count?.convention ?? "";
  countBox.value = count?.text ?? "";
  labelCount();
  for (const input of more.querySelectorAll("input")) {
    const value = options.get(input.name);
    // A new game gets a new draw.
    if (value === null || input.name === "seed") continue;
    if (input.type === "checkbox") input.checked = !/^(0|false|no|off)$/i.test(value);
    else input.value = value;
    more.open = true;
  }
}

function labelCount() {
  const isRhyme = conventions.value === "rhyme";
  byId("count-name", HTMLElement).textContent = isRhyme ? "Words" : "Count";
  byId("count-hint", HTMLElement).hidden = isRhyme;
}

async function readForm() {
  const options = new URLSearchParams(await readPlayers(namesBox.value));
  options.set(conventions.value, countBox.value.trim());
  for (const input of more.querySelectorAll("input")) {
    const isSet = input.type === "checkbox" ? input.checked : input.value.trim() !== "";
    if (isSet) options.set(input.name, input.value.trim());
  }
  return options;
}

/**
 * A line is a name, commas and all, unless it is the only line: that is a number or a list.
 * @param {string} text
 */
async function readPlayers(text) {
  let names = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  if (names.length === 1) {
    if (/^\d[\d_e^]*(,\d{3})*$/.test(names[0])) return [["players", names[0]]];
    ({ names } = await ask("roster", new URLSearchParams(), new Blob(names)));
  }
  return names.map((name) => ["name", name]);
}

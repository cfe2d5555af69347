// The dialog in which one of the players is chosen, by a click or by typing.

import { counted } from "../counted.js";
import { byId, element } from "../dom.js";
import { nameOf, seatAndName } from "./words.js";

/**
 * @import { Player } from "./replay.js"
 * @typedef {{player: Player, button: HTMLButtonElement}} Choice
 */

export const mostToChooseFrom = 1000;

const dialog = byId("chooser", HTMLDialogElement);
const field = byId("sought", HTMLInputElement);
/** @type {Choice[]} */
let choices = [];
/** @type {((number: string) => void) | undefined} If given, it takes any number that is typed. */
let takeNumber;

/** The text of the field, if it is a number that somebody waits for. */
function typedNumber() {
  const typed = field.value.normalize("NFKC").trim();
  return takeNumber && /^\d+$/.test(typed) ? typed : undefined;
}

function close() {
  dialog.close();
  // The play keys come next, and must not press the button that opened the dialog.
  byId("play", HTMLElement).focus();
}

function chooseTyped() {
  const number = typedNumber();
  if (!number) return meant()?.button.click();
  close();
  takeNumber?.(number);
}

/**
 * Without case, accents or punctuation, so that "zoe o" finds "Zoë O'Neil".
 * @param {string} text
 */
function plainWords(text) {
  const plain = text.normalize("NFKD").toLowerCase();
  return plain
    .replace(/[\p{M}'’.,()]/gu, "")
    .split(/[\s-]+/)
    .filter(Boolean);
}

/** Those who have a word that begins with each typed word. A seat's number is a word too. */
function matching() {
  const typed = plainWords(field.value);
  return choices.filter(({ player }) => {
    const words = plainWords(`${nameOf(player)} ${player.seat}`);
    return typed.every((start) => words.some((word) => word.startsWith(start)));
  });
}

/** Whom Enter takes: "Ann" is Ann and not Anna, and "3" is not 31. Two Emmas are not guessed at. */
function meant() {
  const typed = plainWords(field.value).join(" ");
  const found = matching();
  const byName = found.filter(({ player }) => plainWords(nameOf(player)).join(" ") === typed);
  const bySeat = found.filter(({ player }) => `${player.seat}` === typed);
  return [byName, bySeat, found].find((some) => some.length === 1)?.[0];
}

function filter() {
  const found = new Set(matching());
  const chosen = meant();
  for (const choice of choices) {
    choice.button.hidden = !found.has(choice);
    choice.button.classList.toggle("primary", choice === chosen);
  }
  let note = `${counted(found.size, "player")} to choose from.`;
  if (found.size === 0) note = "No player has that name or seat.";
  if (chosen) note = `Enter chooses ${nameOf(chosen.player)}.`;
  if (typedNumber()) note = `Enter chooses the number ${typedNumber()}.`;
  byId("sought-note", HTMLElement).textContent = note;
}

field.addEventListener("input", filter);
field.addEventListener("keydown", (event) => {
  if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Enter") chooseTyped();
  else matching()[0]?.button.focus();
});
// A letter goes to the field, wherever the focus is.
dialog.addEventListener("keydown", ({ key }) => {
  if (/^\S$/u.test(key) || key === "Backspace") field.focus();
});

/**
 * @param {string} question
 * @param {Player[]} players
 * @param {(player: number) => void} onChoice
 * @param {(number: string) => void} [onNumber]
 */
export function choosePlayer(question, players, onChoice, onNumber) {
  takeNumber = onNumber;
  choices = players.map((player, at) => {
    const button = element("button", "who", ...seatAndName(player));
    button.type = "button";
    button.addEventListener("click", () => {
      if (typedNumber() === `${player.seat}`) return chooseTyped();
      close();
      onChoice(at);
    });
    return { player, button };
  });
  byId("chooser-title", HTMLElement).textContent = question;
  byId("choices", HTMLElement).replaceChildren(...choices.map(({ button }) => button));
  field.value = "";
  filter();
  dialog.showModal();
  // A phone's keyboard would cover the list.
  if (!matchMedia("(pointer: coarse)").matches) field.focus();
}

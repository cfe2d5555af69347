// What the tests of the Pick page share.

import { runUntil, stopClock } from "./support.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const namesBox = (page) => page.getByRole("textbox", { name: "Who is here" });
export const classList = (page) => page.getByRole("combobox", { name: "Class" });
export const classTitles = (page) => classList(page).locator("option").allTextContents();

/** Who has had a turn, the latest first. */
export const turns = (page) => page.locator("#picked li").allTextContents();

/** Picks by the keyboard, under a stopped clock, and gives the name that is celebrated. */
export async function pickOne(page) {
  await page.locator("#pick").press("Space");
  await page.locator("#words .now").waitFor();
  await page.locator("#caption:not(.won)").waitFor();
  await runUntil(page.locator("#caption.won"));
  return page.locator("#caption .name").textContent();
}

/** Makes the next rhyme end on this place among those who are waiting, counted from 1. */
export function rigRhyme(page, seat) {
  const json = { beats: [{ word: "you", seat }] };
  return page.route("**/api/page/rhyme?*", (route) => route.fulfill({ json }), { times: 1 });
}

export async function pickPlace(page, seat) {
  await rigRhyme(page, seat);
  return pickOne(page);
}

export async function tryForm(page, names) {
  await namesBox(page).fill(names.join("\n"));
  await button(page, "Ready").press("Enter");
}

export async function sendForm(page, names) {
  await tryForm(page, names);
  await page.locator("#game").waitFor();
}

/** Types another list for the class, and stops where its changes are shown. */
export async function proposeNames(page, names) {
  await button(page, "Names and rhyme").press("Enter");
  await tryForm(page, names);
  await page.locator("#review").waitFor();
}

export async function save(page, how = "Save changes") {
  await button(page, how).press("Enter");
  await page.locator("#game").waitFor();
}

export async function changeNames(page, names, how) {
  await proposeNames(page, names);
  await save(page, how);
}

export const addressOf = (names) =>
  `/pick?${names.map((name) => `name=${name}`).join("&")}&rhyme=you`;
export const says = (page, text) => page.getByText(text, { exact: true }).waitFor();

export async function openClass(open, address, options) {
  const page = await open(address, options);
  await says(page, "Who will it be?");
  await stopClock(page);
  return page;
}

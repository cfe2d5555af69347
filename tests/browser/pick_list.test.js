// Changing the list of a class on the Pick page.

import assert from "node:assert/strict";

import {
  addressOf,
  button,
  changeNames,
  classTitles,
  namesBox,
  openClass,
  pickPlace,
  proposeNames,
  save,
  says,
  tryForm,
  turns,
} from "./pick_support.js";
import { assertAccessible, browserTest, phone } from "./support.js";

const listed = (page, id) => page.locator(`#${id} bdi`).allTextContents();
const rename = (page, from, to) =>
  page.getByRole("combobox", { name: from }).selectOption(`is renamed to ${to}`);

browserTest("only an equal name is the same pupil, unless it is renamed", async ({ open }) => {
  const page = await openClass(open, addressOf(["ada", "Ben", "Cy", "Di"]), phone);
  assert.deepEqual([await pickPlace(page, 1), await pickPlace(page, 1)], ["ada", "Ben"]);
  await proposeNames(page, ["Ada", "Bella", "Cy", "Di"]);
  assert.deepEqual(await listed(page, "leaving"), ["ada", "Ben"]);
  assert.deepEqual(await listed(page, "joining"), ["Ada", "Bella"]);
  await button(page, "Back").press("Enter");
  await page.locator("#send-setup:not(.busy)").waitFor();
  assert.equal(await namesBox(page).inputValue(), "Ada\nBella\nCy\nDi");
  assert.deepEqual(await listed(page, "register"), ["ada", "Ben", "Cy", "Di"]);

  await button(page, "Ready").press("Enter");
  await rename(page, "Ben", "Ada");
  await rename(page, "ada", "Ada");
  assert.deepEqual(await listed(page, "joining"), ["Bella"]);
  await page.clock.resume();
  await assertAccessible(page);
  await save(page);
  assert.deepEqual(await turns(page), ["Ada"]);
  await says(page, "Picked: 1 of 4");
});

browserTest("namesakes keep their turns, and are not guessed at", async ({ open }) => {
  const page = await openClass(open, addressOf(["Ann", "Bo", "Emma", "Emma"]));
  assert.equal(await pickPlace(page, 4), "Emma (4)");
  await changeNames(page, ["Emma", "Emma", "Bo"]);
  await changeNames(page, ["Emma (4)", "Zed", "Emma (3)"]);
  assert.deepEqual(await turns(page), ["Emma (4)"]);

  await proposeNames(page, ["Emma", "Zed"]);
  assert.deepEqual(await listed(page, "leaving"), ["Emma (4)", "Emma (3)"]);
  await rename(page, "Emma (4)", "Emma");
  await save(page);
  assert.deepEqual(await turns(page), ["Emma"]);

  await changeNames(page, ["Kit", "Lou"], "Save as new class");
  assert.deepEqual(await classTitles(page), ["Emma, Zed", "Kit, Lou"]);
});

browserTest("a form that was left open undoes nothing of another tab's", async ({ open }) => {
  const page = await openClass(open, addressOf(["Ann", "Bo", "Cy", "Di"]));
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, "Names and rhyme").press("Enter");

  await button(page, "Names and rhyme").press("Enter");
  await page.getByRole("textbox", { name: "Name of the class" }).fill("7B");
  await tryForm(page, ["Anna", "Cy", "Di", "Zed", "Max"]);
  await rename(page, "Ann", "Anna");
  await save(page);
  assert.equal(await pickPlace(page, 4), "Zed");

  await second.waitForFunction(() => localStorage["hotpotato.classes.3"].includes('"round"'));
  await tryForm(second, ["Ann", "Bo", "Cy", "Max", "Flo"]);
  await save(second);
  assert.deepEqual(await listed(second, "register"), ["Anna", "Cy", "Max", "Flo", "Zed"]);
  assert.deepEqual(await turns(second), ["Zed"]);
  assert.deepEqual(await classTitles(second), ["7B"]);
});

browserTest("two names on a new line are offered a split", async ({ open }) => {
  const page = await openClass(open, addressOf(["Ann", "Lee, Bo", "Cy"]));
  await button(page, "Names and rhyme").press("Enter");
  await tryForm(page, ["Ann", "Lee, Bo", "Cy", "Sam, Tom"]);
  await button(page, "Split at every comma: 5 players").press("Enter");
  await button(page, "Ready").press("Enter");
  await save(page);
  assert.deepEqual(await listed(page, "register"), ["Ann", "Lee, Bo", "Cy", "Sam", "Tom"]);
});

// The Check page's exercise: the student's own choice, and a teacher's link.

import assert from "node:assert/strict";

import {
  button,
  checkFiles,
  checkPage,
  chromebook,
  editor,
  reportAfter,
  rightJavaScript,
  setExercise,
  shortPython,
  typeAndCheck,
} from "./check_support.js";
import { assertAccessible, browserTest } from "./support.js";

const countsEvery = rightJavaScript.replace("pass < num", "pass < num - 1");
const seatsFromZero = `function josephus(n, k) {
  let seat = 0;
  for (let size = 2; size <= n; size++) seat = (seat + k) % size;
  return seat;
}`;
const asLink = { isLink: true };
const offers = (page) => page.locator(".offer button");

browserTest("a report's offers are buttons, and it names no flag", async ({ open }) => {
  const page = await open(checkPage.href, chromebook);
  assert.doesNotMatch(await typeAndCheck(page, countsEvery), /--|hotpotato simulate/);
  const every = button(page, "Check with “every k-th is out”");
  assert.match(await reportAfter(page, () => every.click()), /: pass/);
  await page.waitForURL(/#counts=every$/);

  await page.reload();
  await page.getByRole("combobox", { name: "Exercise" }).waitFor();
  assert.match(await typeAndCheck(page, seatsFromZero), /: unchecked/);
  const fromZero = button(page, "Check with “seats count from 0”");
  assert.match(await reportAfter(page, () => fromZero.click()), /: pass/);
});

browserTest("a teacher's link settles the exercise, and tells the mark", async ({ open }) => {
  const link = "counts=passes&seats-from=1&marks=20,15,0&title=Lab+3+%3Cb%3E";
  const page = await open(`${checkPage.href}#${link}`, chromebook);
  await page.getByRole("heading", { name: "Lab 3 <b>" }).waitFor();
  await page.getByText("Pass it k times, then the holder is out. Seats count from 1.").waitFor();
  assert.ok(await page.getByRole("combobox", { name: "Exercise" }).isHidden());
  assert.match(await typeAndCheck(page, rightJavaScript), /pass[^]*would get 20 out of 20/);
  assert.match(await checkFiles(page, { "hw.py": shortPython }), /fail[^]*would get 15 out of 20/);
  assert.equal(await offers(page).count(), 0);
  await assertAccessible(page);

  await reportAfter(page, () => button(page, "Choose another exercise").click());
  assert.equal(await page.locator(".mark").count(), 0);
  await page.getByRole("heading", { name: "Lab 3 <b>" }).waitFor({ state: "hidden" });

  await setExercise(page, "counts=every", asLink);
  await editor(page).getByText("def josephus(n, k)").waitFor();
  assert.match(await typeAndCheck(page, seatsFromZero), /: unchecked/); // As `mark` would say.
  assert.equal(await offers(page).count(), 0);

  await setExercise(page, "counts=every&seats-from=1", asLink);
  await page.locator("#assignment").getByText("Seats count from 1").waitFor();
  assert.match(await typeAndCheck(page, seatsFromZero), /fail.*seat-off-by-one/);
  assert.equal(await offers(page).count(), 0);
  assert.equal(await page.locator(".mark").count(), 0);
});

browserTest("the address takes what the command takes, but with and run", async ({ open }) => {
  const page = await open(checkPage.href, chromebook);
  for (const [link, words, starter] of [
    ["exercise=josephus&takes=k,n&least-count=2", /count is at least 2/, "def josephus(k, n)"],
    ["exercise=own-queue&require=returns", /return its answer.*class.*queue/, "(names, num)"],
    ["exercise=timed-list&fuse=10..30", /timed game.*10 to 30 seconds.*ring/, "whole program"],
    ["counts=every&require=number&function=last&seconds=", /function is last/, "def last(n, k)"],
  ]) {
    await setExercise(page, link, asLink);
    await page.locator("#assignment").getByText(words).waitFor();
    await editor(page).getByText(starter).waitFor();
  }
  for (const [link, error] of [
    ["run=ls", /has 'run', which the Check page does not take/],
    ["with=a.py", /has 'with'/],
    ["timed&most-players=9", /“Most players” has no meaning with “Timed”/],
  ]) {
    assert.match(await reportAfter(page, () => setExercise(page, link, asLink)), error);
  }

  await setExercise(page, "");
  const menu = page.getByRole("combobox", { name: "Exercise" });
  await menu.selectOption("Pass it k times, with a queue");
  await page.waitForURL(/#exercise=queue$/);
  await button(page, "More options").click();
  await page.getByLabel("Marks for right").fill("5,3,0");
  const isWhole = () => document.getElementById("class-link").value.includes("marks=5,3,0");
  await page.waitForFunction(isWhole);
  assert.equal(
    await page.getByLabel("The link for your class").inputValue(),
    `${checkPage.href}#seats-from=1&most-players=300&counts=passes&marks=5,3,0&require=queue`,
  );
  await button(page, "Done").click();
  await page.waitForURL(/marks=5,3,0/);
  await menu.selectOption("The timed game, with a hidden fuse");
  await page.waitForURL(/#timed&marks=5,3,0$/);
});

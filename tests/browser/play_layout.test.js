// What a player needs is on the screen, on the Play and Pick pages, with long names.

import assert from "node:assert/strict";

import { fullClass } from "./class.js";
import { button, pickPlace } from "./pick_support.js";
import { browserTest, runUntil, stopClock } from "./support.js";
import { laidOut } from "./viewer.js";

const longName = "Maximiliana Wolfeschlegelsteinhausenberg";
const named = (names) => new URLSearchParams(names.map((name) => ["name", name]));
const screens = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1280, height: 600 },
];

/** The text of each part that is off the screen, or under something else, at its top or bottom. */
function outOfSight(parts) {
  const isInSight = (part) => {
    const { left, width, top, bottom } = part.getBoundingClientRect();
    const found = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y));
    return found.every((element) => part.contains(element));
  };
  return parts.filter((part) => !isInSight(part)).map((part) => part.id || part.textContent);
}

async function assertInSight(page, selector, count) {
  await laidOut(page);
  const parts = page.locator(selector);
  assert.equal(await parts.count(), count);
  const screen = JSON.stringify(page.viewportSize());
  assert.deepEqual(await parts.evaluateAll(outOfSight), [], screen);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
}

async function assertInSightEverywhere(page, selector, count) {
  for (const screen of screens) {
    await page.setViewportSize(screen);
    await assertInSight(page, selector, count);
  }
}

browserTest("Play shows the scores of four, and in a class the holder's", async ({ open }) => {
  const page = await open(`/play?mode=keypad&${named([longName, ...fullClass.slice(0, 3)])}`);
  await button(page, "Start").press("Enter");
  await page.locator("#game").waitFor();
  await stopClock(page);
  await page.keyboard.press("3");
  await runUntil(page.getByText("Anderson: how many seconds?"));
  await assertInSightEverywhere(page, "#scores li, #keypad, #fuse-text", 6);

  await page.setViewportSize(screens[0]);
  await page.goto(`/play?mode=keypad&fuse=100&${named(fullClass)}`);
  await button(page, "Start").press("Enter");
  await page.locator("#game").waitFor();
  await page.evaluate(() => {
    const saved = JSON.parse(sessionStorage["hotpotato.match"]);
    saved.match.moves = Array(25).fill(1);
    sessionStorage["hotpotato.match"] = JSON.stringify(saved);
  });
  await page.reload();
  await page.getByText(`${fullClass[25]}: how many seconds?`).waitFor();
  await assertInSight(page, "#scores .holder, #keypad, #fuse-text", 3);
});

browserTest("Pick shows its buttons under a long rhyme", async ({ open }) => {
  const page = await open(`/pick?${named([longName, ...fullClass])}&rhyme=${"potato+".repeat(60)}`);
  await page.getByText("Who will it be?").waitFor();
  await assertInSightEverywhere(page, "#classes, #pick, #undo", 3);
  await stopClock(page);
  assert.equal(await pickPlace(page, 1), longName);
  await page.setViewportSize(screens[0]);
  await assertInSight(page, "#caption .name", 1);
  assert.ok(await page.locator("#caption").evaluate((box) => box.scrollWidth <= box.clientWidth));
});

// What earlier releases stored opens whole. The JSON files were read from Chromium after using them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { button, changeNames, classTitles, pickOne, says, turns } from "./pick_support.js";
import { browserTest, projector, stopClock } from "./support.js";

const storedBy = (release) =>
  JSON.parse(readFileSync(new URL(`stored_by_${release}.json`, import.meta.url)));
const keysOf = (page) => page.evaluate(() => Object.keys(localStorage).sort());

function restore(page, stored) {
  return page.evaluate((stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
  }, stored);
}

/** A page on the day on which this was stored. */
async function openWith(open, stored) {
  const page = await open("/", { ...projector, timezoneId: "UTC" });
  await restore(page, stored);
  await stopClock(page);
  return page;
}

// Gus and then Jo had a turn, and Gus was then taken off the list.
browserTest("what release 1.1.0 stored opens whole, as do its bookmarks", async ({ open }) => {
  const stored = storedBy("1.1.0");
  const page = await openWith(open, stored);
  await page.goto("/pick");
  await says(page, "Picked: 1 of 5");
  const titles = ["Hal, Ida and 3 more", "Ann Lee, Bo Kim and 6 more", "28 seats"];
  assert.deepEqual(await classTitles(page), titles);
  assert.deepEqual(await keysOf(page), ["hotpotato.class", "hotpotato.classes.3"]);
  await changeNames(page, ["Gus", "Hal", "Ida", "Jo", "Kit", "Lou"]);

  for (const [bookmark, progress, picked, rhyme] of [
    [stored.bookmarks.wholeClass, "Picked: 2 of 6", ["Jo", "Gus"], "out"],
    [stored.bookmarks.seats, "Picked: 2 of 28", ["Seat 12", "Seat 10"], "go"],
    [stored.bookmarks.emmas, "Picked: 2 of 8", ["Emma (5)", "Zoë Roy"], "you"],
  ]) {
    await page.goto(bookmark);
    await says(page, progress);
    assert.deepEqual(await turns(page), picked);
    assert.equal(await page.locator("#words").textContent(), rhyme);
  }
  assert.equal((await classTitles(page)).length, 3);

  // A bookmark follows its class, and one with other names is a class of its own.
  await changeNames(page, ["Zoë Roy", "Max"]);
  await page.goto(stored.bookmarks.emmas);
  await says(page, "Picked: 1 of 2");
  await page.goto(stored.bookmarks.wholeClass.replace("&name=Lou", ""));
  await says(page, "Picked: 0 of 5");

  await page.goto(`/play?${JSON.parse(stored.sessionStorage["hotpotato.match"]).address}`);
  await button(page, "Start the tune").waitFor();
  assert.deepEqual(await page.locator("#scores li").allTextContents(), ["Bo"]);
});

// It began with the classes of 1.1.0, and one was deleted. Ben had a turn in 7B and was taken off
// its list. In 8C, a new round began while Di was away. `shown` is what that release's page showed.
browserTest("what release 1.2.0 stored opens as it was shown", async ({ open }) => {
  const stored = storedBy("1.2.0");
  const page = await openWith(open, stored);
  await page.goto("/pick");
  await says(page, "Picked: 2 of 5");
  assert.match(await page.title(), /7B$/);
  const titles = stored.shown.map(({ title }) => title);
  assert.deepEqual(await classTitles(page), titles);
  assert.deepEqual(await keysOf(page), [
    "hotpotato.class",
    "hotpotato.classes.3",
    "hotpotato.play",
  ]);
  await changeNames(page, ["Ada", "Ben"], "Save changes");
  await says(page, "Everyone has had a turn");

  await page.evaluate(() => localStorage.clear());
  await restore(page, stored);
  for (const { bookmark, progress, away, picked, rhyme } of stored.shown) {
    await page.goto(bookmark);
    await says(page, progress);
    await says(page, away);
    assert.deepEqual(await turns(page), picked);
    assert.equal(await page.locator("#words").textContent(), rhyme);
  }

  await page.clock.fastForward("24:00:00");
  await page.goto(stored.shown.find(({ title }) => title === "8C").bookmark);
  await says(page, "Picked: 1 of 4");
  assert.equal(await pickOne(page), "Di");

  await page.goto("/play");
  await page.getByText("Sharp Bot has the potato").waitFor();
  assert.equal(await page.locator("#scores li").first().textContent(), "Ann 4 at risk 4");
});

browserTest("old classes stay until the browser has stored them anew", async ({ open }) => {
  const stored = storedBy("1.2.0");
  const page = await openWith(open, stored);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("It is full.", "QuotaExceededError");
    };
  });
  await page.goto("/pick");
  await says(page, "Picked: 2 of 5");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored.localStorage);
});

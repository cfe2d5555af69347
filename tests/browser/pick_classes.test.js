// The Pick page's classes: who is away, and what the browser keeps.

import assert from "node:assert/strict";

import {
  addressOf,
  button,
  changeNames,
  classList,
  classTitles,
  openClass,
  pickOne,
  pickPlace,
  rigRhyme,
  says,
  sendForm,
  turns,
} from "./pick_support.js";
import { assertAccessible, browserTest, phone, runUntil } from "./support.js";

const five = ["Ann", "Bo", "Cy", "Di", "Ed"];

browserTest("a tap marks someone away for the day, and they keep their turn", async ({ open }) => {
  const page = await openClass(open, addressOf(five), phone);
  await page.locator(".seat .disc", { hasText: "Ann" }).tap();
  await page.getByText("Away today: 1").tap();
  await page.getByRole("checkbox", { name: "Bo" }).press("Space");
  await page.reload();
  await says(page, "Picked: 0 of 3");
  const picked = [await pickOne(page), await pickOne(page), await pickOne(page)];
  assert.deepEqual(picked.sort(), ["Cy", "Di", "Ed"]);

  await pickOne(page);
  await button(page, "Undo").tap();
  await says(page, "Everyone here has had a turn");
  await page.clock.fastForward("24:00:00");
  await page.reload();
  await says(page, "Picked: 3 of 5");
  assert.equal(await pickPlace(page, 1), "Ann");

  await page.getByText("Away today: nobody").tap();
  for (const name of five) await page.getByRole("checkbox", { name }).press("Space");
  await button(page, "Pick someone").press("Space");
  await says(page, "Everyone is away today");
  await page.clock.resume();
  await assertAccessible(page);
});

browserTest("classes have names, and are never merged", async ({ open }) => {
  const page = await openClass(open, "/pick?players=28&rhyme=you");
  await pickPlace(page, 2);
  await changeNames(page, ["22"], "Save as new class");
  await says(page, "Picked: 0 of 22");
  await classList(page).selectOption("28 seats");
  assert.deepEqual(await turns(page), ["Seat 2"]);

  await button(page, "New class").press("Enter");
  await page.keyboard.type("<b>7B</b>");
  await sendForm(page, ["28"]);
  await says(page, "Picked: 0 of 28");
  await pickPlace(page, 5);
  await changeNames(page, ["29"]);
  assert.deepEqual(await classTitles(page), ["28 seats", "22 seats", "<b>7B</b>"]);
  const bookmark = page.url();

  await classList(page).selectOption("22 seats");
  await button(page, "Names and rhyme").press("Enter");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete this class").press("Enter");
  await says(page, "Picked: 1 of 28");
  await page.goto(bookmark);
  await says(page, "Picked: 1 of 29");
  assert.deepEqual(await classTitles(page), ["28 seats", "<b>7B</b>"]);

  const elsewhere = await open(bookmark);
  await says(elsewhere, "Picked: 0 of 29");
  assert.deepEqual(await classTitles(elsewhere), ["<b>7B</b>"]);
});

browserTest("tabs share the turns, and Undo in a rhyme only stops it", async ({ open }) => {
  const page = await openClass(open, addressOf(five));
  const second = await page.context().newPage();
  await second.goto(addressOf(five));
  await says(second, "Who will it be?");
  assert.equal(await pickPlace(page, 1), "Ann");
  await says(second, "Picked: 1 of 5");
  assert.equal(await pickPlace(second, 1), "Bo");
  await says(page, "Picked: 2 of 5");

  await button(page, "Pick someone").press("Space");
  await page.locator("#words .now").waitFor();
  await button(page, "Undo").click();
  await page.clock.runFor(2000);
  assert.deepEqual(await turns(page), ["Bo", "Ann"]);

  // Both rhymes are to end on Cy at the same moment.
  for (const tab of [page, second]) {
    await rigRhyme(tab, 1);
    await button(tab, "Pick someone").press("Space");
    await tab.locator("#words .now").waitFor();
    await page.clock.runFor(400);
  }
  await runUntil(page.locator("#caption.won"));
  await says(second, "Another tab changed this class. Pick again.");
  assert.deepEqual(await turns(second), ["Cy", "Bo", "Ann"]);
});

browserTest("a browser that refuses to store is named, and still picks", async ({ open }) => {
  const page = await openClass(open, addressOf(five));
  const warning = page.getByText("This browser refuses to store");
  assert.ok(await warning.isHidden());
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("It is full.", "QuotaExceededError");
    };
  });
  assert.deepEqual([await pickPlace(page, 1), await pickPlace(page, 1)], ["Ann", "Bo"]);
  assert.ok(await warning.isVisible());
});

browserTest("whoever was away is owed one turn, however many rounds go by", async ({ open }) => {
  const page = await openClass(open, addressOf(["Ann", "Bo", "Cy"]));
  await page.getByText("Away today: nobody").click();
  const cyIsAway = page.getByRole("checkbox", { name: "Cy" });
  await cyIsAway.press("Space");
  for (let pick = 0; pick < 7; ++pick) await pickPlace(page, 1);
  await cyIsAway.press("Space");
  assert.equal(await page.locator("#counter strong").textContent(), "1");
  assert.equal(await pickOne(page), "Cy");
  assert.deepEqual(await turns(page), ["Cy (missed turn)", "Ann"]);
  assert.equal(await pickPlace(page, 1), "Bo");

  for (let undo = 0; undo < 2; ++undo) await button(page, "Undo").press("Enter");
  assert.equal(await pickOne(page), "Cy");
});

browserTest("a double tap on Undo or on a seat counts once", async ({ open }) => {
  const page = await openClass(open, addressOf(five), phone);
  for (let pick = 0; pick < 3; ++pick) await pickPlace(page, 1);
  for (const target of [button(page, "Undo"), page.locator(".seat .disc", { hasText: "Ed" })]) {
    await target.tap();
    await target.tap();
    await page.clock.runFor(1000);
  }
  assert.deepEqual(await turns(page), ["Bo", "Ann"]);
  await says(page, "Away today: 1");
});

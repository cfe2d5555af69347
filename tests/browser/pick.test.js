import assert from "node:assert/strict";

import { button, changeNames, pickOne } from "./pick_support.js";
import { assertAccessible, browserTest, follow, phone, runUntil, stopClock } from "./support.js";

const four = ["Ann", "Bo", "Cy", "<b>Di</b>"];

browserTest("nobody is picked twice until all have been, by keyboard alone", async ({ open }) => {
  const page = await open("/");
  await follow(page, "Pick someone");
  await page.getByRole("textbox", { name: "Who is here" }).focus();
  await assertAccessible(page);
  await page.keyboard.type(four.join("\n"));
  for (const key of ["Tab", "Tab", "ControlOrMeta+a"]) await page.keyboard.press(key);
  await page.keyboard.type("it is you");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByText("Who will it be?").waitFor();
  await stopClock(page);
  assert.equal(await page.locator(":focus").textContent(), "Pick someone");

  const picked = [await pickOne(page), await pickOne(page)];
  await page.reload();
  await page.getByText("Picked: 2 of 4").waitFor();
  picked.push(await pickOne(page), await pickOne(page));
  assert.deepEqual(new Set(picked), new Set(four));
  await page.getByText("Everyone has had a turn").waitFor();
  assert.equal(await page.locator("#ring .chosen").textContent(), picked[3]);
  assert.equal(await page.locator("#ring .out, #code").count(), 0);

  await pickOne(page);
  await page.getByText("Picked: 1 of 4").waitFor();
  await button(page, "Undo").click();
  await page.getByText("Everyone has had a turn").waitFor();
  await page.clock.resume();
  await assertAccessible(page);
});

browserTest("the rhyme goes round word by word, and ends on the chosen one", async ({ open }) => {
  const page = await open("/pick?name=Ann&name=Bo&name=Cy&rhyme=ip+dip+sky+blue", phone);
  await page.getByText("Who will it be?").waitFor();
  await stopClock(page);
  await button(page, "Pick someone").tap();
  const holders = [];
  for (const word of ["ip", "dip", "sky", "blue"]) {
    await page.locator("#words .now").waitFor();
    await runUntil(page.locator("#counter").getByText(word, { exact: true }));
    holders.push(await page.locator("#ring .holder").textContent());
  }
  assert.ok("Ann Bo Cy Ann Bo Cy".includes(holders.join(" ")), holders.join(" "));
  await runUntil(page.locator("#caption.won"));
  assert.equal(await page.locator("#caption").textContent(), `${holders[3]}!`);
});

browserTest("who has had a turn is kept while they are off the list", async ({ open }) => {
  const page = await open("/pick?name=Ann&name=Bo&name=Cy&name=Di&name=Ed&rhyme=you");
  await page.getByText("Who will it be?").waitFor();
  await stopClock(page);
  const chosen = await pickOne(page);
  const everyone = ["Ann", "Bo", "Cy", "Di", "Ed"];
  for (const [names, title] of [
    [everyone.filter((name) => name !== chosen), "Picked: 0 of 4"],
    [everyone, "Picked: 1 of 5"],
  ]) {
    await changeNames(page, names);
    await page.getByText(title).waitFor();
  }
});

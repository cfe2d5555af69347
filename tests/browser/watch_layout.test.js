// What can be seen and read of the Watch page, on screens of each size.

import assert from "node:assert/strict";

import { fullClass } from "./class.js";
import { browserTest, phone, projector } from "./support.js";
import { address, laidOut, press, ready, shown } from "./viewer.js";

/** The texts of those elements that are cut short, too small to read, or partly off the screen. */
async function unreadable(page, selector, boxSelector) {
  await laidOut(page);
  return page.locator(selector).evaluateAll((elements, boxSelector) => {
    const isReadable = (element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const text = range.getBoundingClientRect();
      const box = element.closest(boxSelector).getBoundingClientRect();
      const slack = text.height / 4; // A line of type is higher than its letters.
      return (
        parseFloat(getComputedStyle(element).fontSize) >= 10 &&
        text.left >= Math.max(box.left, 0) - 1 &&
        text.right <= Math.min(box.right, innerWidth) + 1 &&
        text.top >= Math.max(box.top, 0) - slack &&
        text.bottom <= Math.min(box.bottom, innerHeight) + slack
      );
    };
    if (elements.length === 0) return ["nothing is there"];
    return elements.filter((one) => !isReadable(one)).map((one) => one.textContent);
  }, boxSelector);
}

browserTest("every name of a class is read whole on a projector", async ({ open }) => {
  const screen = { ...projector, reducedMotion: "reduce" };
  const page = await ready(await open(address(fullClass, { every: "1..6", seed: 4 }), screen));
  assert.deepEqual(await page.locator("#ring .label").allTextContents(), fullClass);
  assert.deepEqual(await unreadable(page, "#ring .label", "#stage"), []);

  const queued = new Set();
  for (let round = 0; queued.size < fullClass.length && round < fullClass.length; ++round) {
    for (const name of (await shown(page)).line) queued.add(name);
    assert.deepEqual(await unreadable(page, "#line .name", ".box"), []);
    await press(page, "Shift+ArrowRight");
  }
  assert.deepEqual(queued, new Set(fullClass));

  await press(page, "End");
  assert.deepEqual(await unreadable(page, "#caption .name", "#caption"), []);
  await press(page, "o");
  await page.locator("#odds-list li").first().waitFor();
  assert.deepEqual(await page.locator("#odds-list .name").allTextContents(), fullClass);
  assert.deepEqual(await unreadable(page, "#odds-list .name", "li"), []);
});

browserTest("no two seats read alike, however long their names", async ({ open }) => {
  const long = "Wolfeschlegelsteinhausenbergerdorff".repeat(2);
  const names = ["Sam", "Sam", `${long} A`, `${long} B`, ...fullClass.slice(4)];
  for (const screen of [projector, phone]) {
    const page = await ready(await open(address(names, { passes: 3 }), screen));
    const labels = await page.locator("#ring .label").allTextContents();
    assert.equal(new Set(labels).size, names.length);
    assert.deepEqual(await unreadable(page, "#ring .label", "#stage"), []);
  }
});

browserTest("a small phone shows the counter, the queue and the code at once", async ({ open }) => {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    const screen = { ...phone, viewport: { width, height }, reducedMotion: "reduce" };
    const page = await ready(await open(address(fullClass.slice(0, 7), { passes: 3 }), screen));
    assert.ok((await page.locator("#ring").boundingBox()).width >= 220);
    const controls = await page.locator(".controls").boundingBox();
    assert.ok(controls.y + controls.height <= height + 1);
    for (const part of ["#counter", "#line", "#code"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= controls.y, `${part} at ${width}`);
    }
    assert.deepEqual(await unreadable(page, "#code > *", "#code"), []);
    assert.deepEqual(await unreadable(page, "#line .name", ".box"), []);
  }
});

browserTest("long names, long code and the result all show on small screens", async ({ open }) => {
  const names = ["Maximiliana Wolfeschlegelsteinhausenberg", ...fullClass.slice(0, 6)];
  const page = await open("/", { ...phone, reducedMotion: "reduce" });
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [1280, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(address(names, { every: "3,back2", guess: 1 }));
    await ready(page);
    for (const keys of [[], ["ArrowRight"], ["b"]]) {
      await press(page, ...keys);
      assert.deepEqual(await unreadable(page, "#line .name", ".box"), [], `${width}`);
      assert.deepEqual(await unreadable(page, "#code > *", "#code"), [], `${width}`);
    }
    assert.deepEqual(await unreadable(page, "#slots .name", ".box"), [], `${width}`);
    assert.deepEqual(await unreadable(page, ".tag b:not(:empty), #operation", "#stage"), []);
    await press(page, "l");
    assert.deepEqual(await unreadable(page, "#code > *", "#code"), [], `${width}`);

    await page.goto(address(names, { every: 3, guess: 1, step: 99 }));
    await ready(page);
    const controls = await page.locator(".controls").boundingBox();
    for (const part of ["#verdict", "#open-explain"]) {
      assert.deepEqual(await unreadable(page, part, ".results"), [], `${width}`);
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y + box.height <= controls.y, `${part} at ${width}`);
    }
  }
});

browserTest("a reopened link shows the latest player out", async ({ open }) => {
  const page = await ready(await open(address(fullClass, { passes: 0, step: 27 })));
  const latest = "#out li:last-child";
  assert.equal(await page.locator(latest).textContent(), fullClass[26]);
  assert.deepEqual(await unreadable(page, latest, "#out-scroller"), []);
});

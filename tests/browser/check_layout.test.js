// What matters on the Check page is in sight on a small phone.

import assert from "node:assert/strict";

import { button, checkFiles, checkPage, reportAfter, shortPython, type } from "./check_support.js";
import { assertAccessible, browserTest, phone } from "./support.js";

const smallPhone = { ...phone, viewport: { width: 360, height: 640 }, colorScheme: "dark" };

/** All of it: no edge of the window, and no box that scrolls, cuts any off. */
async function assertInSight(page, selector) {
  await page.locator(selector).first().waitFor();
  // It is found in the frame in which it is measured, since the editor redraws its lines.
  const share = await page.evaluate(async (selector) => {
    await new Promise(requestAnimationFrame);
    const [{ intersectionRatio }] = await new Promise((resolve) =>
      new IntersectionObserver(resolve).observe(document.querySelector(selector)),
    );
    return intersectionRatio;
  }, selector);
  assert.ok(share > 0.98, `only ${share} of ${selector} is in sight`);
}

browserTest("a phone shows the verdict, the line and the variables", async ({ open }) => {
  const page = await open(`${checkPage.href}#counts=passes`, smallPhone);
  const remark = "  # a remark that is far too long for the screen of a phone";
  await type(page, "# a line\n".repeat(40) + shortPython.replace("1):", `$&${remark}`));
  await assertInSight(page, "#tabs button");
  await reportAfter(page, () => button(page, "Check").tap());
  await assertInSight(page, ".verdict");
  await assertAccessible(page);
  await page.locator("#editor").scrollIntoViewIfNeeded();
  const withLabel = await page.screenshot();
  await page.addStyleTag({ content: ".suspect-line::after { visibility: hidden }" });
  assert.ok(!withLabel.equals(await page.screenshot()), "the line’s label is out of sight");

  await button(page, "Step through your code").tap();
  for (let step = 0; step < 4; step += 1) {
    await button(page, "Forward").tap();
    for (const part of [".step-line > span", "#variables", "#step-forward"]) {
      await assertInSight(page, part);
    }
  }
  await button(page, "Show the report").tap();
  await assertInSight(page, ".verdict");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
});

browserTest("a notebook's line is shown in its cell", async ({ open }) => {
  const page = await open(`${checkPage.href}#counts=passes`, smallPhone);
  const cells = [
    { cell_type: "markdown", source: ["# Homework"] },
    { cell_type: "code", source: ["import math\n", "import os\n"] },
    { cell_type: "code", source: ["def hot_potato(names, num):\n", "    return names[900]\n"] },
  ];
  assert.match(await checkFiles(page, { "hw.ipynb": JSON.stringify({ cells }) }), /cell 3, line 2/);
  assert.match(await page.locator(".error-line").innerText(), /names\[900\]/);
  assert.match(await page.locator(".cm-content").innerText(), /cell 3\ndef hot_potato/);
  const numbers = await page.locator(".cm-gutterElement:visible").allInnerTexts();
  assert.deepEqual(numbers.filter(Boolean).slice(0, 4), ["1", "2", "1", "2"]);
});

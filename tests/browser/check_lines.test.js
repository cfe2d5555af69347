// The search for the wrong line, on the Check page.

import assert from "node:assert/strict";

import { checkPage, chromebook, typeAndCheck } from "./check_support.js";
import { browserTest } from "./support.js";

const game = (most, removal) => `function hotPotato(names, num) {
const line = [...names];
let made = 0;
while (line.length > ${most}) {
line.push(line.shift());
made += 1;
if (made >= num) {
line.shift();${removal}
}
}
return line[0];
}
`;

browserTest(
  "JavaScript is shown its wrong line, or where a statement is missing",
  async ({ open }) => {
    const page = await open(`${checkPage.href}#counts=passes`, chromebook);
    assert.match(await typeAndCheck(page, game(2, " made = 0;")), /small change on line 4/);
    assert.match(await page.locator(".suspect-line").first().innerText(), /line\.length > 2/);

    assert.match(await typeAndCheck(page, game(1, "")), /A statement is missing.*after line 8/s);
    assert.match(await page.locator(".gap-line").innerText(), /line\.shift\(\);/);
    assert.equal(await page.locator(".suspect-line").count(), 0);
  },
);

// The stepper draws the student's own container.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  button,
  checkPage,
  chromebook,
  editor,
  setExercise,
  typeAndCheck,
} from "./check_support.js";
import { assertAccessible, browserTest } from "./support.js";

const onAList = `def hot_potato(names, num):
    spare, pair, flags = [], [0, 1], [True, False]
    note = "<b>bold</b>"
    at = 0
    while len(names) > 1:
        at = (at + num) % len(names)
        names.pop(at)
    return names[0]
`;

const onARing = `class Node:
    def __init__(self, name):
        self.name, self.next = name, self
class Ring:
    def __init__(self, names):
        self.last = Node(names[0])
        for name in names[1:]:
            node = Node(name)
            node.next, self.last.next = self.last.next, node
            self.last = node
    def turn(self):
        self.last = self.last.next
    def drop(self):
        self.last.next = self.last.next.next
def hot_potato(names, num):
    ring = Ring(names)
    while ring.last.next is not ring.last:
        for _ in range(num):
            ring.turn()
        ring.drop()
    return ring.last.name
`;

const texts = (page, selector) => page.locator(`#variables ${selector}`).allTextContents();

async function stepPast(page, line) {
  await button(page, "Step through your code").click();
  await page.getByText("Step 1 of").waitFor();
  const place = page.locator("#step-place");
  while (!(await place.innerText()).includes(`line ${line} `)) await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
}

browserTest("right code is stepped through, as slots and as nodes", async ({ open }) => {
  const page = await open(checkPage.href, chromebook);
  await setExercise(page, "exercise=queue");
  assert.match(await typeAndCheck(page, onAList), /wrong-container.*It plays on a list/s);

  await stepPast(page, 7);
  assert.deepEqual((await texts(page, ".slot")).slice(4), ["0", "1", "True", "False"]);
  assert.equal((await texts(page, ".slot.changed")).length, 2);
  assert.deepEqual(await texts(page, ".cells li:nth-child(3) .pointer"), ["at"]);
  assert.match(await page.locator("#variables").innerText(), /2 items moved\s+num\s+2/);
  assert.match(await page.locator("#variables").innerText(), /spare\s+empty.*'<b>bold<\/b>'/s);
  await assertAccessible(page);

  await button(page, "Show the report").click();
  assert.match(await typeAndCheck(page, onARing), /pass.*your own Ring, a ring of nodes/s);
  await stepPast(page, 14);
  assert.equal((await texts(page, ".node")).length, 4);
  assert.deepEqual(await texts(page, ".end"), ["back to 'Ann'"]);
  assert.deepEqual(await texts(page, "li:has(.arrow.changed) .pointer"), ["last"]);
  await assertAccessible(page);

  await button(page, "Show the report").click();
  await setExercise(page, "exercise=timed-list");
  await editor(page).getByText("Write your whole program").waitFor();
  const timed = readFileSync(new URL("../data/timed/python.txt", import.meta.url), "utf8");
  assert.match(await typeAndCheck(page, timed), /wrong-container.*It plays on a list/s);
  await button(page, "Step through your code").click();
  await page.getByText("Step 1 of").waitFor();
  await page.locator("#step").press("End");
  assert.equal((await texts(page, ".slot")).length, 1);
  assert.ok(await page.locator("#rounds").isHidden());
});

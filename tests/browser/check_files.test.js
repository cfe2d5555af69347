// The Check page loses no code that was typed, and shows no verdict of other code as current.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";

import {
  button,
  checkFiles,
  checkPage,
  choose,
  chromebook,
  editor,
  reportAfter,
  rightJavaScript,
  tabs,
  type,
  typeAndCheck,
  zipOf,
} from "./check_support.js";
import { assertAccessible, browserTest } from "./support.js";

const wrongJavaScript = rightJavaScript.replace("return queue[0]", "return 'nobody'");
const code = (page) => editor(page).innerText();

/** Without Python, which takes seconds to start, and which these tests do not use. */
async function openQuickly(open, before = () => {}, argument = undefined) {
  const page = await open("about:blank", chromebook);
  await page.context().addInitScript(() => {
    const compile = WebAssembly.compile;
    WebAssembly.compile = (bytes) => (bytes.length > 5e6 ? new Promise(() => {}) : compile(bytes));
  });
  await page.goto(checkPage.href);
  await page.evaluate(before, argument);
  await page.reload();
  return page;
}

async function earlierCode(page) {
  await button(page, "Earlier code").click();
  const texts = await page.locator("#earlier pre").allTextContents();
  await button(page, "Close").click();
  return texts;
}

browserTest("files are added, made and removed one at a time", async ({ open }) => {
  const page = await openQuickly(open);
  const usesRing = rightJavaScript.replace("[...names]", 'require("./ring.js").from(names)');
  await page.getByLabel("Language").selectOption("JavaScript");
  await type(page, usesRing);
  assert.match(await checkFiles(page, { "other.js": wrongJavaScript }), /other.js: fail/);
  assert.match(await checkFiles(page, { "ring.js": "module.exports = Array;" }), /2 files: pass/);
  await choose(page, { "essay.zip": zipOf({ "essay.txt": "" }) });
  await page.getByText("There is no Python or JavaScript in essay.zip.").waitFor();
  await choose(page, { "names.txt": "Ann" });
  await page.getByText("only your code can read it").waitFor();
  assert.deepEqual(await tabs(page), ["hotPotato.js", "other.js", "ring.js", "names.txt"]);
  await button(page, "Remove this file").dblclick();
  assert.deepEqual(await tabs(page), ["hotPotato.js", "other.js", "ring.js"]);

  await button(page, "New file").click();
  await page.getByLabel("Its name").fill("ring");
  await page.keyboard.press("Enter");
  await page.getByText("There is a ring.js already.").waitFor();
  await assertAccessible(page);
  await page.getByLabel("Its name").fill("notes");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("// a note");
  assert.equal(await code(page), "// a note");

  await button(page, "hotPotato.js").click();
  assert.match(await reportAfter(page, () => button(page, "Check").click()), /2 files: pass/);
  await button(page, "Undo").click();
  assert.match(await code(page), /return null/);
  await button(page, "notes.js").click();
  await button(page, "Remove this file").click();
  await button(page, "Bring it back").click();
  assert.equal(await code(page), "// a note");
  await button(page, "Undo").click();
  assert.equal((await code(page)).trim(), "");
});

browserTest("typed code outlives files, Start again and other tabs", async ({ open }) => {
  const page = await openQuickly(open);
  await page.getByLabel("Language").selectOption("JavaScript");
  await type(page, "// first");
  await checkFiles(page, { "hotPotato.js": wrongJavaScript });
  await checkFiles(page, { "hotPotato.js": rightJavaScript });
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.equal(await code(page), "// first");
  await button(page, "Start again").click();
  await type(page, "// second");
  await button(page, "Start again").click();
  await type(page, "// third");

  const other = await page.context().newPage();
  await other.goto(checkPage.href);
  assert.equal(await code(other), "// third");
  await type(other, "// in the other tab");
  await page.waitForFunction(() => localStorage["hotpotato.check.desk"].includes("other tab"));
  await other.close();
  await type(page, "// fourth");
  await page.reload();
  assert.deepEqual(await earlierCode(page), ["// in the other tab", "// second", "// first"]);

  await button(page, "Earlier code").click();
  await assertAccessible(page);
  page.once("dialog", (question) => question.accept());
  await button(page, "Delete").first().click();
  await button(page, "Bring back").last().click();
  assert.equal(await code(page), "// first");
  assert.deepEqual(await earlierCode(page), ["// fourth", "// second"]);
});

browserTest("what release 1.2.0 stored opens whole", async ({ open }) => {
  const stored = JSON.parse(readFileSync(new URL("check_stored_by_1.2.0.json", import.meta.url)));
  for (const stores of [stored, { localStorage: stored.localStorage }]) {
    const fill = (stores) => {
      localStorage.clear();
      sessionStorage.clear();
      for (const [store, items] of Object.entries(stores)) Object.assign(window[store], items);
    };
    const page = await openQuickly(open, fill, stores);
    for (let visit = 0; visit < 2; visit += 1) {
      assert.deepEqual(await tabs(page), ["hw.py", "ring.py", "hotPotato.js"]);
      assert.match(await code(page), /return names\[0\]/);
      await button(page, "hw.py").click();
      assert.match(await code(page), /^from ring import Ring/);
      await button(page, "ring.py").click();
      assert.match(await code(page), /^class Ring:\s+pass/);
      assert.deepEqual(await earlierCode(page), [
        "def hot_potato(names, num):\n    return 'Zoë'  # typed first\n",
        "// before Start again\n",
      ]);
      await page.reload();
    }
  }
});

browserTest("a verdict is never that of other code", async ({ open }) => {
  const page = await openQuickly(open);
  await typeAndCheck(page, rightJavaScript);
  await page.keyboard.insertText("// more");
  await page.getByText("Your code has changed since this report").waitFor();

  // The key comes before the check's first wait is over, however quick the machine is.
  await page.evaluate(() => {
    document.getElementById("check").click();
    document.getElementById("undo").click();
  });
  await page.getByText("Your code changed while it was being checked").waitFor();
  const started = page.waitForEvent("worker");
  await type(page, `${rightJavaScript}/(a+)+$/.test("a".repeat(40) + "b");`);
  await page.keyboard.press("ControlOrMeta+Enter");
  const ended = once(await started, "close");
  await type(page, wrongJavaScript);
  await ended;
  assert.match(await page.locator("#report").innerText(), /^Your code changed while/);
  assert.match(await reportAfter(page, () => button(page, "Check").click()), /: fail/);
});

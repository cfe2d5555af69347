// The timed game on the Check page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { checkFiles, checkPage, chromebook, disagreements } from "./check_support.js";
import { browserTest } from "./support.js";

const sample = (name) => readFileSync(new URL(`../data/timed/${name}`, import.meta.url), "utf8");

browserTest("a timed game gets the command's report, in both languages", async ({ open }) => {
  const page = await open(checkPage.href, chromebook);
  const python = sample("python.txt");
  const javascript = sample("javascript.txt");
  for (const [name, code, verdict] of [
    ["right.py", python, /pass, 9 of 9/],
    ["tens.py", python.replace("fuse -= hold", "fuse -= 10"), /fail, 8 of 9 \(hold-ignored\)/],
    ["right.js", javascript, /pass, 9 of 9/],
    ["quit.js", javascript.replace("!==", "==="), /fail, 8 of 9 \(replay\)/],
  ]) {
    assert.deepEqual(await disagreements(page, { [name]: code }, [name, "--timed"]), []);
    assert.match(await page.locator(".verdict").innerText(), verdict);
  }
});

browserTest("a link sets the range of the fuse", async ({ open }) => {
  const page = await open(`${checkPage.href}#timed&fuse=10..30`, chromebook);
  const short = sample("javascript.txt").replace(
    "1 + Math.floor(Math.random() * 180)",
    "10 + Math.floor(Math.random() * 21)",
  );
  assert.match(await checkFiles(page, { "short.js": short }), /pass, 9 of 9/);
  assert.match(await checkFiles(page, { "long.js": sample("javascript.txt") }), /\(fuse-range\)/);
});

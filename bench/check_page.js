#!/usr/bin/env node
// The waits of a student and of a teacher on build/site/check.html, in Chromium. Beside each is the
// processor time of the whole browser, which changes less when the machine is busy.
//
//   scripts/site && bench/check_page.js

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import {
  checkFiles,
  checkPage,
  choose,
  chromebook,
  rightJavaScript,
  rightPython,
  setExercise,
  shortPython,
  zipOf,
} from "../tests/browser/check_support.js";
import { launchBrowser } from "../tests/browser/support.js";

/** Of every twenty, one hangs, one crashes, three are a pass short and the rest are right. */
function classOf(size) {
  const hangs = rightPython.replace('print(queue.pop(0), "is out")', "pass");
  const crashes = rightPython.replace("queue[0]", "queue[1]");
  const wrong = [hangs, crashes, shortPython, shortPython, shortPython];
  const work = (_, index) => [`student${index}.py`, wrong[index % 20] ?? rightPython];
  return zipOf(Object.fromEntries(Array.from({ length: size }, work)));
}

const browser = await launchBrowser();
const session = await browser.newBrowserCDPSession();

async function clocks() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const processor = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return { wall: performance.now() / 1000, processor };
}

async function printSince(start, what) {
  const end = await clocks();
  const [wall, processor] = ["wall", "processor"].map((name) =>
    (end[name] - start[name]).toFixed(2),
  );
  console.log(`${what.padEnd(34)}${wall.padStart(7)} s ${processor.padStart(7)} s of processor`);
}

try {
  const page = await browser.newPage(chromebook);
  page.setDefaultTimeout(600_000);
  await sleep(3000); // The browser's own start is not the page's.
  const opening = await clocks();
  await page.goto(`${checkPage.href}#counts=passes`, { waitUntil: "commit" });
  await page.getByRole("textbox", { name: "Code" }).press("#");
  await printSince(opening, "from opening to the first key");
  assert.match(await checkFiles(page, { "hw.py": rightPython }), /: pass/);
  await printSince(opening, "from opening to the first verdict");

  for (const [what, files, verdict] of [
    ["a later verdict, right Python", { "hw.py": rightPython }, /: pass/],
    ["a later verdict, wrong Python", { "hw.py": shortPython }, /One small change/],
    ["a later verdict, JavaScript", { "hw.js": rightJavaScript }, /: pass/],
  ]) {
    await sleep(3000); // The student edits, and the next Python gets ready meanwhile.
    const start = await clocks();
    assert.match(await checkFiles(page, files), verdict);
    await printSince(start, what);
  }

  await sleep(3000);
  const choosing = await clocks();
  await choose(page, { "hw.py": shortPython });
  await page.waitForFunction('document.querySelector("#report .early")');
  await printSince(choosing, "wrong Python, before its line");
  await page.getByText("One small change").waitFor();

  await setExercise(page, "timed");
  for (const [name, sample] of [
    ["timed.py", "python"],
    ["timed.js", "javascript"],
  ]) {
    const code = readFileSync(new URL(`../tests/data/timed/${sample}.txt`, import.meta.url));
    await sleep(3000);
    const start = await clocks();
    assert.match(await checkFiles(page, { [name]: code }), /: pass/);
    await printSince(start, `a later verdict, ${name}`);
  }
  await setExercise(page, "counts=passes");

  const download = classOf(60);
  const start = await clocks();
  await choose(page, { "class.zip": download });
  await page.locator("#tally", { hasText: "45 pass, 15 fail, 0 unchecked" }).waitFor();
  await printSince(start, "60 Python students");
  const mebibytes = (statSync(checkPage).size / 2 ** 20).toFixed(1);
  console.log(`${mebibytes} MiB, Chromium ${browser.version()}, load average ${loadavg()[0]}`);
} finally {
  await browser.close();
}

#!/usr/bin/env node
// Plays each page once in Firefox and in WebKit: served, in the one file, and as a saved game.
// Arguments: the hotpotato program, the one file, and a folder for a screenshot of each page.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { rightJavaScript, shortPython, zipOf } from "../../browser/check_support.js";
import { hotpotato, startServer } from "../../browser/support.js";
import { firefox, patiently, webkit } from "./drivers.js";

/** @import { Browser } from "./drivers.js" */

const [program, oneFile, pictures] = process.argv.slice(2);
assert.ok(pictures, "usage: play_pages.js PROGRAM ONE_FILE FOLDER");
process.env.HOTPOTATO = program;
const four = ["Bill", "David", "Susan", "Jane"];
const names = four.map((name) => `name=${name}`).join("&");

class Visitor {
  /** @param {Browser} browser */
  constructor(browser) {
    this.browser = browser;
  }

  /** @param {string} url */
  async open(url) {
    await this.browser.open("about:blank");
    await this.browser.open(url);
  }

  /**
   * Waits for an element that is in sight and in use, and holds the text.
   * @param {string} selector
   */
  see(selector, text = "") {
    const script = `return [...document.querySelectorAll(${JSON.stringify(selector)})].find(
      (found) => found.getBoundingClientRect().width > 5 &&
        found.getAttribute("aria-disabled") !== "true" &&
        found.textContent.includes(${JSON.stringify(text)})) ?? null`;
    return patiently(async () => {
      const found = await this.browser.run(script);
      assert.ok(found, `no ${selector} with '${text}'`);
      return found;
    });
  }

  /**
   * @param {string} name
   * @param {string | Buffer} contents
   */
  choose(name, contents) {
    return this.browser.run(`
      const chosen = new DataTransfer();
      const bytes = new Uint8Array([${[...Buffer.from(contents)]}]);
      chosen.items.add(new File([bytes], ${JSON.stringify(name)}));
      const input = document.querySelector("input[type=file]");
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));`);
  }

  /** @param {string} selector */
  async click(selector, text = "") {
    await this.browser.click(await this.see(selector, text));
  }
}

/** @type {Record<string, (visitor: Visitor, address: string) => Promise<void>>} */
const visits = {
  async watch(visitor, address) {
    await visitor.open(`${address}?${names}&passes=5`);
    await visitor.click("#play");
    await visitor.see("#out li", "David");
    await visitor.click("#last");
    await visitor.see("#caption", "Susan wins!");
    await visitor.see("#ring .holder .disc", "Susan");
  },
  async play(visitor, address) {
    await visitor.open(`${address}?name=Ann&name=Bo&mode=live&fuse=2&to=`);
    await visitor.click("#send-setup");
    await visitor.click("#hold");
    await visitor.see("#caption", "Bo: grab it!");
    await visitor.click("#hold");
    await visitor.see("#caption", "Ann won!");
  },
  async pick(visitor, address) {
    await visitor.open(`${address}?${names}&rhyme=it+is+you`);
    await visitor.click("#pick");
    await visitor.see("#ring .chosen .disc");
  },
  async check(visitor, address) {
    await visitor.open(address);
    await visitor.choose("hw.js", rightJavaScript);
    await visitor.see(".verdict", "hw.js: pass");
    await visitor.choose("hw.py", shortPython);
    await visitor.see(".verdict", "one-pass-short");
    await visitor.click("#report button", "Step through");
    await visitor.see("#variables", "Ann");
    await visitor.choose("class.zip", zipOf({ "ann.js": rightJavaScript, "bo.py": shortPython }));
    await visitor.see("#tally", "1 pass, 1 fail");
  },
  async room(visitor, address) {
    await visitor.open(address);
    await visitor.click("#add-bot");
    await visitor.see("#players li");
    await visitor.click("#add-bot");
    await visitor.see("#players li:nth-child(2)");
    await visitor.click("#start");
    await visitor.see("#seats > *");
    await visitor.see("#last-move", " held ");
  },
};

const scratch = mkdtempSync(path.join(tmpdir(), "hotpotato-"));
const saved = path.join(scratch, "saved.html");
writeFileSync(saved, hotpotato("simulate", ...four, "--passes", "5", "--format", "html"));
mkdirSync(pictures, { recursive: true });
const server = await startServer();
const plan = [
  ["watch", "saved", `${pathToFileURL(saved)}`],
  ["check", "file", `${new URL("check.html#counts=passes", pathToFileURL(oneFile))}`],
  ["room", "served", `${server.url}/room/new`],
  ...["watch", "play", "pick"].flatMap((page) => [
    [page, "served", `${server.url}/${page}`],
    [page, "file", `${pathToFileURL(oneFile)}#${page}`],
  ]),
];

try {
  for (const start of [firefox, webkit]) {
    const browser = await start(mkdtempSync(path.join(scratch, "home-")));
    try {
      for (const [page, source, address] of plan) {
        await visits[page](new Visitor(browser), address);
        const picture = path.join(pictures, `${start.name}-${page}-${source}.png`);
        writeFileSync(picture, await browser.screenshot(), "base64");
        console.log(`${start.name} ${browser.version} played ${page} (${source})`);
      }
    } finally {
      await browser.close();
    }
  }
} finally {
  await server.stop();
  rmSync(scratch, { recursive: true, maxRetries: 5 });
}

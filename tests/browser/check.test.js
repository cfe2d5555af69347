// The Check page, opened from the disk. Python takes seconds to start, so one load serves each test.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import {
  button,
  checkFiles,
  checkPage,
  chromebook,
  disagreements,
  editor,
  reportAfter,
  rightJavaScript,
  rightPython,
  setExercise,
  shortPython,
  tabs,
  typeAndCheck,
  zipOf,
} from "./check_support.js";
import { assertAccessible, browserTest } from "./support.js";

const offline = { ...chromebook, offline: true };
const python = (body) => `def hot_potato(names, num):\n    ${body.replaceAll("\n", "\n    ")}\n`;
const javascript = (body) => `function hotPotato(names, num) {\n${body}\n}\n`;

browserTest("a student finds a slip, steps through it, and keeps the code", async ({ open }) => {
  const page = await open(checkPage.href, offline);
  assert.match(await editor(page).innerText(), /def hot_potato\(names, num\)/);
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("Every k-th is out");
  await editor(page).getByText("def josephus(n, k)").waitFor();
  await page
    .getByRole("combobox", { name: "Exercise" })
    .selectOption("Pass it k times, then the holder is out");
  await page.waitForURL(/#counts=passes$/);
  await editor(page).getByText("def hot_potato(names, num)").waitFor();

  await page.locator("#report").evaluate((report) => {
    window.shown = [];
    new MutationObserver(() => window.shown.push(report.innerText)).observe(report, {
      childList: true,
    });
  });
  assert.match(await typeAndCheck(page, shortPython), /fail, \d+ of 24 \(one-pass-short\)/);
  const early = (await page.evaluate(() => window.shown)).filter((text) => /Not right/.test(text));
  assert.equal(early.length, 1);
  assert.match(early[0], /Ann should win; your function gave Bo.*Looking for the line/s);
  assert.match(await page.locator(".suspect-line").innerText(), /range\(num - 1\)/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  await assertAccessible(page);

  await button(page, "Step through your code").click();
  await page.getByText("Step 1 of 6: line 2").waitFor();
  for (let step = 0; step < 4; step += 1) await page.keyboard.press("Enter");
  assert.match(await page.locator("#variables").innerText(), /queue\s+'Bo'\s+0\s/);
  assert.equal(await page.locator("#printed").innerText(), "Ann is out\n");
  await button(page, "Back").click();
  assert.match(await page.locator("#variables").innerText(), /queue\s+'Ann'\s+0\s+'Bo'\s+1/);
  assert.equal(await page.locator("#printed").innerText(), "(nothing)");
  assert.match(await page.locator(".step-line").innerText(), /print/);
  assert.match(await page.locator("#rounds").innerText(), /1\s+Bo\s+Ann/);
  await assertAccessible(page);

  await button(page, "Show the report").click();
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Watch that game" }).click();
  const watch = await opened;
  await watch.locator("#ring").getByText("Ann").waitFor();
  assert.match(watch.url(), /hotpotato.html#watch\?name=Ann&name=Bo&passes=1/);
  await watch.getByRole("link", { name: "Hot Potato" }).click();
  const link = watch.getByRole("link", { name: "Check your code" });
  assert.equal(await link.evaluate(({ href }) => href), checkPage.href);
  await watch.close();

  await setExercise(page, "");
  assert.match(await typeAndCheck(page, python("names.pop()\nreturn names[900]")), /IndexError/);
  assert.match(await page.locator(".error-line").innerText(), /names\[900\]/);
  assert.match(await typeAndCheck(page, rightJavaScript), /hotPotato.js: pass/);
  assert.match(await checkFiles(page, { "other.js": javascript("return 1 +;") }), /line 2/);

  await page.reload();
  assert.match(await editor(page).innerText(), /return 1 \+;/);
  await button(page, "hotPotato.js").click();
  assert.match(await editor(page).innerText(), /queue.shift/);
});

browserTest("it takes every kind of file, and agrees with the command", async ({ open }) => {
  const page = await open(checkPage.href, offline);
  const ring = "export class Ring extends Array {\n  turn() { this.push(this.shift()); }\n}\n";
  const usesRing = rightJavaScript
    .replace("[...names]", "Ring.from(names)")
    .replace("queue.push(queue.shift())", "queue.turn()");
  const program = "n = int(input())\nk = int(input())\ns = 0\nfor i in range(2, n + 1):\n";
  for (const [files, ...words] of [
    [{ "hw.py": shortPython }, "hw.py"],
    [{ "hw.py": `${program}  s = (s + k) % i\nprint(s + 1)\n` }, "hw.py", "--counts", "every"],
    [{ "hw.py": Buffer.from(`\uFEFF${rightPython}`, "utf16le") }, "hw.py", "--require", "number"],
    [{ "hw.js": rightJavaScript.replace("queue[0]", "queue[1].name") }, "hw.js"],
    [{ "hw.js": `import { Ring } from "./ring.js";\nexport ${usesRing}`, "ring.js": ring }, "."],
  ]) {
    assert.deepEqual(await disagreements(page, files, words), []);
  }

  await setExercise(page, "");
  const notebook = JSON.stringify({ cells: [{ cell_type: "code", source: [rightPython] }] });
  assert.match(await checkFiles(page, { "hw.ipynb": notebook }), /hw.ipynb: pass/);
  await editor(page).press("Enter");
  assert.match(await reportAfter(page, () => button(page, "Check").click()), /hw.py: pass/);

  const usesHelper = `from helper import play\n${python("return play(names, num)")}`;
  const zip = zipOf({
    "hw.py": usesHelper,
    "helper.py": rightPython.replace("hot_potato", "play"),
  });
  await setExercise(page, "");
  assert.match(await checkFiles(page, { "hw.zip": zip }), /hw.zip: pass/);
  assert.deepEqual(await tabs(page), ["helper.py", "hw.py"]);
  assert.match(await checkFiles(page, { "hw.zip": zip.subarray(0, 99) }), /damaged or cut short/);

  const dataTransfer = await page.evaluateHandle((code) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([code], "<b>.js"));
    return dropped;
  }, rightJavaScript);
  const drop = () => editor(page).dispatchEvent("drop", { dataTransfer });
  assert.match(await reportAfter(page, drop), /<b>.js: pass/);

  const java = await checkFiles(page, { "HotPotato.java": "class HotPotato {}" });
  assert.match(java, /unchecked[^]*in Java[^]*Linux[^]*WSL[^]*hotpotato check YOUR_FILE/);
  assert.match(await reportAfter(page, () => setExercise(page, "require=x")), /does not know 'x'/);

  await button(page, "More options").click();
  await assertAccessible(page);
  await page.getByLabel("Required form").fill("prints");
  await page.getByText("Licences").click();
  await page.getByText(/Mozilla Public License[^]*Marijn Haverbeke/).waitFor();
  await button(page, "Done").click();
  await page.waitForURL(/#require=prints$/);
});

browserTest("runaway code is stopped, and no code gets out", async ({ open, allowError }) => {
  const page = await open(`${checkPage.href}#seconds=1`, chromebook);
  async function expectReports(cases) {
    for (const [name, code, words] of cases) {
      assert.match(await checkFiles(page, { [name]: code }), words, name);
    }
  }
  await expectReports([
    ["loop.py", python("while True:\n    pass"), /hangs[^]*still running after 1 second/],
    ["output.py", python("while True:\n    print('x' * 100000)"), /hangs/],
    ["output.js", javascript("while (true) console.log(names);"), /hangs/],
    ["stuck.js", javascript("/(a+)+$/.test('a'.repeat(99) + 'b');"), /running after 1 second/],
  ]);
  // These must not depend on the clock.
  await setExercise(page, "seconds=100");
  await expectReports([
    ["memory.py", python("while True:\n    names.append(bytes(10**9))"), /512 MiB of memory/],
    ["thread.py", python("import threading\nthreading.Thread().start()"), /unchecked/],
    ["loop.js", javascript("while (true) names.push({});"), /hangs[^]*did not seem to end/],
    ["memory.js", javascript("for (;;) names.push(Array(1e6).fill(0));"), /too much memory/],
    ["demo.js", `${rightJavaScript}while (true) {}`, /: pass/],
  ]);

  const spoiler = "import builtins\nbuiltins.list = None\nopen('/tmp/left', 'w').close()\n";
  assert.doesNotMatch(await checkFiles(page, { "a.py": spoiler + rightPython }), /: pass/);
  const looks = rightPython.replace("    queue =", "    assert not os.listdir('/tmp')\n$&");
  assert.match(await checkFiles(page, { "b.py": `import os\n${looks}` }), /: pass/);
  const spoils = `Array.prototype.shift = Array.prototype.pop;\n${rightJavaScript}`;
  assert.doesNotMatch(await checkFiles(page, { "a.js": spoils }), /: pass/);
  assert.match(await checkFiles(page, { "b.js": rightJavaScript }), /: pass/);

  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  server.on("upgrade", (request, socket) => socket.end(String(asked.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const url = `http://127.0.0.1:${server.address().port}`;
    allowError(/Content Security Policy/);
    const tries = javascript(`const ways = {
        fetch: () => fetch("${url}/fetch", { mode: "no-cors" }),
        script: () => import("${url}/script.js"),
        socket: () => new Promise((ok, no) =>
          Object.assign(new WebSocket("${url.replace("http", "ws")}"), { onopen: ok, onerror: no })),
        storage: () => localStorage.length,
        database: () => indexedDB.open("a"),
        page: () => document.title,
        message: () => postMessage(1),
        sum: () => 1 + 1,
      };
      const worked = [];
      for (const name in ways) try { await ways[name](); worked.push(name); } catch {}
      throw new Error("worked: " + worked + ".");`);
    assert.match(await checkFiles(page, { "out.js": `async ${tries}` }), /worked: sum\./);
    await fetch(`${url}/test`);
    assert.deepEqual(asked, ["/test"]);
  } finally {
    server.close();
  }
});

browserTest("endless recursion fails with its line", async ({ open }) => {
  const page = await open(`${checkPage.href}#counts=passes&seconds=100`, chromebook);
  const ring = "class Ring:\n    def __len__(self):\n        return len(self)\n";
  for (const [code, line] of [
    [python("return hot_potato(names, num)"), /return hot_potato/],
    [python("try:\n    return hot_potato(names, num)\nfinally:\n    pass"), /return hot_potato/],
    [ring + python("return names[len(Ring())]"), /return len/],
  ]) {
    const words = ["hw.py", "--counts", "passes"];
    assert.deepEqual(await disagreements(page, { "hw.py": code }, words), []);
    assert.match(await page.locator("#report").innerText(), /fail, 0 of[^]*RecursionError/);
    assert.match(await page.locator(".error-line").innerText(), line);
  }
  const cached = `from functools import cache
@cache
def seat(n, k):
    return 0 if n == 1 else (seat(n - 1, k) + k + 1) % n
${python("return names[seat(len(names), num)]")}`;
  assert.match(await typeAndCheck(page, cached), /: pass/);

  await setExercise(page, "counts=passes&seconds=1");
  const chain = python("head = None\nwhile True:\n    head = Node(head)");
  const node = "class Node:\n    def __init__(self, after):\n        self.after = after\n";
  assert.match(await typeAndCheck(page, node + chain), /fail.*hangs/);
});

browserTest("a browser that is too old is told so", async ({ open }) => {
  assert.ok(readFileSync(checkPage).length < 12 * 2 ** 20);
  const page = await open("about:blank", offline);
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(checkPage.href);
  assert.ok(await page.getByText("needs JavaScript and a recent browser").isVisible());
  assert.ok(await button(page, "Check").isHidden());
});

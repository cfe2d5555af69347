// The teacher's half of the Check page, against `hotpotato mark`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

import {
  checkFiles,
  checkPage,
  choose,
  chromebook,
  folderOf,
  reportAfter,
  rightJavaScript,
  rightPython,
  shortPython,
  zipOf,
} from "./check_support.js";
import { assertAccessible, browserTest, hotpotato } from "./support.js";

/** The texts of all the files below a folder, by their paths. A zip gives its own files. */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  const read = (name) =>
    name === "feedback.zip"
      ? filesInZip(path.join(folder, name))
      : readFileSync(path.join(folder, name), "utf8");
  return Object.fromEntries(files.map((name) => [name, read(name)]));
}

function filesInZip(zip) {
  const cwd = folderOf({});
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  execFileSync("cmake", ["-E", "tar", "xf", zip], { cwd, env });
  return filesIn(cwd);
}

const tally = (page, text) => page.locator("#tally", { hasText: text }).waitFor();

const markBox = (page, student) =>
  page.getByRole("form", { name: `Your decision on ${student}` }).getByLabel("Your mark");

const hasFocus = (locator) => locator.evaluate((box) => box === document.activeElement);

/** Whether the page would ask before it is left. */
const asksFirst = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function save(page, link) {
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: link }).click();
  return (await download).path();
}

browserTest("a class is marked as the command marks it", async ({ open }) => {
  const page = await open(`${checkPage.href}#counts=passes&marks=5,3,0`, {
    ...chromebook,
    offline: true,
  });
  const canvas = zipOf({
    "ashemma_101_9001_hot_potato.py": rightPython,
    "boydemma_LATE_102_9002_hot_potato-1.py": shortPython,
    "cruzzoë_103_9003_work.zip": zipOf({ "work/game.js": rightJavaScript }),
    "daleian_104_9004_work.zip": "no zip at all",
    "eggjo_105_9005_essay.txt": "<script>alert(1)</script>",
  });
  await choose(page, { "submissions.zip": canvas });
  await tally(page, "5 students from Canvas: 2 pass, 1 fail, 2 unchecked");
  const report = page.locator("#class-report");
  await report.getByRole("link", { name: "Reports and code" }).click();
  assert.match(page.url(), /marks=5,3,0$/);
  await report.getByText("<script>alert(1)</script>").waitFor();

  const folder = folderOf({ "submissions.zip": canvas });
  const marked = path.join(folder, "marked");
  const options = ["--counts", "passes", "--marks", "5,3,0", "--out", marked];
  hotpotato("mark", path.join(folder, "submissions.zip"), ...options);
  const expected = filesIn(marked);
  assert.equal(readFileSync(await save(page, "Save marks.csv"), "utf8"), expected["marks.csv"]);
  assert.deepEqual(filesInZip(await save(page, "Save everything")), expected);

  // In Shift-JIS, both names begin with a letter whose second byte is a backslash.
  const japanese = zipOf({ "AABB/a.js": rightJavaScript, "AACC/a.js": rightJavaScript })
    .toString("latin1")
    .replaceAll("AABB", "\x94\x5c\x93\x6f")
    .replaceAll("AACC", "\x94\x5c\x94\xfc");
  await choose(page, { "japanese.zip": Buffer.from(japanese, "latin1") });
  await tally(page, "2 students from a plain class: 2 pass");

  const plain = { "ann.js": rightJavaScript, "bo/Game.java": "class Game {}" };
  await choose(page, { "class.zip": zipOf(plain) });
  await tally(page, "2 students from a plain class: 1 pass, 0 fail, 1 unchecked");
  await report.getByText("It is in Java, which a browser cannot run").first().waitFor();
  const asOne = () => page.getByRole("button", { name: "This is one student’s work" }).click();
  assert.match(await reportAfter(page, asOne), /class.zip: pass/);

  assert.match(await checkFiles(page, { "class.tar.gz": "" }), /unpack it/);

  const hangs = "def hot_potato(names, num):\n    while True: pass\n";
  await choose(page, { "slow.zip": zipOf({ "ann.py": hangs, "bo.py": hangs }) });
  await page.getByText("Checked 0 of 2").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  assert.match(await checkFiles(page, { "hw.js": rightJavaScript }), /: pass/);
});

const canvasExport = `Student,ID,Section,Quiz (8),HW 3 (9)
    Points Possible,,,5.00,20.00
"Ash, Emma",101,A,4.00,
"Boyd, Emma",102,A,4.00,
"Cruz, Zoë",103,A,4.00,
`;

const canvasFiles = {
  "ashemma_101_9001_game.js": rightJavaScript,
  "boydemma_102_9002_Game.java": "class Game {}",
  "cruzzoë_103_9003_essay.txt": "I passed it round.",
};

browserTest("a teacher decides by keyboard, and the command reads that", async ({ open }) => {
  const page = await open(`${checkPage.href}#counts=passes`, chromebook);
  await choose(page, { "class.zip": zipOf(canvasFiles), "grades.csv": canvasExport });
  await tally(page, "3 students from Canvas");
  await page.getByLabel("Column of grades.csv").selectOption("HW 3 (9)");

  await page.getByRole("button", { name: "Look at 2 students" }).click();
  await page.keyboard.type("7/10\n");
  await page.getByText("This is no mark").waitFor();
  await markBox(page, "boydemma").fill("12,5");
  await page.keyboard.press("Tab");
  await page.keyboard.type("<b>Très bien\n");
  assert.ok(await hasFocus(markBox(page, "cruzzoë")));
  await page.keyboard.type("0\n");
  assert.ok(await hasFocus(page.locator("#save-links")));
  await page.getByText("Your comment: <b>Très bien").waitFor({ state: "attached" });
  const download = page.waitForEvent("download");
  await page.getByRole("form", { name: "cruzzoë" }).getByText("Save their files").click();
  assert.equal(readFileSync(await (await download).path(), "utf8"), "I passed it round.");
  assert.ok(await asksFirst(page));

  // Neither a refused file, nor a new title, nor the editor costs the class or a second check.
  await choose(page, { "other.csv": "a,b,c\n1,2,3\n" });
  await page.getByText("other.csv: This is not the export").waitFor();
  await page.evaluate(() => {
    globalThis.Worker = undefined;
    location.hash += "&title=Potato";
  });
  await page.getByRole("heading", { name: "Potato", exact: true, level: 1 }).waitFor();
  await page.getByRole("button", { name: "Back to the editor" }).click();
  await page.getByRole("button", { name: "Back to the class" }).click();
  assert.equal(await markBox(page, "boydemma").inputValue(), "12.5");

  const decisions = await save(page, "Save decisions.csv");
  assert.ok(!(await asksFirst(page)));
  const folder = folderOf({ "class.zip": zipOf(canvasFiles), "grades.csv": canvasExport });
  const [zip, grades, out] = ["class.zip", "grades.csv", "out"].map((name) =>
    path.join(folder, name),
  );
  const files = ["--gradebook", grades, "--column", "5", "--decisions", decisions, "--out", out];
  hotpotato("mark", zip, "--counts", "passes", "--title", "Potato", ...files);
  const expected = filesIn(out);
  assert.match(expected["upload.csv"], /101,A,20\n.*102,A,12.5\n.*103,A,0\n$/);
  assert.equal(readFileSync(await save(page, "Save upload.csv"), "utf8"), expected["upload.csv"]);
  assert.equal(readFileSync(decisions, "utf8"), expected["decisions.csv"]);
  const feedback = filesInZip(await save(page, "Save feedback.zip"));
  assert.deepEqual(Object.keys(feedback), Object.keys(expected["feedback.zip"]));
  assert.match(feedback["boydemma_102_9002_feedback.txt"], /Mark: 12.5 of 20/);
});

browserTest("decisions hold when a student hands in again", async ({ open }) => {
  const page = await open(`${checkPage.href}#counts=passes`, chromebook);
  await choose(page, { "class.zip": zipOf(canvasFiles) });
  await tally(page, "3 students from Canvas");
  await choose(page, { "decisions.csv": "id;mark;out_of\n103;2,5;5\n" });
  await page.getByText("were scaled to be out of 10").waitFor();
  await markBox(page, "boydemma").fill("6");

  const again = { ...canvasFiles, "boydemma_102_9002_Game.java": "class Game { int n; }" };
  page.once("dialog", (question) => question.accept());
  await choose(page, { "again.zip": zipOf({ ...again, "dee_104_9004_a.js": rightJavaScript }) });
  await tally(page, "4 students from Canvas");
  assert.equal(await markBox(page, "cruzzoë").inputValue(), "5");
  await page.getByRole("button", { name: "Look at 1 student" }).click();
  assert.equal(await markBox(page, "boydemma").inputValue(), "6");
  await page.getByRole("button", { name: "Keep my decision" }).click();
  await page.getByRole("button", { name: "Look at 1 student" }).waitFor({ state: "hidden" });
});

browserTest("no decision passes to another assignment", async ({ open }) => {
  const page = await open(`${checkPage.href}#counts=passes`, chromebook);
  await choose(page, { "first.zip": zipOf(canvasFiles) });
  await tally(page, "3 students from Canvas");
  await markBox(page, "boydemma").fill("6");

  // Her starter code is the same in both. Playwright cancels the page's question.
  const next = { ...canvasFiles, "dee_104_9004_a.js": rightJavaScript };
  const download = page.waitForEvent("download");
  await choose(page, { "second.zip": zipOf(next) });
  await tally(page, "4 students from Canvas");
  assert.equal(await markBox(page, "boydemma").inputValue(), "");
  const decisions = readFileSync(await (await download).path(), "utf8");
  assert.match(decisions, /boydemma,102,6,10,/);
  assert.ok(!(await asksFirst(page)));

  // Nor does one that came with a class which was stopped.
  const hangs = { "ashemma_101_9001_a.py": "def hot_potato(names, num):\n    while True: pass\n" };
  await choose(page, { "slow.zip": zipOf(hangs), "decisions.csv": decisions });
  await page.getByText("Checked 0 of 1").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await choose(page, { "third.zip": zipOf(canvasFiles) });
  await tally(page, "3 students from Canvas");
  await save(page, "Save marks.csv"); // By now any sheet has been read.
  assert.equal(await markBox(page, "boydemma").inputValue(), "");
});

browserTest("a class prints on many sheets, and follows dark mode", async ({ open }) => {
  const page = await open(checkPage.href, { ...chromebook, colorScheme: "dark" });
  const attempt = (index) => `HW_s_${index}_attempt_2026-12-01-09-00-00`;
  const files = { [`${attempt(0)}.txt`]: "Name: Zoë Ng (s_0)\nComments:\nI was ill.\nFiles:\n" };
  for (let index = 0; index < 12; index++)
    files[`${attempt(index)}_A.java`] = "int n;\n".repeat(40);
  await choose(page, { "class.zip": zipOf(files) });
  await tally(page, "12 students from Blackboard");
  await page.getByText("The student's comment: I was ill.").waitFor();
  await assertAccessible(page);

  const paper = await page
    .locator("#class-report pre")
    .first()
    .evaluate((code) => getComputedStyle(code).backgroundColor);
  assert.ok(
    paper.match(/\d+/g).every((part) => part < 100),
    paper,
  );
  const sheets = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.ok(sheets > 5, `${sheets} sheets`);
});

browserTest("the options that fit a class are a button, and no flags", async ({ open }) => {
  const page = await open(checkPage.href, chromebook);
  const every = rightJavaScript.replace("pass = 0", "pass = 1");
  await choose(page, { "class.zip": zipOf({ "ann_1_8_a.js": every, "bo_2_9_a.js": every }) });
  await tally(page, "0 pass, 0 fail, 2 unchecked");
  assert.doesNotMatch(await page.locator("#class-report").innerText(), /--counts|hotpotato /);
  await page.locator(".notice").getByRole("button").click();
  await tally(page, "2 pass, 0 fail, 0 unchecked");
});

// What the tests and the benchmark of the Check page share.

import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const checkPage = new URL("../../build/site/check.html", import.meta.url);
export const chromebook = { viewport: { width: 1366, height: 650 } };

export const rightPython = `def hot_potato(names, num):
    queue = list(names)
    while len(queue) > 1:
        for _ in range(num):
            queue.append(queue.pop(0))
        print(queue.pop(0), "is out")
    return queue[0]
`;
export const shortPython = rightPython.replace("range(num)", "range(num - 1)");

export const rightJavaScript = `function hotPotato(names, num) {
  const queue = [...names];
  while (queue.length > 1) {
    for (let pass = 0; pass < num; pass++) queue.push(queue.shift());
    queue.shift();
  }
  return queue[0];
}
`;

const scratch = mkdtempSync(path.join(tmpdir(), "hotpotato-"));
process.once("exit", () => rmSync(scratch, { recursive: true }));

/** Gives a new folder that holds the files, which are texts by their paths. */
export function folderOf(files) {
  const folder = mkdtempSync(path.join(scratch, "files-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export function zipOf(files) {
  const cwd = folderOf(files);
  execFileSync("cmake", ["-E", "tar", "cf", "all.zip", "--format=zip", ...Object.keys(files)], {
    cwd,
    env: { ...process.env, LC_ALL: "C.UTF-8" }, // Else CMake 3.31 leaves out a name with an accent.
  });
  return readFileSync(path.join(cwd, "all.zip"));
}

export function choose(page, files) {
  const chosen = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  }));
  return page.locator("#files").setInputFiles(chosen);
}

/** Does something that leads to a new report or an error, and gives its text. */
export async function reportAfter(page, action) {
  await page.evaluate(() => document.querySelector("#report :is(.verdict, .error)")?.remove());
  await action();
  await page.locator("#report :is(.verdict, .error)").waitFor();
  return page.locator("#report").innerText();
}

export const checkFiles = (page, files) => reportAfter(page, () => choose(page, files));

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const editor = (page) => page.getByRole("textbox", { name: "Code" });
export const tabs = (page) => page.locator("#tabs button").allInnerTexts();

/** Types over all that the editor shows. */
export async function type(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export async function typeAndCheck(page, code) {
  await type(page, code);
  return reportAfter(page, () => page.keyboard.press("ControlOrMeta+Enter"));
}

/**
 * Empties the editor, and opens another address of the page, which is not loaded again. Unless it
 * is a link, it counts as the student's own choice.
 */
export async function setExercise(page, hash, { isLink = false } = {}) {
  await button(page, "Start again").dispatchEvent("click");
  await page.evaluate(
    ([hash, isChosenHere]) => {
      history.replaceState({ isChosenHere }, "", `#${hash}`);
      dispatchEvent(new Event("hashchange"));
    },
    [hash, !isLink],
  );
}

/** The page names its own Python, and stops a JavaScript loop by counting, not by the clock. */
const comparable = (text) =>
  text
    .replace(/\s+/g, " ")
    .replaceAll("’", "'")
    .replace(/It was tried with .*?\.(?!\d) ?/g, "")
    .replace(/was still running after \d+ seconds?|printed without end/g, "did not seem to end")
    .replace(/(maximum recursion depth exceeded)[\w ]*?(?= \()/g, "$1");

/** What the page has a button for. */
const withoutFlags = (paragraph) =>
  paragraph.replace(/, check it with --.*|^To see that game:.*/, "");

/** Gives what the command prints, whatever its verdict. */
function commandsReport(files, words) {
  const program = path.resolve(process.env.HOTPOTATO);
  return new Promise((resolve) => {
    execFile(program, ["check", ...words], { cwd: folderOf(files) }, (_error, stdout, stderr) =>
      resolve(stdout || stderr),
    );
  });
}

/**
 * Checks a solution with the command and on the page, and gives what the command said and the page
 * did not. `words` are the file or folder, and then the options.
 */
export async function disagreements(page, files, words) {
  const printed = commandsReport(files, words);
  const flags = ` ${words.slice(1).join(" ")}`.split(" --").slice(1);
  const options = flags.map((flag) => /^(\S+) ?(.*)/.exec(flag).slice(1));
  await setExercise(page, `${new URLSearchParams(options)}`);
  const shown = comparable(await checkFiles(page, files));
  const [shownTitle] = await page.locator("#report :is(.verdict, .error)").allInnerTexts();

  if (/ --[a-z]{3}/.test(shown)) return [`no flag is of use on the page, but it said ${shown}`];
  const [head, ...paragraphs] = (await printed).trim().split("\n\n");
  const [title, ...introduction] = head.split("\n");
  const verdictIn = (line) => line.slice(line.lastIndexOf(": "));
  if (verdictIn(shownTitle) !== verdictIn(title)) return [`${title}, but the page said ${shown}`];
  return [introduction.join(" "), ...paragraphs]
    .filter((paragraph) => !shown.includes(withoutFlags(comparable(paragraph)).trim()))
    .map((paragraph) => `${paragraph}\nbut the page said ${shown}`);
}

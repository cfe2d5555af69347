// The ways into a game: the start page, and the Watch page's form.

import assert from "node:assert/strict";

import { fullClass } from "./class.js";
import { address, laidOut, press, ready, shown, urlHas } from "./viewer.js";
import { assertAccessible, browserTest, follow, namesBecome, paste, phone } from "./support.js";

const namesBox = (page) => page.getByRole("textbox", { name: "Who plays" });

async function openForm(page) {
  await page.getByRole("button", { name: "New game" }).click();
  return page;
}

async function watch(page) {
  await page.getByRole("button", { name: "Watch" }).click();
  await page.locator("#setup").waitFor({ state: "hidden" });
  return shown(await ready(page));
}

browserTest("the start page leads to the Watch page and to a room", async ({ open }) => {
  const page = await open("/", phone);
  await assertAccessible(page);
  await follow(page, "Watch a game");
  assert.equal((await shown(await ready(page))).caption, "Ada has the potato");

  await page.goto("/");
  await page.route("**/room/*", (route) => route.fulfill({ body: "a room" }));
  await page.getByRole("textbox", { name: "Room code" }).fill(" ab-cd ");
  await page.keyboard.press("Enter");
  await page.waitForURL("/room/ABCD");
});

browserTest("a game is typed in by keyboard alone", async ({ open }) => {
  const page = await ready(await open("/watch"));
  await press(page, "n", "ControlOrMeta+a");
  await page.keyboard.type("Ann, Bo, Cy and Di");
  await press(page, "Tab", "Tab", "ArrowDown", "Tab", "3");
  await page.keyboard.press("Enter");
  await urlHas(page, "every", "3");
  assert.deepEqual((await shown(await ready(page))).line, ["Ann", "Bo", "Cy", "Di"]);
  assert.equal((await press(page, "Shift+ArrowRight")).caption, "Cy is out");
});

browserTest("a line is a name, and a lone number is seats", async ({ open }) => {
  const page = await openForm(await open("/watch"));
  await namesBox(page).fill("Sam Lee\n\n <b>Kim</b> & co \n");
  assert.deepEqual((await watch(page)).line, ["Sam Lee", "<b>Kim</b> & co"]);

  await namesBox(await openForm(page)).fill("41");
  await page.getByRole("radio", { name: "Rhyme" }).check();
  await page.getByRole("textbox", { name: "Words" }).fill("out goes you");
  await page.getByText("More options").click();
  await page.getByRole("textbox", { name: "Survivors" }).fill("2");
  await watch(page);
  assert.equal((await press(page, "End")).caption, "Seat 16 and Seat 31 win!");
});

browserTest("a mistake is explained, and nothing typed is lost", async ({ open, allowError }) => {
  allowError(/400.*api\/simulate/);
  const page = await open(address(["Ann", "Bo"], { passes: 1, start: "Zed" }));
  await page.getByRole("alert").getByText("Zed").waitFor();
  assert.equal(await namesBox(page).inputValue(), "Ann\nBo\n");
  await assertAccessible(page);

  await namesBox(page).fill("Ann\nBo\nCy");
  await page.getByRole("textbox", { name: "Start with" }).fill("Yan");
  await page.getByRole("button", { name: "Watch" }).click();
  await page.getByRole("alert").getByText("Yan").waitFor();

  await page.getByRole("textbox", { name: "Start with" }).fill("Cy");
  assert.deepEqual((await watch(page)).line, ["Cy", "Ann", "Bo"]);
});

browserTest("a roster is dropped, opened or pasted", async ({ open, allowError }) => {
  const page = await ready(await open("/watch"));
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["Zoë\r\n王小明\r\n"], "class.txt"));
    return dropped;
  });
  await page.dispatchEvent("#ring", "drop", { dataTransfer });
  await namesBecome(page, "Zoë\n王小明\n");

  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a roster" }).click();
  const buffer = Buffer.from("Name,Team\nAnn,Red\nBo,Blue\n");
  await (await choosing).setFiles({ name: "class.csv", mimeType: "text/csv", buffer });
  await namesBecome(page, "Ann\nBo\n");

  allowError(/400.*api\/roster/);
  const column = page.getByRole("textbox", { name: "Column of names" });
  await column.fill("Colour");
  await column.press("Enter");
  await page.locator("#roster-note.error").getByText("Colour").waitFor();
  await column.fill("Team");
  await column.press("Enter");
  await namesBecome(page, "Red\nBlue\n");

  const polish = Buffer.from("Ola\n\xA3ukasz\n", "latin1");
  await page.setInputFiles("#roster-tools [type=file]", {
    name: "class.csv",
    mimeType: "text/csv",
    buffer: polish,
  });
  await page.getByText(/Line 2 is not UTF-8 text; .* paste them into the box\.$/).waitFor();

  await namesBox(page).focus();
  await press(page, "ControlOrMeta+End");
  await paste(page, "Id\tName\n1\tCy\n2\tDi\n");
  await namesBecome(page, "Red\nBlue\nCy\nDi\n");
  assert.deepEqual((await watch(page)).line, ["Red", "Blue", "Cy", "Di"]);
});

browserTest("names are read as --roster reads them, pasted or typed", async ({ open }) => {
  const page = await ready(await open("/watch"));
  for (const text of ["Name\nBill\nBo\n", "1. Bill\n2. Bo\n", "Bill,\nBo,\n"]) {
    for (const enter of [paste, () => page.keyboard.insertText(text)]) {
      await page.goto("/watch");
      await press(await ready(page), "n", "ControlOrMeta+a");
      await enter(page, text);
      assert.deepEqual((await watch(page)).line, ["Bill", "Bo"], text);
    }
  }
});

browserTest("a paste replaces the samples, but no names of the user's", async ({ open }) => {
  const page = await ready(await open("/watch"));
  await press(page, "n", "ControlOrMeta+End");
  await paste(page, fullClass.join("\n"));
  await namesBecome(page, `${fullClass.join("\n")}\n`);
  await paste(page, 'names = ["Bill", "D\'Arcy"]');
  await namesBecome(page, `${fullClass.join("\n")}\nBill\nD'Arcy\n`);
  assert.match(await page.locator("#names-preview").textContent(), /^32 players: Christopher/);
  await watch(page);
  assert.equal(await page.locator("#title").textContent(), "32 players · 3 passes");
});

browserTest(
  "the form shows who will play, and asks when it cannot know",
  async ({ open, allowError }) => {
    allowError(/400.*api\/roster/);
    const page = await ready(await open("/watch"));
    await namesBox(await openForm(page)).fill("Ann; Bo; Cy");
    await page.locator("#names-preview").getByText("3 players").waitFor();
    assert.deepEqual(await page.locator("#names-preview bdi").allTextContents(), [
      "Ann",
      "Bo",
      "Cy",
    ]);

    for (const [text, isSplit, players] of [
      ["Bill David Susan Jane", true, ["Bill", "David", "Susan", "Jane"]],
      ["Ann, Bo\nCy, Di", true, ["Ann", "Bo", "Cy", "Di"]],
      ["Lee, Ann\nKim, Bo", false, ["Ann Lee", "Bo Kim"]],
      ["Al, Bo, Cy\nDi, Ed, Flo", true, ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]],
    ]) {
      await namesBox(page).fill(text);
      await page.getByRole("button", { name: "Watch" }).click();
      await page.locator("#setup-error:not(:empty)").waitFor();
      if (isSplit) await page.getByRole("button", { name: `: ${players.length} players` }).click();
      assert.deepEqual((await watch(page)).line, players);
      await openForm(page);
    }
    await namesBox(page).fill('["Bill", "David"]');
    assert.deepEqual((await watch(page)).line, ["Bill", "David"]);
  },
);

browserTest("the focused field is never under the form's footer", async ({ open }) => {
  const page = await ready(await open("/watch?players=5&passes=1&start=2", phone));
  await openForm(page);
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport);
    await laidOut(page);
    await namesBox(page).focus();
    while ((await page.locator("footer :focus").count()) === 0) {
      const field = await page.locator(":focus").boundingBox();
      const footer = await page.locator("#setup footer").boundingBox();
      assert.ok(field.y >= 0 && field.y + field.height <= footer.y + 1, `at ${field.y}`);
      await page.keyboard.press("Tab");
    }
  }
});

browserTest("errors name the form's fields, and no flag", async ({ open, allowError }) => {
  allowError(/400.*api/);
  const page = await ready(await open("/watch"));
  await press(page, "n", "ControlOrMeta+a");
  await paste(page, "Ann Lee\tCy Fox\nBo Kim\tDi Orr\n");
  const note = await page.locator("#roster-note.error").textContent();
  assert.match(note, /Column of names/);
  assert.doesNotMatch(note, /--/);
  await page.getByRole("button", { name: "Cy Fox" }).click();
  await namesBecome(page, "Cy Fox\nDi Orr\n");

  const count = page.getByRole("textbox", { name: /^Count/ });
  for (const [typed, advice] of [
    ["1-6", /^[^-]*1-6[^-]*1\.\.6[^-]*$/],
    ["1e9", /^This game is too large for the page; use fewer players or a smaller count\.$/],
    ["--x", /“Passes”.*'--x'/],
  ]) {
    await count.fill(typed);
    await count.press("Enter");
    await page.getByRole("alert").getByText(advice).waitFor();
  }

  await count.fill("3");
  await namesBox(page).fill("12");
  await page.getByText("More options").click();
  await page.getByRole("checkbox", { name: "Shuffle" }).check();
  await count.press("Enter");
  await page.getByRole("alert").getByText("type names, or untick “Shuffle the seats”").waitFor();
});

browserTest("a shuffled class keeps its seats when only the count changes", async ({ open }) => {
  const page = await ready(await open(address([..."ABCDEFGHI"], { passes: 3, shuffle: "true" })));
  const { line } = await shown(page);
  await (await openForm(page)).getByRole("textbox", { name: /^Count/ }).fill("4");
  const now = await watch(page);
  assert.deepEqual([now.line, now.counter], [line, "Round 1 0 of 4 passes"]);
});

browserTest("a slow set-up shows its wait, and can be cancelled", async ({ open }) => {
  const page = await ready(await open("/watch"));
  const before = await shown(page);
  let held;
  const isHeld = new Promise((resolve) => (held = resolve));
  await page.route("**/api/simulate*", held);
  await namesBox(await openForm(page)).fill("12");
  await page.getByRole("button", { name: "Watch" }).click();
  await page.locator("#send-setup.busy").waitFor();

  await page.getByRole("button", { name: "Cancel" }).click();
  const answered = page.waitForEvent("requestfinished");
  await (await isHeld).continue();
  await answered;
  await openForm(page);
  assert.deepEqual(await shown(page), before);
});

browserTest("a number of seats does not become a player", async ({ open }) => {
  const page = await ready(await open("/watch?players=41&every=3"));
  await press(page, "n", "ControlOrMeta+End", "Enter");
  await paste(page, "Ann\nBo\nCy");
  await namesBecome(page, "Ann\nBo\nCy\n");

  await namesBox(page).fill("41\nDi\nEd");
  await page.getByRole("button", { name: "Watch" }).click();
  await page.getByRole("button", { name: "Leave out “41”: 2 players" }).click();
  assert.deepEqual((await watch(page)).line, ["Di", "Ed"]);
});

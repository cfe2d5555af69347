// Whole games in a room.

import assert from "node:assert/strict";

import {
  button,
  heading,
  hold,
  join,
  networkOf,
  openRoom,
  press,
  set,
  shows,
  sit,
} from "./room_support.js";
import { assertAccessible, browserTest, follow, phone } from "./support.js";

browserTest("a whole game on three phones and a shared screen", async ({ open }) => {
  const host = await open("/");
  await follow(host, "Open a room");
  await shows(host, "#invite", "hotpotato serve --lan");
  const code = await host.locator("#code").textContent();

  const ann = await open(`/room/${code.toLowerCase()}`, phone);
  await ann.getByLabel("Your name").waitFor();
  await assertAccessible(ann);
  await sit(ann, "Ann");
  const bo = await open(host.url(), { ...phone, colorScheme: "dark" });
  await bo.getByLabel("Your name").fill("ann");
  await button(bo, "Join").click();
  await shows(bo, "#error", "is taken");
  await sit(bo, "Bo");
  const markup = "<img src=x onerror=alert(1)>";
  const cy = await join(open, host, markup);
  await heading(host, "3 players");
  assert.deepEqual(await host.locator("#players bdi").allTextContents(), ["Ann", "Bo", markup]);
  await assertAccessible(host);
  assert.equal(await button(ann, "Host controls").count(), 0);

  await set(host, { From: 12, to: 12, "Seconds to choose": 300 });
  await button(host, "Start the game").click();
  await heading(ann, "Your turn!");
  await heading(bo, /Ann. has the potato/);
  assert.ok(await button(bo, "4 seconds").isDisabled());
  const { y, height } = await button(ann, "10 seconds").boundingBox();
  assert.ok(height >= 60 && y + height <= phone.viewport.height, "big, and in sight");
  for (const page of [host, ann, bo]) await assertAccessible(page);

  const late = await join(open, host, "Di");
  await shows(late, "#status", "You play the next game");
  await button(ann, "4 seconds").tap();
  await shows(host, "#fuse", "4 s burnt");
  await hold(bo, 10);
  await shows(late, "#last-move", /Bo.* got caught after 8 seconds/);
  await shows(bo, "#status", "You’re out");
  assert.equal(await bo.locator("#catch-who").textContent(), "You are out");
  await hold(cy, 2);
  await hold(ann, 10);
  await heading(cy, "You win!");
  await heading(host, markup);
  assert.deepEqual(await host.locator("#players bdi").allTextContents(), [markup, "Ann", "Bo"]);
  assert.equal(await host.locator('img[src="x"]').count(), 0);
  for (const page of [host, bo]) await assertAccessible(page);

  await press(host, "Play again");
  await heading(late, "4 of 4 still in");
});

browserTest("a seat outlasts a reload, a new tab and a dead socket", async ({ open }) => {
  const host = await openRoom(open);
  const ann = await join(open, host, "Ann");
  const bo = await open("/", phone);
  const network = await networkOf(bo);
  await bo.goto(host.url());
  await sit(bo, "Bo");
  await set(host, { "Seconds to choose": 300, From: 180 });
  await button(host, "Start the game").click();

  await heading(ann, "Your turn!");
  await ann.reload();
  await heading(bo, /Ann. has the potato/);
  // Nothing passes on a sleeping phone’s socket, and it does not close.
  network.toServer = network.toPage = () => {};
  await hold(ann, 3);
  await hold(bo, 4);

  const newTab = await ann.context().newPage();
  await newTab.goto(host.url());
  await hold(newTab, 5);
  await shows(host, "#fuse", "12 s burnt");
});

browserTest("a match against a bot, by keyboard alone, with reduced motion", async ({ open }) => {
  const page = await open("/room/new", { reducedMotion: "reduce" });
  async function tabTo(target) {
    await target.waitFor();
    for (let presses = 0; presses < 30; ++presses) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab does not reach ${target}`);
  }
  async function choose(name) {
    await tabTo(button(page, name));
    await page.keyboard.press("Enter");
  }

  await choose("Take a seat");
  await page.keyboard.type("Ann\n");
  await shows(page, "#status", "You’re in");
  await tabTo(page.getByLabel("Kind of bot"));
  await page.keyboard.type("Bold");
  await choose("Add a bot");
  await heading(page, "2 players");
  await choose("Host controls");
  await page.keyboard.press("Control+A");
  for (const key of "1 2 Tab 1 2 Tab 9 Tab 3 0 0 Tab".split(" ")) await page.keyboard.press(key);
  await shows(page, "#controls-length", "A match to 9 with a fuse of 12 s");
  await choose("Done");
  await shows(page, "#length", "A match to 9");
  await choose("Start the match");

  // Ann earns 5 points, and the bot's 10 seconds outlast the fuse.
  await heading(page, "Your turn!");
  await page.keyboard.press("5");
  await heading(page, "survives game 1");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await shows(page, "#score", "You have 5 points");
  await assertAccessible(page);

  // The bot begins with 10 safe seconds, so Ann is caught.
  await heading(page, "Your turn!");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await choose("2 seconds");
  await heading(page, /Bold Bot.* wins the match!/);
  assert.deepEqual(await page.locator("#players .points").allTextContents(), [" 10", " 5"]);
});

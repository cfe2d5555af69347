// Every name can be read, and the buttons are in sight, on a screen of any shape.

import assert from "node:assert/strict";

import {
  button,
  classList,
  heading,
  holdAs,
  join,
  leaveAs,
  openRoom,
  press,
  seatCrowd,
  set,
  shows,
  sit,
} from "./room_support.js";
import { browserTest, phone } from "./support.js";

/** The texts of those elements that are cut short, or are not wholly on the screen. */
function outOfSight(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const isInside = (inner, outer) =>
      inner.left >= outer.left - 1 &&
      inner.right <= outer.right + 1 &&
      inner.top >= outer.top - 1 &&
      inner.bottom <= outer.bottom + 1;
    const isInSight = (element) => {
      const text = document.createRange();
      text.selectNodeContents(element);
      const box = element.getBoundingClientRect();
      const frames = [
        new DOMRect(0, 0, innerWidth, innerHeight),
        element.parentElement.getBoundingClientRect(),
      ];
      return (
        box.height > 0 &&
        (!element.textContent || isInside(text.getBoundingClientRect(), box)) &&
        frames.every((frame) => isInside(box, frame))
      );
    };
    return elements.filter((element) => !isInSight(element)).map((element) => element.textContent);
  });
}

async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  // The page has seen the new size by the time it draws a frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Checks each of the sizes of an upright phone, a sideways one, and a low projector. */
async function assertInSightAtEachSize(page, selector) {
  for (const size of [
    [360, 640],
    [640, 360],
    [1280, 600],
  ]) {
    await resize(page, size);
    assert.ok(await page.locator(selector).count(), `there is no ${selector}`);
    assert.deepEqual(await outOfSight(page, selector), [], `${selector} at ${size}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), size[0]);
  }
}

/** How many lines a word of this element's text is spread over. */
function linesOfWord(locator, word) {
  return locator.evaluate((element, word) => {
    const text = element.firstChild;
    const range = document.createRange();
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, text.data.indexOf(word) + word.length);
    return range.getClientRects().length;
  }, word);
}

async function assertListIsReadable(page, leastPixels) {
  assert.deepEqual(await outOfSight(page, "#players li"), []);
  const size = await page.locator("#players").evaluate((list) => getComputedStyle(list).fontSize);
  assert.ok(parseFloat(size) >= leastPixels, `the names are only ${size} high`);
}

browserTest("thirty full names, on a projector and on phones", async ({ open }) => {
  const host = await openRoom(open);
  const [first, ...others] = classList;
  const player = await join(open, host, first);
  await seatCrowd(host, others);
  await set(host, { From: 180, "Points to win": 100, "Seconds to choose": 300 });
  await shows(host, "#length", "A match");
  await heading(host, "30 players");
  await assertListIsReadable(host, 14);
  await press(host, "Start the match");
  await heading(host, "30 of 30 still in");
  await assertListIsReadable(host, 16);

  await button(player, "3 seconds").tap();
  for (const name of others.slice(0, 3)) await holdAs(host, name, 1);
  await heading(player, "Alexandria Papadopoulos");
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [640, 360],
    [844, 340],
    [820, 1100],
  ]) {
    await resize(player, [width, height]);
    const turn = "#keypad button, #centre, #last-move, #status, #last-turn";
    assert.deepEqual(await outOfSight(player, turn), [], `${width} by ${height}`);
    assert.equal(await player.evaluate(() => document.documentElement.scrollWidth), width);
  }
  await leaveAs(host, "Mei Chen");
  await shows(player, "#news", "Mei Chen");
});

browserTest("a hundred players are offered a short fuse, and fit the screen", async ({ open }) => {
  const host = await openRoom(open);
  await seatCrowd(
    host,
    Array.from({ length: 100 }, (_, seat) => `${classList[seat % 30]} ${seat}`),
  );
  await heading(host, "100 players");
  await shows(host, "#length", "about 112 minutes");
  await host.getByRole("button", { name: /^Use .*1–10 s/ }).click();
  await shows(host, "#length", "1–10 s takes about 10 minutes");
  await press(host, "Start the game");
  await heading(host, "100 of 100 still in");
  await assertListIsReadable(host, 9);

  const watcher = await open(host.url(), phone);
  await heading(watcher, "100 of 100 still in");
  assert.equal(await watcher.evaluate(() => document.documentElement.scrollWidth), 390);
});

browserTest("a long name is whole, and costs the other names nothing", async ({ open }) => {
  const surname = "Wolfeschlegelsteinhausenberger";
  const [winner, widest] = [`Hubert ${surname}`, "W".repeat(40)];
  const host = await openRoom(open, "/room/new", { viewport: { width: 1280, height: 600 } });
  await seatCrowd(host, [widest, "Mei Chen", winner]);
  const guest = await open(host.url(), { ...phone, viewport: { width: 640, height: 360 } });
  await heading(guest, "3 players");
  assert.deepEqual(await outOfSight(guest, "#name"), [], "on a phone that arrives sideways");
  await assertInSightAtEachSize(guest, "#name");
  for (const size of [
    [360, 640],
    [640, 360],
  ]) {
    await resize(guest, size);
    const list = guest.locator("#players");
    assert.equal(await list.evaluate((list) => getComputedStyle(list).fontSize), "16.8px");
  }

  await set(host, { to: 1, "Seconds to choose": 300 });
  await press(host, "Start the game");
  await heading(guest, "3 of 3 still in");
  await assertInSightAtEachSize(guest, "#name");
  await holdAs(host, widest, 1);
  await holdAs(host, "Mei Chen", 1);
  await heading(host, "wins!");
  assert.equal(await linesOfWord(host.locator("#result-title"), surname), 1);
  assert.equal(await linesOfWord(host.locator("#players .first bdi"), surname), 1);
  await heading(guest, "wins!");
  await assertInSightAtEachSize(guest, "#name");
});

browserTest("what is needed next is in sight", async ({ open }) => {
  const ann = await open("/", phone);
  await assertInSightAtEachSize(ann, "#code, #join button");
  await ann.goto("/room/new");
  await press(ann, "Take a seat");
  await sit(ann, "Annabella Featherstonehaugh-Cholmondeley");
  const bea = await ann.context().newPage();
  await bea.goto(`${ann.url()}?new`);
  await sit(bea, "Bea");
  await seatCrowd(bea, classList);
  await heading(ann, "32 players");
  await assertInSightAtEachSize(ann, "#other-seats a");

  await set(ann, { "Points to win": 100, "Seconds to choose": 300 });
  await press(ann, "Start the match");
  await heading(ann, "Your turn!");
  await assertInSightAtEachSize(ann, "#other-seats a, #keypad button");

  await resize(ann, [640, 360]);
  await press(ann, "Host controls");
  await ann.getByLabel("Seconds to choose").fill("1");
  await press(ann, "Done");
  for (const id of ["turnSeconds", "who", "shortestFuse", "target", "locked"]) {
    const isUncovered = await ann.locator(`#${id}`).evaluate((field) => {
      field.focus();
      const { left, bottom, width } = field.getBoundingClientRect();
      return document.elementFromPoint(left + width / 2, bottom - 2) === field;
    });
    assert.ok(isUncovered, `${id} is under the dialog's footer`);
  }
});

browserTest("a name of one long word wraps before it is made tiny", async ({ open }) => {
  const name = "Wolfeschlegelsteinhausenbergerdorff";
  // It is found and measured in one step, since a circle's labels are replaced when it is laid out.
  const sizeOf = (page, selector) =>
    page.evaluate(
      (selector) => parseFloat(getComputedStyle(document.querySelector(selector)).fontSize),
      selector,
    );
  const host = await openRoom(open, "/room/new", { viewport: { width: 360, height: 640 } });
  await seatCrowd(host, [name, "Bo"]);
  await press(host, "Start the game");
  await shows(host, "#holder", name);
  assert.ok((await sizeOf(host, "#holder")) >= 14);

  const circle = await open(`/pick?name=${name}&name=Bo&name=Cy`);
  await shows(circle, ".seat:first-child .label", name);
  assert.ok((await sizeOf(circle, ".seat:first-child .label")) >= 14);
});

// One gesture does one thing in a room. The clock is stopped, so every second press is in time.

import assert from "node:assert/strict";

import {
  heading,
  holdAs,
  join,
  openRoom,
  press,
  seatCrowd,
  set,
  shows,
  sit,
} from "./room_support.js";
import { browserTest } from "./support.js";

browserTest("a double tap on a link to another seat does not switch back", async ({ open }) => {
  const host = await openRoom(open);
  const page = await join(open, host, "Ann");
  await page.goto(`${host.url()}?new`);
  await sit(page, "Ben");
  await page.clock.setFixedTime(3_600_000);
  await page.getByRole("link", { name: "Switch to Ann" }).tap();
  await heading(page, /^Ann .*Room/);
  const back = page.getByRole("link", { name: "Switch to Ben" });
  await page.evaluate(() => {
    window.taps = [];
    addEventListener("click", (tap) => window.taps.push(tap.defaultPrevented), { capture: true });
  });
  await back.tap();
  assert.deepEqual(await page.evaluate(() => window.taps), [true]);
  await page.clock.setFixedTime(3_601_000);
  await back.tap();
  await heading(page, /^Ben .*Room/);
});

browserTest("a doubled digit plays one turn", async ({ open }) => {
  const host = await openRoom(open);
  const ann = await open("/");
  await ann.clock.install({ time: 0 });
  await ann.goto(host.url());
  await sit(ann, "Ann");
  // Not sooner: by a clock that stopped as the socket opened, every later message would be late.
  await ann.clock.setFixedTime(3_600_000);
  await seatCrowd(host, ["Bo"]);
  await set(host, { From: 180, "Seconds to choose": 300 });
  await press(host, "Start the game");
  await shows(ann, "#status", "How many seconds?");
  await ann.keyboard.press("3");
  await holdAs(host, "Bo", 1);
  await shows(ann, "#fuse", "4 s burnt");
  await shows(ann, "#status", "How many seconds?");
  await ann.keyboard.press("3");
  await ann.clock.setFixedTime(3_601_000);
  await ann.keyboard.press("5");
  await shows(host, "#fuse", "9 s burnt");
});

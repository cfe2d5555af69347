import assert from "node:assert/strict";

import { button } from "./pick_support.js";
import { assertAccessible, browserTest, follow, phone, runUntil, stopClock } from "./support.js";

const saying = (page, text) => page.locator("#caption").filter({ hasText: text });
const scores = (page) => page.locator("#scores li").allTextContents();

async function start(page) {
  await button(page, "Start").click();
  await page.locator("#game").waitFor();
  await stopClock(page);
  return page;
}

browserTest("one press starts a match against bots, with a short fuse", async ({ open }) => {
  const page = await open("/", phone);
  await follow(page, "Play on one screen");
  await button(page, "Start").waitFor();
  await assertAccessible(page);
  await button(page, "Start").tap();
  await saying(page, "You: grab it!").waitFor();
  assert.equal((await scores(page)).length, 3);
  await page.getByText("Fuse of 10 to 40 s").waitFor();
  await page.getByText("playing to 50").waitFor();
  await assertAccessible(page);

  await stopClock(page);
  await button(page, "Press and hold").tap();
  await saying(page, "You: hold on").waitFor();
  await runUntil(saying(page, "You held it for 1 second"));
  await runUntil(saying(page, /has the potato/));
  await runUntil(saying(page, /Bot.* (held it|got caught)/i));
});

browserTest("a match is played on the keypad, and outlives a reload", async ({ open }) => {
  const page = await start(await open("/play?name=Ann&name=Bo&mode=keypad&fuse=12,5&to=6"));
  async function hold(name, key) {
    await runUntil(saying(page, `${name}: how many seconds?`));
    await page.keyboard.press(key);
  }
  await hold("Ann", "4");
  await hold("Bo", "3");
  await button(page, "New game").press("Enter");
  await page.reload();
  await hold("Ann", "0");
  await runUntil(saying(page, "Ann got caught and lost 4 points"));
  await runUntil(button(page, "Next game"));
  assert.deepEqual(await scores(page), ["Bo 3", "Ann out 0"]);

  await page.keyboard.press("Enter");
  await hold("Bo", "4");
  await hold("Ann", "1");
  await runUntil(saying(page, "Bo won the match!"));
  await page.clock.resume();
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByText("Game 1, playing to 6").waitFor();
  await saying(page, "how many seconds?").waitFor();
  await assertAccessible(page);
});

browserTest("live, points climb until the key is let go or the fuse ends", async ({ open }) => {
  const page = await start(await open("/play?name=Ann&name=Bo&mode=live&fuse=6,9&to=50"));
  await page.keyboard.down("Space");
  await page.clock.runFor(3500);
  assert.equal(await page.locator("#counter strong").textContent(), "+3");
  await page.keyboard.up("Space");
  await saying(page, "Ann held it for 3 seconds").waitFor();

  await runUntil(saying(page, "Bo: grab it!"));
  await page.locator("#hold").hover();
  await page.mouse.down();
  await page.clock.runFor(2900);
  assert.deepEqual(await scores(page), ["Ann 3 at risk 3", "Bo 2 at risk 2"]);
  await page.clock.runFor(100);
  await saying(page, "Bo got caught").waitFor();
});

browserTest("a real potato's tune stops at the fuse, and can be muted", async ({ open }) => {
  const page = await open("/play?name=Ann&name=Bo&name=Cy&mode=real&fuse=7", phone);
  await page.evaluate(() => {
    const { createGain } = AudioContext.prototype;
    window.gains = [];
    AudioContext.prototype.createGain = function () {
      window.gains.push(createGain.call(this));
      return window.gains.at(-1);
    };
  });
  await start(page);
  async function playTune() {
    await button(page, "Start the tune").tap();
    await saying(page, "Pass it on!").waitFor();
    await page.clock.runFor(6900);
    assert.ok(await saying(page, "Pass it on!").isVisible());
    await page.clock.runFor(100);
    await saying(page, "Who has the potato?").waitFor();
  }
  await playTune();
  // The first gain is the volume, and each note has another.
  const volume = () => page.evaluate(() => window.gains[0].gain.value);
  assert.ok((await page.evaluate(() => window.gains.length)) > 20);
  assert.equal(await volume(), 1);
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  assert.equal(await volume(), 0);

  await button(page, "Ann").tap();
  await page.clock.runFor(1000);
  await playTune();
  await page.clock.resume();
  await assertAccessible(page);
  await button(page, "Cy").tap();
  await saying(page, "Bo won!").waitFor();
});

async function tuneStops(page) {
  await button(page, "Start the tune").press("Enter");
  await runUntil(saying(page, "Who has the potato?"));
}

browserTest("with a real potato, Undo asks again who had it", async ({ open }) => {
  const page = await start(await open("/play?name=Ann&name=Bo&name=Cy&mode=real&fuse=1"));
  const press = (name) => button(page, name).press("Enter");
  await tuneStops(page);
  for (const name of ["Nobody", "Undo", "Bo", "Undo"]) await press(name);
  await page.reload();
  await press("Ann");
  assert.deepEqual(await scores(page), ["Ann"]);

  await tuneStops(page);
  await press("Bo");
  await saying(page, "Cy won!").waitFor();
  for (const name of ["Undo", "Undo", "Cy", "Ann"]) await press(name);
  await saying(page, "Bo won!").waitFor();
});

browserTest("a double tap on a name presses nothing else", async ({ open }) => {
  const page = await start(await open("/play?name=Ann&name=Bo&name=Cy&mode=real&fuse=1", phone));
  for (const [name, caption, next] of [
    ["Bo", "Bo is out", "Start the tune"],
    ["Cy", "Ann won!", "Play again"],
  ]) {
    await tuneStops(page);
    const { x, y, width, height } = await button(page, name).boundingBox();
    const spot = [x + width / 2, y + height / 2];
    await page.touchscreen.tap(...spot);
    await button(page, next).waitFor();
    const under = await page.evaluate((spot) => document.elementFromPoint(...spot).id, spot);
    assert.equal(under, "go-on");
    await page.touchscreen.tap(...spot);
    await page.clock.runFor(300);
    assert.ok(await saying(page, caption).isVisible());
    assert.ok(await button(page, next).isVisible());
  }
});

browserTest("a double tap on Undo takes back one player", async ({ open }) => {
  const page = await start(await open("/play?players=4&mode=real&fuse=1", phone));
  for (const at of [0, 1]) {
    await tuneStops(page);
    await page.locator("#who-is-out button").nth(at).press("Enter");
  }
  await button(page, "Undo").tap();
  await button(page, "Undo").tap();
  assert.equal((await scores(page)).length, 1);
  await page.clock.runFor(1000);
  await button(page, "Undo").tap();
  assert.deepEqual(await scores(page), []);
});

browserTest("a finger that is lifted after the last bang presses nothing", async ({ open }) => {
  const page = await start(await open("/play?name=Ann&name=Bo&mode=live&fuse=1&to=", phone));
  await saying(page, "Ann: grab it!").waitFor();
  const { x, y, width, height } = await page.locator("#hold").boundingBox();
  const finger = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await runUntil(button(page, "Play again"));
  // A phone's browser may send the click to whatever is under the finger by then.
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "Play again").dispatchEvent("click", { detail: 1 });
  await page.clock.runFor(1000);
  assert.ok(await saying(page, "Bo won!").isVisible());
  await button(page, "Play again").tap();
  await saying(page, "grab it!").waitFor();
});

browserTest("New game keeps what was chosen, after a reload too", async ({ open }) => {
  const page = await open("/play?to=100");
  await page.getByLabel("Bots").selectOption("2: hard");
  await page.getByLabel("Play to").selectOption("200 points");
  await start(page);
  await page.reload();
  await button(page, "New game").press("Enter");
  assert.equal(await page.getByLabel("Bots").inputValue(), "sharp,bold");
  assert.equal(await page.getByLabel("Play to").inputValue(), "200");
  await page.goto("/play?name=Ann&name=Bo");
  assert.equal(await page.getByLabel("Bots").inputValue(), "");
});

browserTest("the tune overrules a silent switch, and keeps the screen on", async ({ open }) => {
  const page = await open("/play?name=Ann&name=Bo&name=Cy&mode=real&fuse=7");
  await page.evaluate(() => {
    navigator.audioSession = { type: "auto" };
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      ++window.locks;
      return { release: () => --window.locks };
    };
  });
  const device = () => page.evaluate(() => [navigator.audioSession.type, window.locks]);
  await start(page);
  await button(page, "Start the tune").press("Enter");
  await saying(page, "Pass it on!").waitFor();
  assert.deepEqual(await device(), ["playback", 1]);
  await button(page, "New game").press("Enter");
  assert.deepEqual(await device(), ["auto", 0]);
});

browserTest("live, only the finger that holds can let go", async ({ open }) => {
  const page = await start(await open("/play?name=Ann&name=Bo&mode=live&fuse=30&to=50", phone));
  const { x, y } = await page.locator("#hold").boundingBox();
  const holding = { id: 1, x: x + 40, y: y + 20 };
  const other = { id: 2, x: 190, y: 250 };
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", holding);
  await page.clock.runFor(1500);
  await touch("touchStart", holding, other);
  await touch("touchEnd", other);
  await page.keyboard.press("Space");
  await page.clock.runFor(2000);
  await touch("touchEnd", holding);
  await saying(page, "Ann held it for").waitFor();
  assert.deepEqual(await scores(page), ["Ann 3 at risk 3", "Bo 0"]);
});

browserTest("a move is not lost while the server is gone", async ({ open, allowError }) => {
  allowError(/ERR_FAILED/);
  const page = await start(await open("/play?name=Ann&name=Bo&mode=keypad"));
  await page.route("**/api/**", (route) => route.abort());
  await button(page, "2 seconds").click();
  await runUntil(page.getByText("The server did not answer"));
  await page.unrouteAll();
  await button(page, "Try again").click();
  await saying(page, "Ann held it for 2 seconds").waitFor();
});

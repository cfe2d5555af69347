import assert from "node:assert/strict";

import { address, narratedLines, press, ready, shown, urlHas } from "./viewer.js";
import { assertAccessible, browserTest, hotpotato, phone, projector } from "./support.js";

const four = ["Bill", "David", "Susan", "Jane"];
const nine = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"];

browserTest("the queue is the command's at every step, forward and back", async ({ open }) => {
  const games = [
    { passes: "3" },
    { every: "1..4", seed: "5", start: "Di", shuffle: "true" },
    { passes: "0,2", "first-out": "8", "zero-based": "true", survivors: "3" },
  ];
  const page = await open("/", { ...projector, reducedMotion: "reduce" });
  for (const options of games) {
    const lines = narratedLines(nine, options);
    await page.goto(address(nine, options));
    assert.deepEqual((await shown(await ready(page))).line, lines[0]);
    for (const line of lines.slice(1)) {
      const now = await press(page, "ArrowRight");
      assert.deepEqual([now.line, now.holders], [line, [line[0]]]);
    }
    for (const line of lines.reverse().slice(1)) {
      assert.deepEqual((await press(page, "ArrowLeft")).line, line);
    }
  }
});

browserTest("each step shows its caption, counter and line of code", async ({ open }) => {
  const page = await ready(await open(address(four, { passes: 5 })));
  let now = await shown(page);
  assert.equal(now.caption, "Bill has the potato");
  assert.deepEqual(now.marks, ["front", "", "", "rear"]);

  await page.getByRole("button", { name: "Step forward" }).click();
  now = await shown(page);
  assert.deepEqual([now.caption, now.counter], ["Bill passes to David", "Round 1 1 of 5 passes"]);
  assert.deepEqual(now.lit, ["p = queue.dequeue()", "queue.enqueue(p)"]);

  now = await press(page, "Shift+ArrowRight");
  assert.deepEqual([now.caption, now.counter], ["David is out", "Round 1 5 of 5 passes"]);
  assert.deepEqual([now.lit, now.out], [["queue.dequeue()"], ["David"]]);

  await page.getByRole("slider", { name: "Step" }).fill("19");
  now = await shown(page);
  assert.deepEqual([now.caption, now.out], ["Susan wins!", ["David", "Bill", "Jane"]]);
  assert.equal((await press(page, "Shift+ArrowLeft", "Shift+ArrowLeft")).caption, "Bill is out");

  await page.goto(address(four, { every: 3, step: 2 }));
  assert.equal((await shown(await ready(page))).counter, "Round 1 3 of 3");
});

browserTest("the linked view shows an unlinking, and the URL keeps it", async ({ open }) => {
  const page = await ready(await open(address(four, { passes: 5 })));
  const now = await press(page, "l", "Shift+ArrowRight");
  assert.deepEqual(now.line, ["Bill", "David", "Susan", "Jane"]);
  assert.deepEqual(now.marks, ["prev", "out", "node", ""]);
  assert.deepEqual(now.lit, ["prev.next = node.next", "node = node.next"]);
  assert.equal(await page.locator("#arrows path").count(), 3);
  assert.equal(await page.locator("#arrows .relinked").count(), 1);

  await urlHas(page, "step", "6");
  await page.reload();
  assert.deepEqual(await shown(await ready(page)), now);

  for (const [step, expected] of [
    ["-4", "0 of 19"],
    ["soon", "0 of 19"],
    ["1e99", "19 of 19"],
  ]) {
    await page.goto(address(four, { passes: 5, step, guess: "nobody", utm_source: "mail" }));
    assert.equal((await shown(await ready(page))).step, expected);
  }
});

browserTest("it plays, pauses and changes speed, by keyboard alone", async ({ open }) => {
  const page = await open("/");
  await page.clock.install({ time: 0 });
  await page.goto(address(four, { passes: 5 }));
  await ready(page);
  await page.clock.pauseAt(3_600_000);
  const stepAfter = async (milliseconds, ...keys) => {
    await press(page, ...keys);
    await page.clock.runFor(milliseconds);
    return (await shown(page)).step;
  };
  assert.equal(await stepAfter(1000, "Space"), "2 of 19");
  assert.equal(await stepAfter(5000, "Space"), "2 of 19");
  assert.equal(await stepAfter(1000, "+", "k"), "5 of 19");
  assert.equal(await stepAfter(5000, "ArrowLeft"), "4 of 19");

  // Space on a focused button presses that button, and does nothing else.
  await page.getByRole("button", { name: "Step back" }).focus();
  assert.equal(await stepAfter(5000, "Space"), "3 of 19");
  assert.equal(await stepAfter(60_000, "Tab", "Enter"), "19 of 19");
  assert.equal(await page.locator(":focus").textContent(), "Replay");
  assert.equal(await stepAfter(0, "Enter"), "0 of 19");
});

browserTest("a guess is made before the run and judged during it", async ({ open }) => {
  const page = await ready(await open(address(four, { passes: 5 })));
  await press(page, "g", "s", "Enter");
  assert.equal((await press(page, "PageDown", "End", "Home", "ArrowRight")).step, "1 of 19");
  assert.equal((await press(page, "ArrowRight")).verdict, "Your guess, Susan, is still in.");
  await page.locator("#ring").getByText("Bill").click();
  assert.equal((await press(page, "End")).verdict, "You guessed Susan. Right!");

  await press(page, "Home");
  await page.locator("#ring").getByText("Bill").click();
  assert.equal((await press(page, "End")).verdict, "Your guess, Bill, went out in round 2.");
  await urlHas(page, "guess", "1");
});

browserTest("a drawn count keeps its seed and shows the command's odds", async ({ open }) => {
  const page = await ready(await open(address(four, { every: "1..6" })));
  const seed = new URL(page.url()).searchParams.get("seed");
  const game = [...four, "--every", "1..6"];
  const winner = hotpotato("simulate", ...game, "--seed", seed).match(/winner is (.*)/)[1];
  assert.equal((await press(page, "End")).caption, `${winner} wins!`);

  await press(page, "o");
  await page.locator("#odds-list li").first().waitFor();
  const { odds } = JSON.parse(hotpotato("odds", ...game, "--format", "json"));
  assert.deepEqual(
    await page.locator("#odds-list li").allTextContents(),
    odds.map(({ seat, probability: p }) => `${seat} ${four[seat - 1]} ${(100 * p).toFixed(1)}%`),
  );
  const likeliest = Math.max(...odds.map(({ probability }) => probability));
  const tied = odds.filter(({ probability }) => likeliest - probability < 1e-12);
  assert.equal(tied.length, 2);
  assert.deepEqual(
    await page.locator("#odds-list .best .name").allTextContents(),
    tied.map(({ name }) => name),
  );
  await assertAccessible(page);

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Draw again" }).click();
  await page.waitForURL((url) => ![null, seed].includes(url.searchParams.get("seed")));
});

browserTest("at an elimination the counter and the code show one count", async ({ open }) => {
  const page = await ready(await open(address(nine, { passes: "2..9", seed: 3 })));
  const counts = new Set();
  for (let round = 1; round < nine.length; ++round) {
    const { counter } = await press(page, "Shift+ArrowRight");
    const [, count] = /repeat (\d) times/.exec(await page.locator("#code").textContent());
    assert.equal(counter, `Round ${round} ${count} of ${count} passes`);
    counts.add(count);
  }
  assert.ok(counts.size > 1);
});

browserTest("Space plays after a click on a control", async ({ open }) => {
  const page = await ready(await open(address(four, { passes: 500 })));
  const links = page.getByRole("switch", { name: "Linked nodes" });
  await links.click();
  await press(page, "Space");
  assert.ok(await links.isChecked());
  assert.equal(await page.locator("#play").textContent(), "Pause");
});

browserTest("a different winner is explained as the command explains it", async ({ open }) => {
  const six = [...four, "Kent", "Brad"];
  const page = await ready(await open(address(six, { passes: 7 })));
  await page.getByRole("button", { name: "I got a different winner" }).click();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Kent" }).click();
  await page.getByText("Wrong:").waitFor();
  const explained = hotpotato("explain", ...six, "--passes", "7", "--got", "Kent");
  assert.equal(await page.locator("#explanation").textContent(), explained.trim());
  await assertAccessible(page);
});

browserTest("a player is chosen by typing a name or a seat", async ({ open }) => {
  const names = [...four, "Brad", "Olivia Richardson", "Emma", "Emma", "Zoë", "Ann", "Anna"];
  const page = await ready(await open(address(names, { passes: 3 })));
  for (const [typed, guess] of [
    ["Brad", "Brad"],
    ["olivia richardson", "Olivia Richardson"],
    ["rich", "Olivia Richardson"],
    ["zoe", "Zoë"],
    ["ann", "Ann"],
    ["1", "Bill"],
    ["emma 8", "Emma (8)"],
  ]) {
    await press(page, "g");
    await page.keyboard.type(typed);
    assert.equal((await press(page, "Enter")).verdict, `Your guess is ${guess}.`);
  }

  await press(page, "e");
  await page.keyboard.type("Emma\n");
  assert.deepEqual(await page.locator("#choices :visible.who").allTextContents(), [
    "7 Emma",
    "8 Emma",
  ]);
  await press(page, "ArrowDown", "Tab", "Enter");
  await page.getByText("not Emma (8).").waitFor();

  await page.goto(address([], { players: 41, every: 3 }));
  await press(await ready(page), "e", "3", "1", "Enter");
  await page.getByText("Right: seat 31 wins.").waitFor();
});

browserTest("Back closes the list of the game that it leaves", async ({ open }) => {
  const page = await ready(await open(address(four, { every: "1..6", seed: 1 })));
  await press(page, "d");
  await page.waitForURL((url) => ![null, "1"].includes(url.searchParams.get("seed")));
  await press(page, "g");
  await page.locator("#chooser").waitFor();
  await page.goBack();
  await page.locator("#chooser").waitFor({ state: "hidden" });
});

browserTest("the game and the page tell shared names apart alike", async ({ open }) => {
  const names = ["Sam", "Sam", "Sam (2)", "Bo"];
  const labels = ["Sam (1)", "Sam (2) (2)", "Sam (2) (3)", "Bo"];
  const page = await ready(await open(address(names, { passes: 1 })));
  assert.deepEqual(await page.locator("#ring .label").allTextContents(), labels);
  await page.goto(address(names, {}).replace("watch", "pick"));
  await page.locator("#ring .label").first().waitFor();
  assert.deepEqual(await page.locator("#ring .label").allTextContents(), labels);
});

browserTest("Draw again keeps the game when the server is gone", async ({ open, allowError }) => {
  allowError(/ERR_FAILED/);
  const page = await ready(await open(address(four, { every: "1..6", step: 1 })));
  const before = await shown(page);
  await page.route("**", (route) => route.abort());
  await page.getByRole("button", { name: "Draw again" }).click();
  await page.getByRole("alert").getByText("The server did not answer").waitFor();
  assert.deepEqual(await shown(page), before);
});

browserTest("a large circle closes up as it empties", async ({ open }) => {
  const page = await ready(await open(address([], { players: 500, every: 2 })));
  const seats = page.locator("#ring .seat");
  assert.deepEqual((await shown(page)).line.slice(-3), ["Seat 7", "Seat 499", "Seat 500"]);
  for (const [step, count] of [
    [2, 0],
    [802, 100],
    [999, 12],
    [900, 100],
  ]) {
    await page.getByRole("slider", { name: "Step" }).fill(`${step}`);
    assert.equal(await seats.count(), count);
  }
  assert.deepEqual((await press(page, "End")).holders, ["489"]);

  for (const [players, step, count] of [
    [44, 44, 44],
    [45, 45, 12],
    [120, 0, 120],
    [121, 0, 0],
  ]) {
    await page.goto(address([], { players, passes: 0, step }));
    await ready(page);
    assert.equal(await seats.count(), count);
  }
  for (const players of [1000, 1001]) {
    await page.goto(address([], { players, passes: 0 }));
    await ready(page);
    assert.equal(await page.getByRole("button", { name: "Guess" }).isVisible(), players === 1000);
    assert.equal((await press(page, "End")).out.filter((text) => /^Seat/.test(text)).length, 120);
  }
});

browserTest("nothing moves for a viewer who asks for reduced motion", async ({ open }) => {
  const page = await ready(await open(address(four, { passes: 5 })));
  const animationsOfAStep = () =>
    page.evaluate(() => {
      document.getAnimations().forEach((animation) => animation.finish());
      document.getElementById("forward").click();
      return document.getAnimations().length;
    });
  assert.ok((await animationsOfAStep()) > 0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animationsOfAStep(), 0);
});

browserTest("it is accessible and fits, on a projector and a phone", async ({ open }) => {
  const names = ["W".repeat(200), "王小明", "محمد عبد الله", ...nine.slice(3)];
  for (const [screen, colorScheme] of [
    [projector, "light"],
    [{ ...phone, viewport: { width: 320, height: 568 } }, "dark"],
  ]) {
    const options = { ...screen, colorScheme, reducedMotion: "reduce" };
    const page = await ready(await open(address(names, { passes: 3, guess: 1 }), options));
    for (const keys of [
      [],
      ["b", "ArrowRight"],
      ["l", "Shift+ArrowRight"],
      ["End"],
      ["?"],
      ["Escape", "n"],
    ]) {
      await press(page, ...keys);
      await assertAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, screen.viewport.width);
    }
  }
});

browserTest("a typed winner is sent as it was typed", async ({ open, allowError }) => {
  const names = Array.from(
    { length: 41 },
    (_, at) => `Pupil${"x".repeat(at % 7)}${"y".repeat(at / 7)}`,
  );
  const page = await ready(await open(address(names, { every: 3 })));
  const explanation = page.locator("#explanation");
  for (const [typed, words] of [
    ["30", "seat-off-by-one"],
    ["0", "There is no seat 0"],
  ]) {
    await press(page, "e", ...typed, "Enter");
    await explanation.getByText(words).waitFor();
    const explained = hotpotato("explain", ...names, "--every", "3", "--got", typed);
    assert.equal(await explanation.textContent(), explained.trim());
    await press(page, "Escape");
  }
  allowError(/400.*api\/explain/);
  await press(page, "e", "9", "9", "Enter");
  await explanation.getByText(/^'99' is not a seat; give one from 1 to 41/).waitFor();
});

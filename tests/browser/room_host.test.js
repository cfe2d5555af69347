// The host's controls do what they say.

import assert from "node:assert/strict";

import {
  button,
  heading,
  hides,
  holdAs,
  join,
  leaveAs,
  openRoom,
  press,
  seatCrowd,
  set,
  shows,
  sit,
  trySeat,
} from "./room_support.js";
import { browserTest } from "./support.js";

async function choosePlayer(host, name, action) {
  await host.getByLabel("Player to remove").selectOption(name);
  await press(host, action);
}

browserTest("a removal holds in a new tab, and is lifted in a locked room", async ({ open }) => {
  const host = await openRoom(open);
  const ann = await join(open, host, "Ann");
  await press(host, "Host controls");
  await choosePlayer(host, "Ann", "Remove");
  await heading(ann, "You were removed");
  const newTab = await ann.context().newPage();
  await newTab.goto(`${host.url()}?new`);
  await trySeat(newTab, "Annie");
  await shows(newTab, "#error", "The host has removed you");

  await host.getByLabel("Lock the room").check();
  await heading(newTab, "(locked)");
  await press(host, "Let 1 removed player back in");
  await button(host, "Let 1 removed player back in").waitFor({ state: "hidden" });
  await press(ann, "Try again");
  await sit(ann, "Ann");

  // The room goes to Ann, and back to the projector, which has no seat.
  for (const page of [host, ann]) page.on("dialog", (question) => question.accept());
  await choosePlayer(host, "Ann", "Make host");
  await press(ann, "Host controls");
  await choosePlayer(ann, "Earlier host’s screen", "Remove");
  await shows(ann, "#controls-error", "no seat");
  await press(ann, "Make host");
  await button(host, "Host controls").waitFor();
});

browserTest(
  "settings from two tabs add up, and a result outlasts its players",
  async ({ open }) => {
    const host = await openRoom(open);
    const secondTab = await host.context().newPage();
    await secondTab.goto(host.url());
    await press(secondTab, "Host controls");
    await secondTab.getByLabel("Seconds to choose").fill("300");
    await set(host, { From: 5, to: 5 });
    await shows(secondTab, "#controls-length", "a fuse of 5 s");
    await press(secondTab, "Done");
    await press(host, "Host controls");
    await host.waitForFunction(() => document.getElementById("turnSeconds").value === "300");
    assert.equal(await host.locator("#longestFuse").inputValue(), "5");
    await press(host, "Cancel");

    await seatCrowd(host, ["Ann", "Bo", "Cy"]);
    await press(host, "Start the game");
    await heading(host, "3 of 3 still in");
    await press(host, "Host controls");
    await shows(host, "#waits", "wait for the next game");
    await press(host, "Cancel");
    await set(host, { to: 9 });
    await shows(host, "#next-time", "After this game: a fuse of 5–9 s.");

    await holdAs(host, "Ann", 10);
    await holdAs(host, "Bo", 10);
    await heading(host, /Cy. wins/);
    await leaveAs(host, "Cy");
    await press(host, "Host controls");
    await choosePlayer(host, "Bo", "Remove");
    await shows(host, "#players", "A removed player");
    await shows(host, "#players", "Cy left");
    const rows = await host.locator("#players li").allTextContents();
    assert.deepEqual(rows, ["1Cy left", "2A removed player left", "3Ann"]);
    assert.deepEqual(await host.locator("#players .first bdi").allTextContents(), ["Cy"]);
  },
);

browserTest("the teacher's screen gets the room back from a student", async ({ open }) => {
  const host = await openRoom(open);
  const ann = await join(open, host, "Ann");
  const bo = await join(open, host, "Bo");
  await seatCrowd(host, ["Cy"]);
  for (const page of [host, ann]) page.on("dialog", (question) => question.accept());
  await press(host, "Host controls");
  await choosePlayer(host, "Ann", "Make host");
  await hides(host, "#controls");
  await button(ann, "Host controls").waitFor();
  await press(ann, "Leave the room");
  await heading(ann, "Goodbye");
  assert.equal(await ann.locator("#notice-text").textContent(), "You have left the room.");

  await press(host, "Host controls");
  await choosePlayer(host, "Bo", "Make host");
  await button(bo, "Host controls").waitFor();
  await bo.close();
  await press(host, "Take the room back");
  await hides(host, "#standing-in");
  assert.ok(await button(host, "Host controls").isVisible());
});

browserTest("a removed player who watches does not stand in", async ({ open }) => {
  const host = await openRoom(open);
  const ann = await join(open, host, "Ann");
  await press(host, "Host controls");
  await choosePlayer(host, "Ann", "Remove");
  await press(host, "Cancel");
  await press(ann, "Try again");
  await ann.getByLabel("Your name").waitFor();
  host.on("dialog", (question) => question.accept());
  await press(host, "Leave the room");
  await heading(host, "Goodbye");
  const bo = await join(open, ann, "Bo");
  await shows(ann, "#players", "Bo host");
  await button(bo, "Host controls").waitFor();
  assert.ok(await button(ann, "Host controls").isHidden());
});

browserTest("an error in the host's controls goes with its cause", async ({ open }) => {
  const host = await openRoom(open);
  host.on("dialog", (question) => question.accept());
  const ann = await join(open, host, "Ann");
  await ann.goto("/");
  await shows(host, "#players", "away");
  await press(host, "Host controls");
  await press(host, "Remove");
  await shows(host, "#controls-error", "Choose a player first");
  await host.getByLabel("Player to remove").selectOption("Ann");
  assert.equal(await host.locator("#controls-error").textContent(), "");

  await press(host, "Make host");
  await shows(host, "#controls-error", "connected");
  await ann.goto(host.url());
  await host.locator("#controls-error:empty").waitFor({ state: "attached" });

  await seatCrowd(host, ["Bo", "Cy"]);
  await heading(ann, "3 players");
  await host.waitForFunction(() => {
    const [inDialog, inLobby] = ["controls-length", "length"].map(
      (id) => document.getElementById(id).textContent,
    );
    return inDialog === inLobby && document.querySelectorAll("#players li").length === 3;
  });
});

// Nobody loses a seat or a room.

import assert from "node:assert/strict";

import {
  button,
  heading,
  hides,
  join,
  openRoom,
  press,
  seatCrowd,
  shows,
  sit,
  trySeat,
} from "./room_support.js";
import { assertAccessible, browserTest, startServer } from "./support.js";

const codeOf = (address) => address.slice(-5);
const acceptQuestions = (page) => page.on("dialog", (dialog) => dialog.accept());

browserTest("a browser keeps each of its seats and rooms", async ({ open }) => {
  const host = await openRoom(open);
  const first = host.url();
  const ann = await join(open, host, "Ann");
  await host.goto("/room/new");
  await host.waitForURL(/\/room\/[A-Z]{5}$/);
  const second = host.url();

  await ann.goto(second);
  await sit(ann, "Annie");
  await ann.goBack();
  await shows(ann, "#status", /You’re in, .Ann\b/);

  await host.goto("/");
  await shows(host, "#your-rooms", `Back to room ${codeOf(second)} as the host`);
  await assertAccessible(host);
  await host.getByRole("link", { name: codeOf(first) }).click();
  await button(host, "Host controls").waitFor();
  await shows(host, "#players", "Ann");

  // A second player on Ann's phone, whose tab is then closed.
  const [bo] = await Promise.all([
    ann.context().waitForEvent("page"),
    ann.getByRole("link", { name: "Another player on this device" }).click(),
  ]);
  await sit(bo, "Bo");
  await bo.reload();
  await heading(bo, /^Bo .*Room/);
  assert.match(await bo.title(), /^Bo · Room/);
  await bo.close();
  await ann.reload();
  await heading(ann, /^Ann .*Room/);
  await ann.getByRole("link", { name: "Switch to Bo" }).press("Enter");
  await heading(ann, /^Bo .*Room/);

  acceptQuestions(ann);
  await press(ann, "Leave the room");
  await ann.getByRole("link", { name: "Go to the start page" }).press("Enter");
  await heading(ann, "Your rooms");
  assert.deepEqual(await ann.locator("#your-rooms bdi").allTextContents(), ["Ann", "Annie"]);
});

browserTest("a host comes back, hears of the stand-in, and hands over", async ({ open }) => {
  const host = await openRoom(open);
  const ann = await join(open, host, "Ann");
  const bo = await join(open, host, "Bo");
  acceptQuestions(host);
  await press(host, "Leave the room");
  await shows(host, "#notice", "you are its host again");

  await shows(ann, "#standing-in", "You stand in");
  await press(ann, "Host controls");
  await assertAccessible(ann);
  assert.ok(await button(ann, "Make host").isHidden());
  await ann.getByLabel("Player to remove").selectOption("Bo");
  await press(ann, "Remove");
  await heading(bo, "You were removed");
  await assertAccessible(bo);
  await bo.reload();
  await trySeat(bo, "Bo");
  await shows(bo, "#error", "The host has removed you");

  await press(host, "Come back");
  await shows(host, "#meanwhile", /Ann. removed .Bo/);
  await assertAccessible(host);
  await hides(ann, "#controls");
  await press(host, "Host controls");
  await press(host, "Let 1 removed player back in");
  await hides(bo, "#error");
  await sit(bo, "Bo");

  await host.getByLabel("Player to remove").selectOption("Bo");
  await press(host, "Make host");
  await button(bo, "Host controls").waitFor();
  await host.reload();
  await shows(host, "#players", /Bo host/);
});

browserTest("a wrong code can be typed again, and is never a new room", async ({ open }) => {
  const host = await openRoom(open);
  await seatCrowd(host, ["Ann"]);
  const guest = await open("/");
  for (const code of ["new", "AAAAA", codeOf(host.url()).toLowerCase()]) {
    if (code !== "new") await heading(guest, "No such room");
    if (code === "AAAAA") await assertAccessible(guest);
    await guest.getByRole("textbox", { name: "Room code" }).fill(code);
    await press(guest, "Join");
    await guest.waitForURL(`**/room/${code.toUpperCase()}`);
  }
  await shows(guest, "#players", "Ann");
});

browserTest("pages say so when their room is gone", async ({ open, allowError }) => {
  allowError(/net::ERR_.*icon.svg/); // The browser may be fetching it as the server stops.
  const first = await startServer();
  const host = await openRoom(open, `${first.url}/room/new`).finally(first.stop);
  await shows(host, "#notice", "The server has stopped");
  const second = await startServer(["--port", new URL(first.url).port]);
  try {
    await host.reload();
    await shows(host, "#notice", "The server was restarted");
    assert.doesNotMatch(await host.locator("#notice").textContent(), /ask the host/i);
    await host.getByRole("link", { name: "Open a new room" }).click();
    await heading(host, "Nobody has joined yet");
  } finally {
    await second.stop();
  }
});

// The page that takes the room's place when the server says goodbye.

/** @import { Bye } from "./messages.js" */

import { byId } from "../dom.js";
import { elementOf, onClick, show, write } from "./page.js";
import { sentence } from "./words.js";

/** @type {Record<string, string>} */
const titles = {
  noRoom: "No such room",
  locked: "This room is locked",
  full: "This room is full",
  removed: "You were removed",
  left: "Goodbye",
};

const roomIsGone =
  "the server was restarted, or the room stood idle. Rooms live only in the server’s memory";

export function setUpFarewell() {
  onClick("retry", () => location.reload());
  elementOf("another-code").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = byId("typed-code", HTMLInputElement).value;
    location.assign(`/room/${encodeURIComponent(typed.trim().toUpperCase())}`);
  });
}

/**
 * @param {Bye} bye
 * @param {boolean} wasHere
 */
export function sayFarewell({ reason, message }, wasHere) {
  byId("controls", HTMLDialogElement).close();
  for (const id of ["room", "offline", "open-controls", "whose", "other-seats"]) show(id, false);
  for (const id of ["notice", "notice-links"]) show(id, true);
  document.body.classList.remove("my-turn");
  document.title = "Hot Potato";
  write("title", "Room");

  const hasVanished = reason === "noRoom" && wasHere;
  const hasClosed = hasVanished || reason === "idle" || reason === "stopped";
  const needsAnotherRoom = hasClosed || reason === "noRoom";
  let text = sentence(hasVanished ? roomIsGone : message);
  if (reason === "removed") text += " If they let you back in, choose Try again.";
  write("notice-title", hasClosed ? "This room has closed" : (titles[reason] ?? "Not connected"));
  write("notice-text", text);
  show("another-code", needsAnotherRoom);
  show("new-room", hasClosed);
  show("retry", !needsAnotherRoom);
  write("retry", reason === "left" ? "Come back" : "Try again");
}

// The host's buttons between games: starting one, adding bots, and the offer of a quicker game.

/** @import { Length, Send, State } from "./messages.js" */

import { byId } from "../dom.js";
import { elementOf, onClick, show, write } from "./page.js";
import { duration, plan, waitingSettings } from "./words.js";

/** @type {Length | null} */
let offer = null;
let myId = 0;

/** @param {Send} send */
export function setUpHostBar(send) {
  onClick("start", () => send({ type: "start" }));
  onClick("take-back", () => send({ type: "handOver", id: myId }));
  onClick("to-lobby", () => send({ type: "stop" }));
  onClick("add-bot", () =>
    send({ type: "addBot", kind: byId("bot-kind", HTMLSelectElement).value }),
  );
  onClick("shorter", () => {
    send({ type: "set", shortestFuse: 1, longestFuse: offer?.longestFuse });
    elementOf("start").focus();
  });
}

/** @param {State} state */
export function drawHostBar({ me, room, game }) {
  const isHost = room.host === me.id;
  const phase = game?.phase ?? "lobby";
  show("host-bar", isHost && phase !== "turn");
  show("standing-in", isHost && room.owner !== null && room.owner !== me.id);
  myId = me.id;
  show("take-back", isHost && room.opener === me.id && room.owner !== me.id);
  const first = room.settings.target ? "Start the match" : "Start the game";
  write("start", { lobby: first, turn: first, scores: "Next game", over: "Play again" }[phase]);
  show("to-lobby", phase === "over");
  show("bots", phase === "lobby");
  show("plan", phase === "lobby");
  write("next-time", isHost ? waitingSettings(room, game) : "");
  write("length", plan(room));
  offer = room.shorter;
  show("shorter", offer);
  if (offer) write("shorter", `Use a fuse of 1–${offer.longestFuse} s: ${duration(offer)}`);
}

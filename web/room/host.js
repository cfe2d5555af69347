// What only the host sees: the buttons that start a game, and the dialog of settings.

/** @import { Room, Send, Settings, State } from "./messages.js" */

import { byId } from "../dom.js";
import { elementOf, onClick, show, showError, write } from "./page.js";
import { duration, plan } from "./words.js";

const dialog = byId("controls", HTMLDialogElement);
const locked = byId("locked", HTMLInputElement);
const who = byId("who", HTMLSelectElement);

/** Those of a group are sent together, because they are checked against each other. */
const numberGroups = /** @type {const} */ ([
  ["shortestFuse", "longestFuse"],
  ["target"],
  ["turnSeconds"],
]);

/** @type {Room} */
let latest;

/** @param {Settings} settings */
function fillDialog(settings) {
  for (const name of numberGroups.flat())
    byId(name, HTMLInputElement).valueAsNumber = settings[name];
  locked.checked = settings.locked;
}

/** @param {Send} send */
export function setUpHost(send) {
  onClick("start", () => send({ type: "start" }));
  onClick("stop", () => send({ type: "stop" }));
  onClick("to-lobby", () => send({ type: "stop" }));
  onClick("add-bot", () =>
    send({ type: "addBot", kind: byId("bot-kind", HTMLSelectElement).value }),
  );
  onClick("remove", () => who.value && send({ type: "remove", id: Number(who.value) }));
  onClick("shorter", () => {
    send({ type: "set", shortestFuse: 1, longestFuse: latest.shorter?.longestFuse });
    elementOf("start").focus();
  });
  onClick("open-controls", () => {
    fillDialog(latest.settings);
    showError("");
    dialog.showModal();
  });

  locked.addEventListener("change", () => send({ type: "set", locked: locked.checked }));
  for (const names of numberGroups) {
    const fields = names.map((name) => byId(name, HTMLInputElement));
    const sendGroup = () => {
      const wrong = fields.find((field) => !field.validity.valid);
      const values = fields.map((field) => [field.id, field.valueAsNumber]);
      if (wrong) showError(`Give a whole number from ${wrong.min} to ${wrong.max}.`);
      else send({ type: "set", ...Object.fromEntries(values) });
    };
    for (const field of fields) field.addEventListener("change", sendGroup);
  }
}

/** @param {Room} room */
function listRemovable({ players }) {
  const ids = players.map(({ id }) => String(id));
  // Rebuilding the list would close it under the host's finger.
  if (who.dataset.ids === ids.join()) return;
  who.dataset.ids = ids.join();
  const chosen = ids.includes(who.value) ? who.value : "";
  const options = players.map(({ id, name }) => new Option(name, String(id)));
  who.replaceChildren(new Option("Choose a player", ""), ...options);
  who.value = chosen;
}

/** @param {State} state */
export function drawHost({ me, room, game }) {
  latest = room;
  const isHost = room.host === me.id;
  const phase = game?.phase ?? "lobby";
  show("open-controls", isHost);
  show("host-bar", isHost && phase !== "turn");
  if (!isHost) {
    dialog.close();
    return;
  }
  const first = room.settings.target ? "Start the match" : "Start the game";
  write("start", { lobby: first, turn: first, scores: "Next game", over: "Play again" }[phase]);
  show("to-lobby", phase === "over");
  show("bots", phase === "lobby");
  show("plan", phase === "lobby");
  show("stop", phase === "turn" || phase === "scores");
  write("length", plan(room));
  write("controls-length", plan(room));
  show("shorter", room.shorter);
  if (room.shorter)
    write(
      "shorter",
      `Use a short fuse (1–${room.shorter.longestFuse} s): ${duration(room.shorter)}`,
    );
  listRemovable(room);
}

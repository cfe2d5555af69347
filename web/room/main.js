// The room page. It sends what the user does and draws what the server says; it holds no rule.

/** @import { Bye, Game, Message, Room, State, Welcome } from "./messages.js" */

import { byId } from "../dom.js";
import { Connection } from "./connection.js";
import { drawHost, setUpHost } from "./host.js";
import { drawInvitation } from "./invitation.js";
import { drawKeypad, setUpKeypad } from "./keypad.js";
import { elementOf, onClick, show, showError, write } from "./page.js";
import { drawPlayers } from "./players.js";
import { drawStage, markNews } from "./stage.js";
import { savedToken, saveToken } from "./ticket.js";
import { nameOf, rules, score, sentence, status } from "./words.js";

/** @type {Record<string, string>} */
const farewells = {
  noRoom: "No such room",
  locked: "This room is locked",
  full: "This room is full",
  removed: "You were removed",
  left: "Goodbye",
  idle: "This room has closed",
  stopped: "This room has closed",
};

const typedCode = location.pathname
  .slice("/room/".length)
  .replace(/%20|[^a-z0-9]/gi, "")
  .toUpperCase()
  .slice(0, 20);

/** @type {Welcome | undefined} */
let me;
/** @type {Room | undefined} */
let room;
/** @type {Game | null | undefined} Null in the lobby. */
let game;
/** @type {boolean | undefined} Until the user says, guests are asked for a name and hosts are not. */
let wantsSeat;

const connection = new Connection({
  opened() {
    const code = me?.code ?? typedCode;
    send(
      code === "NEW"
        ? { type: "open" }
        : { type: "enter", code, token: me?.token ?? savedToken(code) },
    );
  },
  received,
  lost() {
    show("offline", me);
    write("notice-text", "The server does not answer. Is it running, and are you on its network?");
  },
});

/** @param {object} message */
function send(message) {
  showError("");
  connection.send(message);
}

/** @param {Message} message */
function received(message) {
  if (message.type === "welcome") {
    me = message;
    game = undefined;
    saveToken(me.code, me.token);
    history.replaceState(null, "", `/room/${me.code}${location.search}`);
    drawInvitation(me);
    show("offline", false);
  } else if (message.type === "room") {
    room = message;
    draw();
  } else if (message.type === "game") {
    const before = game ?? null;
    game = message.phase === "lobby" ? null : message;
    const state = draw();
    if (state) markNews(state, before);
  } else if (message.type === "error") {
    showError(sentence(message.message));
  } else if (message.type === "bye" && message.reason !== "silent") {
    sayFarewell(message);
  }
}

/** @param {Bye} bye */
function sayFarewell({ reason, message }) {
  connection.close();
  byId("controls", HTMLDialogElement).close();
  for (const id of ["room", "offline", "open-controls"]) show(id, false);
  for (const id of ["notice", "notice-links"]) show(id, true);
  document.body.classList.remove("my-turn");
  document.title = "Hot Potato";
  const wasHere = reason === "noRoom" && (me ?? savedToken(typedCode));
  const gone =
    "the server was restarted, or the room stood idle. Rooms live only in the server’s memory; " +
    "ask the host for a new code";
  write("notice-title", wasHere ? farewells.idle : (farewells[reason] ?? "Not connected"));
  write("notice-text", sentence(wasHere ? gone : message));
  show("retry", !["noRoom", "idle", "stopped", "removed"].includes(reason));
  write("retry", reason === "left" ? "Come back" : "Try again");
}

/** @param {State} state */
function drawSeat(state) {
  const isSeated = nameOf(state.room, state.me.id) !== "";
  const asksName = !isSeated && (wantsSeat ?? state.room.host !== state.me.id);
  const wasAsking = !elementOf("join").hidden && !elementOf("room").hidden;
  show("room", true);
  show("join", asksName);
  show("play-too", !isSeated && !asksName);
  write("status", status(state));
  write("score", score(state));
  if (asksName && !wasAsking) elementOf("name").focus();
  if (isSeated && wasAsking) elementOf("status").focus({ preventScroll: true });
}

function draw() {
  if (!me || !room || game === undefined) return null;
  const state = { me, room, game };
  show("notice", false);
  write("title", `Room ${me.code}${room.settings.locked ? " (locked)" : ""}`);
  const phase = game?.phase ?? "lobby";
  // Somebody who has scrolled down the list of players would miss the start, or the end.
  if (elementOf("room").dataset.phase !== phase) scrollTo(0, 0);
  elementOf("room").dataset.phase = phase;
  elementOf("room").classList.toggle("hosting", room.host === me.id);
  show("invite", !game);
  show("rules", !game);
  write("rules", rules(room));
  drawStage(state);
  drawKeypad(state);
  drawPlayers(state);
  drawHost(state);
  drawSeat(state);
  return state;
}

/** @param {boolean} wants */
function chooseSeat(wants) {
  wantsSeat = wants;
  draw();
}

setUpKeypad(send);
setUpHost(send);
elementOf("join").addEventListener("submit", (event) => {
  event.preventDefault();
  send({ type: "sit", name: byId("name", HTMLInputElement).value });
});
onClick("just-watch", () => chooseSeat(false));
onClick("play-too", () => chooseSeat(true));
onClick("leave", () => confirm("Leave this room?") && send({ type: "leave" }));
onClick("retry", () => location.reload());

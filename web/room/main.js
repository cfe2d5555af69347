// The room page. It sends what the user does and draws what the server says; it holds no rule.

/** @import { Game, Message, Room, Send, State, Welcome } from "./messages.js" */

import { Connection } from "./connection.js";
import { drawControls, drawEstimate, setUpControls } from "./controls.js";
import { guardAgainstDoubleTaps } from "../common/double_tap.js";
import { dropStaleRefusal, showError, showRefusal } from "./errors.js";
import { sayFarewell, setUpFarewell } from "./farewell.js";
import { drawHostBar, setUpHostBar } from "./host.js";
import { drawInvitation } from "./invitation.js";
import { drawKeypad, setUpKeypad } from "./keypad.js";
import { setUpNews, tellDeeds, tellDepartures } from "./news.js";
import { drawOtherSeats } from "./other_seats.js";
import { elementOf, show, write } from "./page.js";
import { drawPlayers } from "./players.js";
import { drawSeat, moveFocus, setUpSeat } from "./seat.js";
import { drawStage, markNews } from "./stage.js";
import { browserNumber, keepSeat, ticketForThisPage } from "./ticket.js";
import { rules, sentence } from "./words.js";

// The forms send a code in capitals, so somebody who types "new" does not open a room.
const opensRoom = /^\/room\/new\/?$/.test(location.pathname);
const typedCode = location.pathname
  .slice("/room/".length)
  .replace(/%20|[^a-z0-9]/gi, "")
  .toUpperCase()
  .slice(0, 20);

/** These goodbyes mean only that the connection stalled. */
const reasonsToReconnect = ["silent", "late"];

/** @type {Welcome | undefined} */
let me;
/** @type {Room | undefined} */
let room;
/** @type {Game | null | undefined} Null in the lobby. */
let game;
let departures = 0;
let isOnline = false;

const connection = new Connection({
  opened() {
    const seat = me ?? ticketForThisPage(typedCode);
    const enter = { type: "enter", code: seat?.code ?? typedCode, token: seat?.token };
    const greeting = opensRoom && !me ? { type: "open" } : enter;
    connection.ask({ ...greeting, browser: browserNumber() });
  },
  received,
  lost() {
    isOnline = false;
    show("offline", me);
    write("notice-text", "The server does not answer. Is it running, and are you on its network?");
    draw();
  },
});

/** @returns {State | null} Null until the server has told all of it. */
function currentState() {
  return me && room && game !== undefined ? { me, room, game, departures, isOnline } : null;
}

/** @type {Send} */
async function send(message) {
  showError("");
  const problem = await connection.ask(message);
  const state = currentState();
  if (problem && state) showRefusal(sentence(problem), message, state);
  return !problem;
}

/** @param {Message} message */
function received(message) {
  if (message.type === "welcome") {
    me = message;
    game = undefined;
    isOnline = true;
    keepSeat(me);
    drawInvitation(me);
    tellDeeds(me.meanwhile);
    show("offline", false);
  } else if (message.type === "room") {
    if (room) departures += tellDepartures(room, message);
    room = message;
    draw();
  } else if (message.type === "game") {
    const before = game ?? null;
    game = message.phase === "lobby" ? null : message;
    const state = draw();
    if (state) markNews(state, before);
  } else if (message.type === "estimate") {
    drawEstimate(message);
  } else if (message.type === "bye" && !reasonsToReconnect.includes(message.reason)) {
    connection.close();
    game = undefined;
    const wasHere = Boolean(me ?? ticketForThisPage(typedCode));
    sayFarewell(message, wasHere);
  }
}

function draw() {
  const state = currentState();
  if (!state) return null;
  const { me, room, game } = state;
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
  dropStaleRefusal(state);
  drawSeat(state);
  drawOtherSeats(state);
  drawKeypad(state);
  drawHostBar(state);
  drawControls(state);
  // These two come late, as they fit their text to the space that is left.
  drawStage(state);
  drawPlayers(state);
  moveFocus(state);
  return state;
}

guardAgainstDoubleTaps();
setUpSeat(send, draw);
setUpKeypad(send, draw);
setUpHostBar(send);
setUpControls(send, (message) => connection.ask(message));
setUpNews();
setUpFarewell();
addEventListener("resize", draw);
// Another tab of this browser has taken a seat.
addEventListener("storage", draw);

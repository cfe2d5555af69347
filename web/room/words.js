import { counted } from "../counted.js";

/** @import { Length, Move, Room, State } from "./messages.js" */

/** @param {string} message One of the server's, which are written to follow a colon. */
export function sentence(message) {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/** @param {string} name Set apart, so that a right-to-left name does not turn its sentence round. */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/**
 * @param {Room} room
 * @param {number} id
 */
export function nameOf(room, id) {
  return room.players.find((player) => player.id === id)?.name ?? "";
}

/** @param {Length} length */
export function duration({ minutes }) {
  if (minutes < 1) return "under a minute";
  if (minutes > 120) return `about ${counted(Math.round(minutes / 60), "hour")}`;
  return `about ${counted(Math.round(minutes), "minute")}`;
}

/** @param {Room} room */
export function plan({ settings, length }) {
  const fuse = `a fuse of ${settings.shortestFuse}–${settings.longestFuse} s`;
  const what = settings.target
    ? `A match to ${settings.target} with ${fuse}`
    : `A game with ${fuse}`;
  if (length.turns === 0) return `${what}. It needs two players.`;
  const turns = Number(length.turns.toPrecision(2));
  return `${what} takes ${duration(length)} (some ${counted(turns, "turn")}).`;
}

/**
 * @param {Move} move
 * @param {number} myId
 */
export function describeMove({ player, seconds, caught, timedOut }, myId) {
  const isMe = player.id === myId;
  const who = `${isMe ? "You" : isolated(player.name)}${timedOut ? " ran out of time," : ""}`;
  if (caught) return `${who} got caught after ${counted(seconds, "second")}.`;
  return `${who} held it for ${counted(seconds, "second")}. Safe!`;
}

/**
 * Where this page's own player stands.
 * @param {State} state
 */
export function status({ me, room, game }) {
  const name = nameOf(room, me.id);
  if (!name) return "";
  const welcome = `You’re in, ${isolated(name)}.`;
  const isHost = room.host === me.id;
  if (!game) return isHost ? welcome : `${welcome} The host starts the game.`;
  if (!game.seats.includes(me.id))
    return `${welcome} You play the next ${game.target ? "match" : "game"}.`;
  if (game.phase === "over") return isHost ? "" : "The host can start another.";
  if (game.phase === "scores") return "";
  const place = game.circle.indexOf(me.id);
  if (place < 0) return "You’re out of this game.";
  return ["How many seconds?", "You’re next."][place] ?? `${place} players before you.`;
}

/** @param {State} state */
export function score({ me, game }) {
  if (!game?.target || !game.seats.includes(me.id)) return "";
  const seat = game.seats.indexOf(me.id);
  const atRisk = game.atRisk[seat] ? `, ${game.atRisk[seat]} at risk` : "";
  return `You have ${counted(game.points[seat], "point")}${atRisk}.`;
}

/** @param {Room} room */
export function rules({ settings }) {
  const end = settings.target
    ? "you lose the points you earned on that fuse. Each second held safely is a point."
    : "you are out. The last one in wins.";
  return `On your turn, hold the potato for 1 to 10 seconds. If its hidden fuse ends in your hands, ${end}`;
}

// Why the user's last action was refused. The message goes when the facts behind it change.

/** @import { Request, State } from "./messages.js" */

import { byId } from "../dom.js";
import { write } from "./page.js";
import { nameOf } from "./words.js";

const readingMs = 5000;

/**
 * What was refused, and the facts as they were then. A refusal `isPassing` if its cause was only a
 * moment, such as a late tap or a break in the connection.
 * @type {{ request: Request, facts: string, isPassing: boolean } | null}
 */
let refusal = null;
let timer = 0;

/**
 * What the server's answer to this request depends on.
 * @param {Request} request
 * @param {State} state
 */
function factsBehind({ type, id }, { room, game, departures }) {
  const { host, players, removed, settings } = room;
  if (type === "hold") return JSON.stringify(game?.turn ?? 0);
  // Not the arrivals: they would wipe "Ann is taken" before it is read, while a class joins.
  if (type === "sit") return JSON.stringify([settings.locked, removed, departures]);
  const subject = players.find((player) => player.id === id);
  return JSON.stringify([host, players.length, subject, removed, settings, game?.phase]);
}

/**
 * Whether nothing is left to ask for, as when the first click of a double click has done it.
 * @param {Request} request
 * @param {State} state
 */
function isSettled({ type, id }, { me, room, game }) {
  if (type === "hold") return game?.phase !== "turn";
  if (type === "start") return game?.phase === "turn";
  if (type === "sit") return nameOf(room, me.id) !== "";
  if (type === "remove") return nameOf(room, Number(id)) === "";
  return false;
}

/** @param {string} message Empty to clear it. It goes where the user is looking. */
export function showError(message) {
  const isInDialog = byId("controls", HTMLDialogElement).open;
  write("error", isInDialog ? "" : message);
  write("controls-error", isInDialog ? message : "");
  refusal = null;
  clearTimeout(timer);
  timer = 0;
}

/**
 * @param {string} message
 * @param {Request} request That which was refused.
 * @param {State} state
 */
export function showRefusal(message, request, state) {
  showError(message);
  const isPassing = request.type === "hold" || !state.isOnline;
  refusal = { request, facts: factsBehind(request, state), isPassing };
  dropStaleRefusal(state);
}

/** @param {State} state */
export function dropStaleRefusal(state) {
  if (!refusal) return;
  const { request, facts, isPassing } = refusal;
  if (isSettled(request, state) || facts !== factsBehind(request, state)) showError("");
  else if (isPassing && state.isOnline) timer ||= setTimeout(() => showError(""), readingMs);
}

// How players and steps are put into words.

import { counted } from "../counted.js";
import { element } from "../dom.js";

/** @import { Player, Replay } from "./replay.js" */

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** @param {Player} player */
export const nameOf = (player) => player.name ?? `Seat ${player.seat}`;

/**
 * A name that keeps to its place in a sentence, whichever way its script runs.
 * @param {Player} player
 */
export const nameTag = (player) => element("bdi", "name", nameOf(player));

/**
 * The seat's number too, as two players can share a name.
 * @param {Player} player
 */
export function seatAndName(player) {
  if (player.name === undefined) return [nameTag(player)];
  return [element("span", "number", `${player.seat}`), " ", nameTag(player)];
}

/**
 * Sets `--fit`, by which long text is made somewhat smaller before it is cut short.
 * @param {HTMLElement} holder
 * @param {number} letters About how many fit at full size.
 */
export function shrinkToFit(holder, letters) {
  const fit = letters / (holder.textContent?.length || 1);
  holder.style.setProperty("--fit", `${Math.max(0.7, Math.min(fit, 1))}`);
}

/**
 * What happened in this step.
 * @param {Replay} replay
 * @returns {(Node | string)[]}
 */
export function caption(replay) {
  const { kind, actor = 0, holder, left } = replay;
  const name = (/** @type {number} */ player) => nameTag(replay.players[player]);
  if (kind === "end") {
    if (left > 3) return [`${grouped(left)} players win!`];
    const winners = replay.line(left).sort((a, b) => a - b);
    const joint = (/** @type {number} */ at) => (at === 0 ? "" : at < left - 1 ? ", " : " and ");
    const names = winners.flatMap((winner, at) => [joint(at), name(winner)]);
    return [...names, left === 1 ? " wins!" : " win!"];
  }
  if (holder === undefined) return ["Nobody has to go out"];
  if (kind === "start") return [name(holder), " has the potato"];
  if (kind === "pass") return [name(actor), " passes to ", name(holder)];
  return [name(actor), " is out"];
}

/**
 * The middle of the circle.
 * @param {Replay} replay
 * @param {boolean} countsHolder Whether the holder says “one”, as with `every`.
 */
export function counter(replay, countsHolder) {
  const { round, left } = replay;
  const lines = (/** @type {string[]} */ ...[above, figure, below]) => [
    element("span", "", above),
    element("strong", figure.length > 3 ? "long" : "", figure),
    element("span", "", below),
  ];
  if (replay.kind === "end") return lines("", "🏆", "");
  if (!round) return lines("", grouped(left), "left");
  const title = `Round ${grouped(round.number)}`;
  const { passesMade, passes } = round;
  if (countsHolder) return lines(title, grouped(passesMade + 1), `of ${grouped(passes + 1)}`);
  return lines(title, grouped(passesMade), `of ${counted(passes, "pass", "passes")}`);
}

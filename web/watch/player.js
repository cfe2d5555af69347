// Puts the player's parts together round one game.

import { counted } from "../counted.js";
import { byId } from "../dom.js";
import { recall, remember } from "./address.js";
import { drawAlgorithm } from "./algorithm.js";
import { addShortcut } from "./keys.js";
import { Line } from "./line.js";
import { Playback } from "./playback.js";
import { Replay } from "./replay.js";
import { Results } from "./results.js";
import { Ring } from "./ring.js";
import { caption, counter, grouped, shrinkToFit } from "./words.js";

/** @import { Game } from "./replay.js" */

/**
 * @param {Game} game
 * @param {{convention: string, text: string}} [count] As it was asked for, if that is known.
 */
export function showGame(game, count) {
  const root = byId("player", HTMLElement);
  const linksSwitch = byId("links", HTMLInputElement);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const countsHolder = count !== undefined && count.convention !== "passes";

  const replay = new Replay(game);
  const playback = new Playback(replay, draw);
  const results = new Results(replay, draw);
  const line = new Line(replay);
  const ring = new Ring(replay, (player) => {
    if (replay.step > 0) return;
    results.guessSeat(player === results.guess ? "" : `${game.players[player].seat}`);
    draw();
  });

  function draw(moved = 0) {
    const links = linksSwitch.checked;
    const motion = Math.abs(moved) === 1 && !reducedMotion.matches ? playback.motion : 0;
    root.style.setProperty("--motion", `${motion}ms`);
    root.dataset.kind = replay.kind;
    root.classList.toggle("links", links);

    const captionLine = byId("caption", HTMLElement);
    // Steps come faster than a screen reader speaks.
    captionLine.ariaLive = playback.isPlaying ? "off" : "polite";
    captionLine.replaceChildren(...caption(replay));
    shrinkToFit(captionLine, 26);
    byId("counter", HTMLElement).replaceChildren(...counter(replay, countsHolder));
    ring.draw({ links, guess: results.guess, moved });
    line.draw({ links, motion });
    drawAlgorithm(replay, { links, countsHolder });
    results.draw();
    playback.draw();
    remember([
      ["view", links ? "links" : ""],
      ["guess", results.guessedSeat],
      ["step", replay.step > 0 ? `${replay.step}` : ""],
    ]);
  }

  addPlaybackKeys(replay, playback);
  addShortcut(["G"], "Guess the winner", () => {
    playback.goTo(0);
    byId("guess", HTMLElement).focus();
  });
  addShortcut(["L"], "Linked nodes, on or off", () => linksSwitch.click());
  linksSwitch.addEventListener("change", () => draw());
  linksSwitch.checked = recall("view") === "links";
  results.guessSeat(recall("guess"));
  byId("title", HTMLElement).textContent = describe(game, count);
  root.hidden = false;
  replay.seek(Math.trunc(Number(recall("step"))) || 0);
  draw();
}

/**
 * @param {Replay} replay
 * @param {Playback} playback
 */
function addPlaybackKeys(replay, playback) {
  addShortcut(["Space", "K"], "Play or pause", () => playback.toggle());
  // A presenter's clicker sends Page Down and Page Up.
  addShortcut(["→", "Page Down"], "Step forward", () => playback.goTo(replay.step + 1));
  addShortcut(["←", "Page Up"], "Step back", () => playback.goTo(replay.step - 1));
  addShortcut(["Shift →"], "A round forward", () => playback.goTo(replay.roundBoundary(1)));
  addShortcut(["Shift ←"], "A round back", () => playback.goTo(replay.roundBoundary(-1)));
  addShortcut(["Home"], "To the start", () => playback.goTo(0));
  addShortcut(["End"], "To the end", () => playback.goTo(replay.lastStep));
  addShortcut(["+"], "Faster", () => playback.changeSpeed(1));
  addShortcut(["-"], "Slower", () => playback.changeSpeed(-1));
}

/**
 * @param {Game} game
 * @param {{convention: string, text: string}} [count]
 */
function describe({ players, winners, seed }, count) {
  const parts = [counted(players.length, "player")];
  if (count?.convention === "rhyme") parts.push(`“${count.text}”`);
  if (count?.convention === "every") parts.push(`every ${count.text}`);
  if (count?.convention === "passes")
    parts.push(`${count.text} pass${count.text === "1" ? "" : "es"}`);
  if (winners.length > 1) parts.push(`${grouped(winners.length)} survivors`);
  if (seed !== undefined) parts.push(`seed ${seed}`);
  return parts.join(" · ");
}

// Finds the game: inside the page if this is the offline file, or else from the server.

import { byId } from "../dom.js";
import { addOptions, countOf, gameOptions, remember } from "./address.js";
import { ask, messageOf } from "./api.js";
import { offerChance } from "./chance.js";
import { listenToKeys } from "./keys.js";
import { showGame } from "./player.js";
import { offerSetup, openSetup } from "./setup.js";

/** @import { Game } from "./replay.js" */

const firstGame = "name=Ada&name=Bo&name=Cleo&name=Dev&name=Emma&name=Finn&name=Gus&passes=3";

/** @param {NodeListOf<Element>} parts The game's JSON; a long one has its events in several. */
async function startOffline(parts) {
  byId("home", HTMLElement).removeAttribute("href");
  /** @type {Game} */
  const game = { players: [], events: [], winners: [] };
  for (const [index, part] of parts.entries()) {
    const { events, ...rest } = JSON.parse(part.textContent ?? "");
    Object.assign(game, rest);
    for (const event of events) game.events.push(event);
    part.remove();
    const percent = Math.floor((100 * (index + 1)) / parts.length);
    byId("title", HTMLElement).textContent = `Loading the game… ${percent}%`;
    // Lets the page be drawn. A hidden tab's timers are too slow for that, and it has no need.
    if (index > 0 && !document.hidden) await new Promise((resume) => setTimeout(resume));
  }
  showGame(game);
}

async function startOnline() {
  if (`${gameOptions()}` === "") addOptions(new URLSearchParams(firstGame));
  const options = gameOptions();
  /** @type {Game | undefined} */
  const game = await ask("simulate", options).catch((error) => {
    byId("title", HTMLElement).textContent = "No game to show";
    openSetup(messageOf(error));
  });
  if (game?.seed !== undefined) remember([["seed", `${game.seed}`]]);
  if (game) showGame(game, countOf(options));
  if (game?.seed !== undefined) offerChance(game, gameOptions());
  offerSetup(options);
}

const embedded = document.querySelectorAll("script.game");
if (embedded.length > 0) await startOffline(embedded);
else await startOnline();
listenToKeys();

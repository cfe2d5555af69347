// “I got a different winner”: which usual mistake would give the viewer's answer.

import { ask } from "../common/api.js";
import { messageOf } from "../common/messages.js";
import { byId, element } from "../dom.js";
import { countOf, hasRules } from "./address.js";
import { choosePlayer, mostToChooseFrom } from "./chooser.js";

/** @import { Game } from "./replay.js" */

let askings = 0;

/**
 * The usual mistakes are those of the plain game, which has one count and starts at the first seat.
 * @param {Game} game
 * @param {URLSearchParams} options
 */
export function canExplain({ players, winners }, options) {
  const isOneCount = options.has("rhyme") || /^\d+$/.test(countOf(options)?.text ?? "");
  const isPlain = !hasRules(options) && !options.has("start") && !options.has("first-out");
  const hasChoice = players.length > 1 && players.length <= mostToChooseFrom;
  return isOneCount && isPlain && hasChoice && winners.length === 1;
}

/**
 * @param {string} got A name or a number, which may be a seat that is counted another way.
 * @param {URLSearchParams} options
 */
async function showExplanation(got, options) {
  const asking = ++askings;
  const text = byId("explanation", HTMLElement);
  byId("explain-title", HTMLElement).replaceChildren("You got ", element("bdi", "", got));
  text.textContent = "Trying the usual mistakes…";
  byId("explain", HTMLDialogElement).showModal();

  const asked = ["name", "players", "shuffle", "seed", "zero-based", "passes", "every", "rhyme"];
  const question = new URLSearchParams([...options].filter(([key]) => asked.includes(key)));
  question.set("got", got);
  const words = await ask("explain", question).then(({ explanation }) => explanation, messageOf);
  if (asking === askings) text.textContent = words;
}

/**
 * @param {Game} game
 * @param {URLSearchParams} options With the game's seed.
 */
export function offerExplanation({ players }, options) {
  const explain = (/** @type {string} */ got) => showExplanation(got, options);
  const answers = players.map(({ label, name, seat }) => label ?? name ?? `${seat}`);
  choosePlayer("Which winner did you get?", players, (at) => explain(answers[at]), explain);
}

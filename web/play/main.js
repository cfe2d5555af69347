// The Play page: its form, and the match that the form starts.

import { onSetupSent, radios, showSetupError } from "../common/forms.js";
import { keep, recall } from "../common/memory.js";
import { NamesBox, playersOf } from "../common/names_box.js";
import { onAnotherAddress, readAddress } from "../common/place.js";
import { ignoreAbort, showSetup } from "../common/show.js";
import { byId } from "../dom.js";
import { guardAgainstDoubleTaps } from "../common/double_tap.js";
import { setMood } from "./board.js";
import { askState, insistOnState, playMatch } from "./match.js";
import { playRealPotato } from "./real_potato.js";

/**
 * @import { State } from "./board.js"
 * @import { Match } from "./match.js"
 */

const usualBots = "bold,random";
const defaults = { mode: "live", to: "50", fuse: "10..40" };

const address = readAddress();
const names = new NamesBox(openSetup);
const mode = radios("mode");
const bots = byId("bots", HTMLSelectElement);
let hasChosenBots = false;
let playing = new AbortController();
/** @type {Match | undefined} */
let current;

const newSeed = () => `${crypto.getRandomValues(new BigUint64Array(1))[0]}`;

/**
 * @param {string} id
 * @param {string} value An address may give one that the list lacks.
 */
function choose(id, value) {
  const list = byId(id, HTMLSelectElement);
  if (![...list.options].some((option) => option.value === value)) list.add(new Option(value));
  list.value = value;
}

/** Someone alone needs bots, and friends usually want none. */
function followForm() {
  const text = byId("names", HTMLTextAreaElement).value.trim();
  const isAlone = !/[\n,;]|^\d+$| and /.test(text) || text === "1";
  if (!hasChosenBots) bots.value = isAlone ? usualBots : "";
  for (const id of ["bots-field", "to-field"]) byId(id, HTMLElement).hidden = mode.value === "real";
}

/** @param {boolean} isResumed Whether the form was sent since the address was opened. */
function fillForm(isResumed) {
  const last = new URLSearchParams(recall("play") ?? "");
  const [first, second] = isResumed ? [last, address] : [address, last];
  const given = (/** @type {"mode" | "to" | "fuse"} */ key) =>
    first.get(key) ?? second.get(key) ?? defaults[key];
  const players = playersOf(first).toString() ? first : second;
  names.fill(players);
  mode.value = defaults.mode;
  mode.value = given("mode");
  choose("to", given("to"));
  choose("fuse", given("fuse"));
  // Bots were chosen to suit the people, so other people do not inherit them.
  const chosenBots = first.get("bots") ?? players.get("bots");
  hasChosenBots = chosenBots !== null;
  choose("bots", chosenBots ?? "");
  followForm();
}

/** @returns {Promise<Match>} */
async function readForm() {
  const options = await names.players();
  followForm();
  const to = byId("to", HTMLSelectElement).value;
  options.set("fuse", byId("fuse", HTMLSelectElement).value);
  const choices = new URLSearchParams({ mode: mode.value, to });
  if (hasChosenBots) choices.set("bots", bots.value);
  keep("play", `${options}&${choices}`);
  if (mode.value !== "real") {
    if (!playersOf(options).toString()) options.set("name", "You");
    if (bots.value) options.set("bots", bots.value);
    if (to) options.set("to", to);
  }
  options.set("seed", address.get("seed") ?? newSeed());
  return { mode: mode.value, options: `${options}`, moves: [] };
}

/**
 * With a real potato the moves are not holds, and only the names are wanted.
 * @param {Match} match
 * @returns {Promise<State>}
 */
async function firstState(match) {
  if (match.mode !== "real") return askState(match);
  const hasPlayers = playersOf(new URLSearchParams(match.options)).toString() !== "";
  const options = hasPlayers ? match.options : `${match.options}&players=2`;
  const state = await askState({ ...match, options, moves: [] });
  return hasPlayers ? state : { ...state, players: [] };
}

/**
 * Plays one match after another, until the form is opened.
 * @param {Match} match
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function playOn(match, state, signal) {
  // A reload, or a slip of the thumb, comes back to the same turn.
  const save = () => keep("match", { match, address: `${address}` }, "sessionStorage");
  while (true) {
    save();
    if (match.mode === "real") await playRealPotato(match, state.players, signal, save);
    else await playMatch(match, state, signal, save);
    const options = new URLSearchParams(match.options);
    options.set("seed", newSeed());
    Object.assign(match, { options: `${options}`, moves: [] });
    if (match.mode !== "real") state = await insistOnState(match, signal);
  }
}

/** @param {Match} match */
async function start(match) {
  const state = await firstState(match);
  playing.abort();
  playing = new AbortController();
  current = match;
  showSetup(false);
  setMood("");
  byId("fuse-meter", HTMLElement).hidden = match.mode === "real";
  byId("undo", HTMLElement).hidden = true;
  playOn(match, state, playing.signal).catch(ignoreAbort);
}

function openSetup() {
  playing.abort();
  byId("cancel-setup", HTMLElement).hidden = current === undefined;
  showSetup(true);
}

// Another address shows its form, from which the way leads back to the match.
const saved = recall("match", "sessionStorage");
const isResumed = saved?.address === `${address}`;

fillForm(isResumed);
onSetupSent(async () => start(await readForm()));
bots.addEventListener("change", () => (hasChosenBots = true));
for (const type of ["input", "change"]) {
  byId("setup-form", HTMLElement).addEventListener(type, ({ target }) => {
    if (target !== bots) followForm();
  });
}
byId("open-setup", HTMLElement).addEventListener("click", () => {
  openSetup();
  byId("send-setup", HTMLElement).focus({ preventScroll: true });
});
byId("cancel-setup", HTMLElement).addEventListener("click", () => {
  if (current) start(current).catch(showSetupError);
});
onAnotherAddress(() => location.reload());
guardAgainstDoubleTaps();

current = saved?.match;
if (isResumed) start(saved.match).catch(openSetup);
else openSetup();

// The host's dialog. Its numbers are checked against each other, so they apply together, on Done.
// The rest of it acts at once.

/** @import { Estimate, Room, Send, State } from "./messages.js" */

import { counted } from "../counted.js";
import { byId } from "../dom.js";
import { showError } from "./errors.js";
import { elementOf, onClick, show, write } from "./page.js";
import { nameOf, plan, sentence } from "./words.js";

const dialog = byId("controls", HTMLDialogElement);
const locked = byId("locked", HTMLInputElement);
const who = byId("who", HTMLSelectElement);

const settingNames = /** @type {const} */ ([
  "shortestFuse",
  "longestFuse",
  "target",
  "turnSeconds",
]);
const fields = settingNames.map((name) => byId(name, HTMLInputElement));

/** @type {Room} */
let latest;
/** @type {(message: object) => Promise<string>} As `send`, but it shows no error. */
let ask;
/** What the estimate, or the refusal in its place, depends on. */
let previewedFacts = "";

/** Only those that were changed here, because the host may have set the others in another tab. */
function changedSettings() {
  const changed = fields.filter((field) => field.value !== field.defaultValue);
  return Object.fromEntries(changed.map((field) => [field.id, field.valueAsNumber]));
}

function wrongField() {
  return fields.find((field) => !field.validity.valid);
}

/** @param {HTMLInputElement} field */
function describeRange({ dataset, min, max }) {
  return `${dataset.called} must be a whole number from ${min} to ${max}.`;
}

function open() {
  byId("settings", HTMLFormElement).reset();
  write("controls-length", plan(latest));
  showError("");
  dialog.showModal();
}

/** @param {Send} send */
async function apply(send) {
  const wrong = wrongField();
  const isChanged = Object.keys(changedSettings()).length > 0;
  if (wrong) {
    showError(describeRange(wrong));
    wrong.focus();
  } else if (!isChanged || (await send({ type: "set", ...changedSettings() }))) {
    dialog.close();
  }
}

async function preview() {
  const wrong = wrongField();
  if (wrong) {
    write("controls-length", describeRange(wrong));
    return;
  }
  const problem = await ask({ type: "estimate", ...changedSettings() });
  if (problem) write("controls-length", sentence(problem));
}

/** @param {Estimate} estimate */
export function drawEstimate(estimate) {
  if (!wrongField()) write("controls-length", plan(estimate));
}

/** @param {(id: number) => void} action */
function withChosenPlayer(action) {
  if (who.value) action(Number(who.value));
  else showError("Choose a player first.");
}

/**
 * @param {Send} send
 * @param {typeof ask} askServer
 */
export function setUpControls(send, askServer) {
  ask = askServer;
  onClick("open-controls", open);
  onClick("cancel", () => dialog.close());
  elementOf("settings").addEventListener("submit", (event) => {
    event.preventDefault();
    apply(send);
  });
  // An error is about what the dialog held when a button was pressed.
  dialog.addEventListener("input", () => showError(""));
  // A key that is held down changes a number faster than the server takes messages.
  let typingTimer = 0;
  elementOf("settings").addEventListener("input", () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => preview(), 200);
  });

  locked.addEventListener("change", async () => {
    const isDone = await send({ type: "set", locked: locked.checked });
    if (!isDone) locked.checked = latest.settings.locked;
  });
  onClick("remove", () =>
    withChosenPlayer((id) => {
      if (nameOf(latest, id)) send({ type: "remove", id });
      else showError("That screen has no seat to be removed from.");
    }),
  );
  onClick("hand-over", () =>
    withChosenPlayer((id) => {
      const name = nameOf(latest, id) || "that screen";
      const question = `Make ${name} the host? The room is theirs until they leave it.`;
      if (confirm(question)) send({ type: "handOver", id });
    }),
  );
  onClick("let-back", () => send({ type: "letBack" }));
  onClick("stop", async () => {
    if (confirm("End the game for everybody?") && (await send({ type: "stop" }))) apply(send);
  });
}

/**
 * A field shows its default value until it is typed in.
 * @param {State} state
 */
function followRoom({ room, isOnline }) {
  const values = settingNames.map((name) => room.settings[name]);
  const facts = JSON.stringify([values, room.length, isOnline]);
  if (facts === previewedFacts) return;
  previewedFacts = facts;
  fields.forEach((field, at) => (field.defaultValue = `${values[at]}`));
  if (dialog.open) preview();
}

/**
 * The players, and before them any screen without a seat that the room can be handed back to.
 * @param {Room} room
 */
function choices(room) {
  const screens = room.formerOwners
    .filter((id) => !nameOf(room, id))
    .map((id, at) => ({ id, name: `Earlier host’s screen${at > 0 ? ` ${at + 1}` : ""}` }));
  return [...screens, ...room.players];
}

/** @param {Room} room */
function listPlayers(room) {
  const people = choices(room);
  const listed = JSON.stringify(people.map(({ id, name }) => [id, name]));
  // Rebuilding the list would close it under the host's finger.
  if (who.dataset.listed === listed) return;
  who.dataset.listed = listed;
  const chosen = people.some(({ id }) => String(id) === who.value) ? who.value : "";
  if (chosen !== who.value && dialog.open) showError(""); // It was about somebody who has gone.
  const options = people.map(({ id, name }) => new Option(name, String(id)));
  who.replaceChildren(new Option("Choose a player", ""), ...options);
  who.value = chosen;
}

/** @param {State} state */
export function drawControls(state) {
  const { me, room, game } = state;
  // Not with every report: one that was already on its way would undo the host's tick.
  if (room.settings.locked !== latest?.settings.locked) locked.checked = room.settings.locked;
  latest = room;
  followRoom(state);
  const isHost = room.host === me.id;
  show("open-controls", isHost);
  if (!isHost) {
    dialog.close();
    return;
  }
  const isOn = game && game.phase !== "over";
  show("stop", isOn);
  show("waits", isOn);
  write(
    "waits",
    `Changes to the fuse and the points wait for the next ${game?.target ? "match" : "game"}.`,
  );
  show("hand-over", [null, me.id].includes(room.owner) || room.opener === me.id);
  show("let-back", room.removed.length > 0);
  write("let-back", `Let ${counted(room.removed.length, "removed player")} back in`);
  listPlayers(room);
}

// The Pick page: which class is open, and the way between it, the form and the address.

import { guardAgainstDoubleTaps } from "../common/double_tap.js";
import { onSetupSent, showSetupError, whileBusy } from "../common/forms.js";
import { keep, recall } from "../common/memory.js";
import { playersOf } from "../common/names_box.js";
import { onAnotherAddress, readAddress, writeAddress } from "../common/place.js";
import { showSetup } from "../common/show.js";
import { byId } from "../dom.js";
import { addressOf, classAt } from "./address.js";
import { titleOf } from "./class.js";
import { ClassForm, usualRhyme } from "./form.js";
import { toldApart } from "./namesakes.js";
import { Picker } from "./picker.js";
import { checkRhyme } from "./rhyme.js";
import { allClasses, deleteClass, findClass, saveClass } from "./store.js";

/** @import { Class } from "./class.js" */

const classList = byId("classes", HTMLSelectElement);
const pickButton = byId("pick", HTMLElement);
const game = byId("game", HTMLElement);
// A roster that is dropped on an open class is most likely that of another.
const form = new ClassForm(() => game.hidden || addClass());
/** @type {Picker | undefined} */
let picker;

function drawClassList() {
  const classes = allClasses();
  const titles = toldApart(classes.map((group, at) => ({ number: at + 1, name: titleOf(group) })));
  classList.replaceChildren(...classes.map(({ id }, at) => new Option(titles[at], id)));
  classList.value = picker?.group.id ?? "";
}

/** @param {Class} group */
function showClass(group) {
  picker?.stopRhyme();
  showSetup(false);
  picker = new Picker(group);
  drawClassList();
  keep("class", group.id);
  writeAddress(addressOf(group), "replaceState");
  document.title = `Hot Potato: pick from ${titleOf(group)}`; // It names a bookmark.
}

/** @param {Class} group */
function openClass(group) {
  saveClass(group);
  showClass(group);
  pickButton.focus({ preventScroll: true });
}

/** Opens this tab's class, or else the one that was open last, or any. */
function resume() {
  const group = findClass(picker?.group.id ?? recall("class")) ?? allClasses()[0];
  if (group) return openClass(group);
  picker?.stopRhyme();
  picker = undefined;
  writeAddress(new URLSearchParams(), "replaceState");
  addClass();
}

/** @param {URLSearchParams} options What the form starts with. */
function addClass(options = new URLSearchParams({ rhyme: picker?.group.rhyme ?? usualRhyme })) {
  picker?.stopRhyme();
  byId("cancel-setup", HTMLElement).hidden = allClasses().length === 0;
  form.openNew(options);
}

function changeClass() {
  if (!picker) return;
  picker.stopRhyme();
  byId("cancel-setup", HTMLElement).hidden = false;
  form.openToChange(findClass(picker.group.id) ?? picker.group);
}

function removeClass() {
  if (!picker || !confirm(`Delete “${titleOf(picker.group)}”, with its names and turns?`)) return;
  deleteClass(picker.group);
  resume();
}

async function openAddress() {
  const address = readAddress();
  const known = findClass(address.get("class"));
  if (known) return openClass(known);
  if (`${playersOf(address)}` === "") return resume();
  try {
    await checkRhyme(address.get("rhyme") ?? usualRhyme);
    openClass(classAt(address, usualRhyme));
  } catch (error) {
    addClass(address);
    showSetupError(error);
  }
}

function followOtherTabs() {
  if (!picker || game.hidden) return;
  if (!findClass(picker.group.id)) return resume();
  picker.catchUp();
  drawClassList();
}

const actions = {
  pick: () => whileBusy(pickButton, async () => picker?.pick()),
  undo: () => picker?.undo(),
  "start-over": () => picker?.startOver(),
  "open-setup": () => {
    changeClass();
    byId("names", HTMLElement).focus();
  },
  "new-class": () => {
    addClass();
    byId("class-title", HTMLElement).focus();
  },
  "delete-class": removeClass,
  "cancel-setup": resume,
};
for (const [id, action] of Object.entries(actions)) {
  byId(id, HTMLElement).addEventListener("click", action);
}
classList.addEventListener("change", () => {
  const chosen = findClass(classList.value);
  if (chosen) showClass(chosen);
});
onSetupSent(async () => {
  const group = await form.read();
  if (group) openClass(group);
});
addEventListener("storage", followOtherTabs);
onAnotherAddress(openAddress);
guardAgainstDoubleTaps();
openAddress();

// Shows who joins a class and who leaves it, and asks who was only renamed.

import { nameTag } from "../common/show.js";
import { byId, element } from "../dom.js";
import { labelsOf, placeOf, titleOf } from "./class.js";
import { joining, leaving } from "./list.js";

/**
 * @import { Class } from "./class.js"
 * @import { Line } from "./list.js"
 */

/** Every name that leaves has a list of all who join, and longer lists would freeze the page. */
const mostNewNames = 100;

const dialog = byId("review", HTMLDialogElement);

/**
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function drawPart(id, title, rows) {
  const heading = element("h3", "", `${title}: ${rows.length || "nobody"}`);
  byId(id, HTMLElement).replaceChildren(heading, element("ul", "", ...rows));
}

/**
 * @param {string} label
 * @param {Line[]} joiners
 */
function fateList(label, joiners) {
  const renamings = joiners.map(({ text }, at) => new Option(`is renamed to ${text}`, `${at}`));
  const list = element("select", "", new Option("leaves the class", ""), ...renamings);
  list.setAttribute("aria-label", label);
  return list;
}

/**
 * Waits for the teacher's choice. Those who are renamed are marked so in the lines.
 * @param {Class} opened
 * @param {Line[]} lines
 * @returns {Promise<string>} "save", "new" for a class of its own, or empty to go back.
 */
export async function review(opened, lines) {
  const joiners = joining(lines);
  const leavers = leaving(opened, lines);
  if (joiners.length + leavers.length === 0) return "save";

  const allLabels = labelsOf(opened);
  const labels = leavers.map(({ number }) => allLabels[placeOf(opened, number)]);
  const canRename = joiners.length > 0 && joiners.length <= mostNewNames;
  const fates = canRename ? labels.map((label) => fateList(label, joiners)) : [];

  function follow() {
    for (const [at, line] of joiners.entries()) {
      line.pupil = leavers[fates.findIndex(({ value }) => value === `${at}`)];
      line.isRenamed = line.pupil !== undefined;
    }
    const rows = joining(lines).map(({ text }) => element("li", "", nameTag(text)));
    drawPart("joining", "Joining", rows);
  }
  for (const fate of fates) {
    fate.addEventListener("change", () => {
      // Two pupils cannot become one.
      for (const other of fates) if (other !== fate && other.value === fate.value) other.value = "";
      follow();
    });
  }

  byId("review-class", HTMLElement).textContent = titleOf(opened);
  const rows = labels.map((label, at) =>
    element("li", canRename ? "renamable" : "", nameTag(label), fates[at] ?? ""),
  );
  drawPart("leaving", canRename ? "Leaving or renamed" : "Leaving", rows);
  byId("rename-hint", HTMLElement).hidden = fates.length === 0;
  follow();
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue;
}

// What the browser keeps of the student's code. A tab gets its own files back after a reload, and a
// new tab gets the latest. Earlier code is shared by all tabs.

import { keep, recall } from "../common/memory.js";
import { byId } from "../dom.js";

/**
 * @typedef {{path: string, text: string, origin: "starter" | "opened" | "typed"}} Kept
 * @typedef {{files: Kept[], shown: string}} Desk `shown` is a path.
 */

/** @type {Desk | null} As this tab last read it or wrote it. */
let known = null;
let wasEarlierRefused = false;

/** @type {(one: Kept, other: Kept) => boolean} */
export const isSameCode = (one, other) => one.path === other.path && one.text === other.text;

/** @param {Kept} file */
const plain = ({ path, text, origin }) => ({ path, text, origin });

/** @returns {Kept[]} The latest first. */
export const recallEarlier = () => recall("check.earlier") ?? [];

/**
 * Only what was typed is kept, since the rest is on the student's disk.
 * @param {Kept[]} files
 * @returns {boolean} False if the browser refused.
 */
export function keepAsEarlier(files) {
  const typed = files.filter(({ origin }) => origin === "typed").map(plain);
  if (typed.length === 0) return true;
  const older = recallEarlier().filter((old) => !typed.some((file) => isSameCode(file, old)));
  const isKept = keep("check.earlier", [...typed, ...older]);
  wasEarlierRefused ||= !isKept;
  return isKept;
}

/** @param {Kept} file */
export function forgetEarlier(file) {
  const others = recallEarlier().filter((old) => !isSameCode(file, old));
  keep("check.earlier", others);
}

/**
 * Release 1.2.0 kept a list of files, and one earlier list, for each language.
 * @param {import("../common/memory.js").Store} store
 * @returns {Desk | null}
 */
function migrate(store) {
  /** @type {Desk | null} */
  const desk = recall("check.desk", store);
  /** @type {(key: string) => Kept[]} */
  const filesAt = (key) =>
    (recall(key, store) ?? []).map((/** @type {Kept} */ file) => ({ ...file, origin: "typed" }));
  const keys = ["check.Python", "check.JavaScript"];
  const earlierKeys = ["check.earlier.Python", "check.earlier.JavaScript"];
  const files = keys.flatMap(filesAt);
  const earlier = earlierKeys.flatMap(filesAt);
  if (files.length + earlier.length === 0) return desk;

  const shown = filesAt(`check.${recall("check.language", store)}`)[0]?.path ?? "";
  const migrated = desk ?? { files, shown };
  // If there is a desk too, an old copy of the page has been used since.
  const isKept =
    keepAsEarlier(desk ? [...files, ...earlier] : earlier) && keep("check.desk", migrated, store);
  if (isKept) for (const key of [...keys, ...earlierKeys]) keep(key, null, store);
  return migrated;
}

/** @returns {Desk} */
export function recallDesk() {
  const latest = migrate("localStorage");
  known = migrate("sessionStorage") ?? latest;
  keep("check.desk", known, "sessionStorage");
  return known ?? { files: [], shown: "" };
}

/** @param {Desk} desk */
export function keepDesk({ files, shown }) {
  /** @type {Kept[]} */
  const latest = recall("check.desk")?.files ?? [];
  const ours = [...(known?.files ?? []), ...files];
  const ofAnotherTab = latest.filter((file) => !ours.some((own) => isSameCode(own, file)));
  const desk = { files: files.map(plain), shown };
  keep("check.desk", desk, "sessionStorage");
  const isKept = keepAsEarlier(ofAnotherTab) && keep("check.desk", desk);
  if (isKept) known = desk;
  byId("not-kept", HTMLElement).hidden = isKept && !wasEarlierRefused;
}

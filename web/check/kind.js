// Whether the chosen files are a class, or one student's work.

import { newChecker } from "./checker.js";
import { bytesOf } from "./zip.js";

/**
 * @import { Checker } from "./checker.js"
 * @import { Chosen } from "./chosen.js"
 * @typedef {{name: string, code: number[]}} Author `code` has indexes of entries.
 */

const mostFilesRead = 20;
const mostBytesRead = 1e6;

/**
 * @param {Checker} checker
 * @param {Chosen} chosen
 * @param {Author[]} authors
 */
async function importEachOther(checker, { entries }, authors) {
  const files = authors.flatMap((author) => author.code.map((index) => ({ author, index })));
  for (const { author, index } of files.slice(0, mostFilesRead)) {
    const { path, size, read } = entries[index];
    if (size > mostBytesRead) continue;
    const bytes = await read().then(bytesOf, () => "");
    const stems = authors.filter((other) => other !== author).map(({ name }) => name);
    if (checker({ action: "imports", path, stems }, [bytes]).isImported) return true;
  }
  return false;
}

/**
 * A learning system's names settle whether it is a class. Without them it could be either, and is
 * taken for a class if it has code under several names, none of which imports another.
 * @param {Chosen} chosen
 * @returns {Promise<{isClass: boolean, isInDoubt: boolean}>}
 */
export async function guessKind(chosen) {
  const checker = await newChecker(new URLSearchParams());
  const { entries, isZip } = chosen;
  /** @type {{system: string, students: Author[], notUnpacked: string}} */
  const { system, students, notUnpacked } = checker({ action: "download", entries, isZip });
  if (notUnpacked) throw new Error(notUnpacked);
  if (entries.length === 1 && !chosen.isWhole) return { isClass: false, isInDoubt: false };
  if (system !== "plain") return { isClass: students.length > 0, isInDoubt: false };
  const authors = students.filter(({ code }) => code.length > 0);
  if (authors.length < 2) return { isClass: false, isInDoubt: false };
  const isClass = chosen.isWhole && !(await importEachOther(checker, chosen, authors));
  return { isClass, isInDoubt: true };
}

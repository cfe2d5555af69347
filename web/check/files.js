// A file in the editor, and what its name says.

/**
 * @typedef {import("./kept.js").Kept & {bytes?: Uint8Array<ArrayBuffer>}} OpenFile
 *   It has the bytes that it was opened with, until it is edited. Only code has a text beside them.
 */

/** @param {string} path */
export const isNotebook = (path) => /\.ipynb$/i.test(path);

/** @param {string} path */
export function languageOf(path) {
  if (/\.py$/i.test(path) || isNotebook(path)) return "Python";
  return /\.[cm]?js$/i.test(path) ? "JavaScript" : undefined;
}

/**
 * The path, with a number added if one of the files has it.
 * @param {string} path
 * @param {OpenFile[]} files
 */
export function freePath(path, files) {
  let free = path;
  for (let number = 2; files.some((file) => file.path === free); number += 1) {
    free = path.replace(/\.\w+$/, `_${number}$&`);
  }
  return free;
}

/**
 * The editor shows a notebook as Python, so that is what it is once its own bytes are gone.
 * @param {OpenFile[]} files
 */
export function renameEditedNotebooks(files) {
  for (const file of files.filter(({ path, bytes }) => isNotebook(path) && !bytes)) {
    file.path = freePath(file.path.replace(/\w+$/, "py"), files);
  }
}

// The files that are chosen or dropped.

import { byId } from "../dom.js";
import { isZip, listZip } from "./zip.js";

/**
 * @import { Entry } from "./zip.js"
 * @typedef {{name: string, entries: Entry[], isZip: boolean, isWhole: boolean}} Chosen
 *   It is whole if it is one zip or one folder.
 */

/**
 * @param {File} file
 * @returns {Entry}
 */
export function entryOf(file, path = file.name) {
  return { path, size: file.size, isLink: false, read: async () => file };
}

/**
 * @param {Entry} zip
 * @returns {Promise<Chosen>}
 */
export async function fromZip({ path, read }) {
  return { name: path, entries: await listZip(await read()), isZip: true, isWhole: true };
}

/**
 * @param {File[]} files
 * @returns {Promise<Chosen>}
 */
async function fromFiles(files) {
  if (files.length === 1 && isZip(files[0].name)) return fromZip(entryOf(files[0]));
  const name = files.length === 1 ? files[0].name : `${files.length} files`;
  return { name, entries: files.map((file) => entryOf(file)), isZip: false, isWhole: false };
}

/**
 * @param {FileSystemEntry} item
 * @returns {Promise<Entry[]>}
 */
async function entriesBelow(item) {
  if (item.isFile) {
    const { file } = /** @type {FileSystemFileEntry} */ (item);
    return [entryOf(await new Promise(file.bind(item)), item.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  const entries = [];
  while (true) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return entries.flat();
    for (const inner of some) entries.push(await entriesBelow(inner));
  }
}

/**
 * Safari unpacks a download by itself, so a class often comes as a folder.
 * @param {FileSystemEntry[]} items
 * @returns {Promise<Chosen>}
 */
async function fromFolders(items) {
  const entries = (await Promise.all(items.map(entriesBelow))).flat();
  const isWhole = items.length === 1;
  if (isWhole) for (const entry of entries) entry.path = entry.path.replace(/^[^/]*\//, "");
  const name = isWhole ? items[0].name : `${entries.length} files`;
  return { name, entries, isZip: false, isWhole };
}

/** @param {(chosen: Promise<Chosen>) => void} listener */
export function watchFiles(listener) {
  const input = byId("files", HTMLInputElement);
  input.onchange = () => {
    if (input.files?.length) listener(fromFiles([...input.files]));
    input.value = ""; // The same file may be chosen again, once it is mended.
  };
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const hasFolder = items.some((item) => item.isDirectory);
    listener(hasFolder ? fromFolders(items) : fromFiles([...event.dataTransfer.files]));
  });
}

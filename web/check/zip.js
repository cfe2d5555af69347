// Reads and writes zips, with zip.js. A zip is other people's data.

import {
  BlobReader,
  BlobWriter,
  configure,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";

/**
 * A file that is read only when it is wanted. Reading throws an error in full sentences.
 * @typedef {{path: string, size: number, isLink: boolean, read: () => Promise<Blob>}} Entry
 */

configure({ useWebWorkers: false });

const damaged = "The zip is damaged or cut short, or is not a zip at all.";
const mostFiles = 2000;
const mostMebibytes = 64;

/** @param {string} path */
export const isZip = (path) => /\.zip$/i.test(path);

/**
 * Some Windows tools put \ between folders. But in a name that is not UTF-8, that byte may be the
 * second half of a letter, as in Shift-JIS, and two students' names may be alike up to there.
 * @param {import("@zip.js/zip.js").Entry} entry
 */
const withSlashes = ({ filename, filenameUTF8 }) =>
  filename.replace(/[^]?\\+/g, (found) =>
    filenameUTF8 || found < "\x80" ? found.replaceAll("\\", "/") : found,
  );

/** @param {string} name */
const pathInside = (name) =>
  name
    .split("/")
    .filter((part) => !["", ".", ".."].includes(part))
    .join("/");

/** @param {import("@zip.js/zip.js").FileEntry} entry */
async function readEntry(entry) {
  if (entry.encrypted) {
    throw new Error("The zip has a password. Unpack it by hand, or make it again without one.");
  }
  if (![0, 8].includes(entry.compressionMethod)) {
    throw new Error("The zip is compressed by an unusual method. Unpack it by hand.");
  }
  return entry.getData(new BlobWriter(), { checkCrc32: true }).catch(() => {
    throw new Error(damaged);
  });
}

/**
 * @param {Blob} zip
 * @returns {Promise<Entry[]>}
 */
export async function listZip(zip) {
  const reader = new ZipReader(new BlobReader(zip), { filenameValidation: "tolerant" });
  const entries = await reader.getEntries().catch(() => {
    throw new Error(damaged);
  });
  return entries.flatMap((entry) => {
    const path = pathInside(withSlashes(entry));
    if (entry.directory || withSlashes(entry).endsWith("/") || !path) return [];
    const isLink = entry.externalFileAttributes >>> 28 === 0xa;
    return { path, size: entry.uncompressedSize, isLink, read: () => readEntry(entry) };
  });
}

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/**
 * One student's files, without links and clutter, within the command's limits.
 * @param {Entry[]} entries
 * @param {import("./checker.js").Checker} checker
 * @returns {Promise<import("./checker.js").File[]>}
 */
export async function readFiles(entries, checker) {
  const { isClutter } = checker({ action: "clutter", paths: entries.map(({ path }) => path) });
  const wanted = entries.filter(({ isLink }, index) => !isLink && !isClutter[index]);
  const bytes = wanted.reduce((sum, { size }) => sum + size, 0);
  if (wanted.length > mostFiles || bytes > mostMebibytes * 2 ** 20) {
    throw new Error(`It unpacks to more than ${mostFiles} files or ${mostMebibytes} MiB.`);
  }
  const files = new Map();
  for (const { path, read } of wanted) {
    if (files.has(path)) throw new Error(`It holds two files named '${path}'.`);
    files.set(path, { path, bytes: await bytesOf(await read()) });
  }
  return [...files.values()];
}

/** @param {{path: string, blob: Blob}[]} files */
export async function writeZip(files) {
  const writer = new ZipWriter(new BlobWriter("application/zip"));
  for (const { path, blob } of files) await writer.add(path, new BlobReader(blob));
  return writer.close();
}

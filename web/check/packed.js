// The parts that the build has gzipped into the page.

/**
 * On a slow link, the first parts are of use long before the last has come.
 * @param {string} id
 */
async function wholeElement(id) {
  while (document.readyState === "loading" && !document.getElementById(id)?.nextSibling) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return document.getElementById(id);
}

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at += 1) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** @param {string} name */
export async function unpack(name) {
  const text = (await wholeElement(`packed-${name}`))?.textContent;
  if (!text) throw new Error("this copy of check.html is cut short; download it again");
  // eslint-disable-next-line compat/compat -- main.js tells a browser without it that it is too old.
  const bytes = new Blob([fromBase64(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(bytes).arrayBuffer());
}

/** @param {string} name */
export const unpackText = async (name) => new TextDecoder().decode(await unpack(name));

// A worker's end of the line to the page. sandbox.js is the other end.

/** @type {MessagePort} */
const port = Object(globalThis).portToPage;

// The page's Content-Security-Policy keeps a worker off the network. These would only let the
// student's code flood the page or outlive its run.
for (const name of ["portToPage", "postMessage", "close", "Worker", "BroadcastChannel"]) {
  Object.defineProperty(globalThis, name, { value: undefined, writable: true });
}

/** @param {Record<string, (request: any) => unknown>} verbs */
export function serve(verbs) {
  port.onmessage = async ({ data: { verb, request } }) => {
    try {
      port.postMessage({ result: await verbs[verb](request) });
    } catch (error) {
      port.postMessage({ failure: Object(error).message ?? String(error) });
    }
  };
}

/**
 * The judge's generous guess at the turns that a game needs.
 * @param {string} line A call, as protocol.hpp describes it.
 */
export const stepsOf = (line) => Number(line.split("\t")[6]);

/**
 * Asks the page to end this worker.
 * @param {string} limit What the code did, such as "did not seem to end".
 */
export function stopFor(limit) {
  port.postMessage({ limit });
}

/**
 * An error that only a browser has is no fault of the student's.
 * @param {string} line A harness's reply.
 * @param {RegExp} signs
 */
export function excuseBrowserErrors(line, signs) {
  const reply = JSON.parse(line);
  if (!signs.test(reply.error?.message ?? "")) return line;
  const message = `a browser cannot do all that it needs (${reply.error.message})`;
  return JSON.stringify({ ...reply, error: { ...reply.error, message, cause: "not_loaded" } });
}

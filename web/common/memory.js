// What the browser keeps between visits. It may refuse, and then a page starts afresh.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {string} key
 * @param {Store} store
 * @returns {any} Null if nothing is kept.
 */
export function recall(key, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`hotpotato.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Store} store
 * @returns {boolean} False if the browser refused.
 */
export function keep(key, value, store = "localStorage") {
  try {
    window[store].setItem(`hotpotato.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(`hotpotato.${key}`);
  } catch {
    // Then nothing was kept.
  }
}

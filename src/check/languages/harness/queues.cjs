// Fills a queue for a function that wants one, and empties one that a function returns.

const { withoutEdits } = require("./edits.cjs");
const methods = require("./queue_methods.json");

/** @param {string} name */
const isQueueMethod = (name) => Object.values(methods).flat().includes(name) || name === "isEmpty";

/**
 * The items of the student's own queue, front first.
 * @param {any} queue
 * @returns {unknown[] | undefined}
 */
function takeAll(queue) {
  const take = methods.take.map((name) => queue[name]).find((method) => method?.length === 0);
  if (typeof take !== "function") return undefined;
  const size = methods.size.map((name) => queue[name]).find((member) => member !== undefined);
  const length = typeof size === "function" ? size.call(queue) : size;
  return length >= 0 ? Array.from({ length }, () => take.call(queue)) : undefined;
}

/**
 * None at all if the function gives the name another value.
 * @param {string} parameter
 * @param {Function} code
 */
function methodsCalledOn(parameter, code) {
  const own = withoutEdits(String(code));
  const body = own.slice(own.indexOf(")"));
  const uses = [...body.matchAll(/(?<![\w$.])([\w$]+)(?:\.(\w+)\(|\s*=[^=>])/g)];
  const called = uses.filter(([, name]) => name === parameter).map(([, , method]) => method);
  return called.every(Boolean) ? called : [];
}

/**
 * The players in the one class that has the methods which are called on them, or else as they are.
 * @param {unknown[]} players
 * @param {string[]} called
 * @param {Iterable<unknown>} values All that the file defines.
 */
function asWanted(players, called, values) {
  const adder = methods.add.find((name) => called.includes(name));
  if (!adder || !methods.take.some((name) => called.includes(name))) return players;
  // An older style of class gives each object its methods, as `this.enqueue = function`.
  const hasAll = (/** @type {any} */ value) =>
    typeof value === "function" &&
    value.prototype &&
    called.every((name) => name in value.prototype || String(value).includes(`this.${name}`));
  const classes = [...new Set(values)].filter(hasAll);
  if (classes.length !== 1) return players;
  const queue = Reflect.construct(/** @type {Function} */ (classes[0]), []);
  for (const player of players) queue[adder](player);
  return queue;
}

module.exports = { asWanted, isQueueMethod, methodsCalledOn, takeAll };

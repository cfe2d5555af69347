// An error and its cause, made fit for JSON. The causes are listed in report/error.hpp.

const causesOfCodes = new Map([
  ["MODULE_NOT_FOUND", "missing"],
  ["ERR_MODULE_NOT_FOUND", "missing"],
  ["ENOENT", "missing"],
  ["EACCES", "confined"],
  ["EPERM", "confined"],
  ["ENOSPC", "no_room"],
  ["EDQUOT", "no_room"],
  ["TOO_NEW", "newer_version"],
]);

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));

/** @type {[holder: object, names: string][]} What Node has gained since version 18. */
const newerMethods = [
  [iterators, "drop every filter find flatMap forEach map reduce some take toArray"],
  [Array.prototype, "toReversed toSorted toSpliced with"],
  [Set.prototype, "difference intersection isSubsetOf isSupersetOf union"],
  [Array, "fromAsync"],
  [Map, "groupBy"],
  [Object, "groupBy"],
  [Promise, "withResolvers"],
];

/** A call of a method that this version lacks would otherwise look like a misspelling. */
function markNewerMethods() {
  for (const [holder, names] of newerMethods) {
    for (const name of names.split(" ").filter((name) => !(name in holder))) {
      const value = () => {
        throw Object.assign(new TypeError(`${name} is not a function`), { code: "TOO_NEW" });
      };
      Object.defineProperty(holder, name, { value, writable: true, configurable: true });
    }
  }
}

/**
 * @param {any} error
 * @returns {string | undefined}
 */
function unknownName(error) {
  if (error?.name !== "ReferenceError") return undefined;
  const [, name, nameInSafari] = /^(\S+) is not defined|variable: (\S+)/.exec(error.message) ?? [];
  return name ?? nameInSafari;
}

/** @param {any} error */
function causeOf(error) {
  const name = unknownName(error);
  if (name === "document" || name === "window") return "needs_screen";
  if (name === "Iterator") return "newer_version";
  if (name) return "unknown_name";
  if (error?.name === "SyntaxError") {
    return /does not provide an export/.test(error.message) ? "not_loaded" : "does_not_compile";
  }
  if (Object(error) !== error) return "raised"; // Only the student's code throws a plain text.
  return causesOfCodes.get(error.code) ?? "crash";
}

/** @param {any} error */
function describeError(error, cause = causeOf(error)) {
  const message = String(error).split("\n")[0].slice(0, 500);
  return { message, trace: String(error?.stack).slice(0, 4000), cause, name: unknownName(error) };
}

module.exports = { describeError, markNewerMethods };

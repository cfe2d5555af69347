// What can be called among a script's values.

const argumentCounts = [2, 3, 4]; // The players and the count; maybe a size, and the first holder.

/**
 * @typedef {object} Entry
 * @property {"function" | "constructor"} kind
 * @property {string} name
 * @property {Function} code
 * @property {string[]} parameters
 * @property {(values: unknown[]) => unknown} call
 */

/** @param {Function} code */
const isClass = (code) => /^class\b/.test(String(code));

/**
 * The names of its first `count` parameters, if it can be called with so many.
 * @param {Function} code
 * @param {number} count
 */
function parametersOf(code, count) {
  const heading = isClass(code) ? /\bconstructor\s*\(([^)]*)/ : /^[^(]*\(([^)]*)/;
  const names = (String(code).match(heading)?.[1] ?? "").split(",").filter((one) => one.trim());
  const takesAnObject = names.some((name) => /^\s*[{[]/.test(name));
  if (takesAnObject || code.length > count || count > names.length) return undefined;
  return names.slice(0, count).map((name) => name.split("=")[0].trim());
}

/**
 * @param {object} holder
 * @returns {[string, Function][]}
 */
function methodsOf(holder) {
  return Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([key, { value }]) => typeof value === "function" && key !== "constructor")
    .map(([key, { value }]) => [key, value]);
}

/**
 * @param {string} name
 * @param {Function} code
 * @param {unknown} owner
 * @returns {Entry[]}
 */
function entriesForFunction(name, code, owner) {
  const parameters = argumentCounts.map((count) => parametersOf(code, count)).find(Boolean);
  if (!parameters) return [];
  // `function Node(value, next) { this.value = value; }` makes objects too.
  const makesObjects =
    isClass(code) || (!owner && /\bthis\./.test(String(code)) && !/\breturn\b/.test(String(code)));
  /** @type {Entry["call"]} */
  const call = (values) =>
    makesObjects ? Reflect.construct(code, values) : code.apply(owner, values);
  return [{ kind: makesObjects ? "constructor" : "function", name, code, parameters, call }];
}

/**
 * The game goes to the method, to the constructor, or part to each.
 * @param {string} name
 * @param {Function} code
 * @param {Function} maker
 * @param {number} count
 * @returns {Entry[]}
 */
function entriesForMethod(name, code, maker, count) {
  for (let forMaker = 0; forMaker <= count; forMaker += 1) {
    const rest = parametersOf(code, count - forMaker);
    // A constructor's arguments may be left out in JavaScript.
    const first = forMaker === 0 ? [] : parametersOf(maker, forMaker);
    if (!first || !rest) continue;
    /** @type {Entry["call"]} */
    const call = (values) =>
      code.apply(Reflect.construct(maker, values.slice(0, forMaker)), values.slice(forMaker));
    return [{ kind: "function", name, code, parameters: [...first, ...rest], call }];
  }
  return [];
}

/**
 * @param {string} name
 * @param {any} value
 */
function entriesIn(name, value) {
  if (Object(value) !== value || value === globalThis) return [];
  const members = methodsOf(value).flatMap(([key, code]) =>
    entriesForFunction(`${name}.${key}`, code, value),
  );
  if (typeof value !== "function") return members;
  const methods = methodsOf(value.prototype ?? {}).flatMap(([key, code]) =>
    argumentCounts
      .flatMap((count) => entriesForMethod(`${name}.${key}`, code, value, count))
      .slice(0, 1),
  );
  return [...entriesForFunction(name, value, undefined), ...members, ...methods];
}

/**
 * Those whose code is in this source, each once.
 * @param {string} source
 * @param {Map<string, unknown>} values
 */
function entriesOf(source, values) {
  const found = [...values].flatMap(([name, value]) => entriesIn(name, value));
  // A function that is also a member of `module.exports` is listed by its own name.
  found.sort((one, other) => Number(one.name.includes(".")) - Number(other.name.includes(".")));
  return found.filter(
    ({ code }, at) =>
      source.includes(String(code)) && found.findIndex((other) => other.code === code) === at,
  );
}

/** @param {string} source */
const isModule = (source) => /^\s*(import\s*[\w{*"']|export\s)/m.test(source);

/**
 * What a script defines, by name.
 * @param {string} source
 * @param {(name: string) => unknown} [read] Gives the script's variable with this name.
 */
function variablesOf(source, read) {
  const values = new Map();
  for (const name of new Set(source.match(/[\p{L}_$][\p{L}\d_$]*/gu))) {
    try {
      values.set(name, read?.(name));
    } catch {
      // Most of a file's words are not variables.
    }
  }
  return values;
}

module.exports = { entriesOf, isModule, variablesOf };

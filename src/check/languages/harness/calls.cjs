// Answers the lines of protocol/protocol.hpp for JavaScript. It needs nothing of Node's.

const { chooseEdit, hasRunOut } = require("./edits.cjs");
const { describeError, markNewerMethods } = require("./errors.cjs");
const { entriesOf } = require("./listing.cjs");
const { clock } = require("./no_pauses.cjs");
const { asWanted, isQueueMethod, methodsCalledOn, takeAll } = require("./queues.cjs");
const { Stop, terminal } = require("./terminal.cjs");

const mostItems = 1000;

/** When only its functions are wanted, the code at the top of a file is cut off after this long. */
const demonstrationMs = 2000;

/** A script is over when it has neither read nor printed for this many turns of the event loop. */
const quietTurns = 20;

/**
 * @typedef {{source: string, values: Map<string, any>, error: any}} Loaded
 * @typedef {ReturnType<typeof entriesOf>[number]} Entry
 */

/**
 * A value as JSON can hold it.
 * @param {any} value
 * @returns {unknown}
 */
function plain(value, depth = 3) {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "string") return value.slice(0, 10_000);
  if (Object(value) !== value) return value ?? null;
  if (depth === 0) return null;
  if (typeof value.winner === "function") return { winner: plain(value.winner(), depth) };
  if ("winner" in value && !Object.hasOwn(value, "winner")) return { winner: plain(value.winner) };
  const items = takeAll(value) ?? (Symbol.iterator in value ? [...value] : undefined);
  if (items) return items.slice(0, mostItems).map((item) => plain(item, depth - 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, plain(item, depth - 1)]),
  );
}

/**
 * Half of a pair of code units, left by cutting a text, is not valid in JSON.
 * @param {unknown} message
 */
const toLine = (message) => JSON.stringify(message).replace(/(?<!\\)\\ud[89a-f]../g, "?");

class Harness {
  /**
   * @param {string[]} files
   * @param {(file: string, timeout?: number) => Promise<Loaded>} load Runs a file, and all that it
   *   imports, anew.
   * @param {(action: (value?: unknown) => void) => unknown} nextTurn
   */
  constructor(files, load, nextTurn) {
    markNewerMethods();
    clock.install(nextTurn);
    this.files = files;
    this.load = load;
    this.nextTurn = nextTurn;
    /** @type {{kind: string, name: string, file: string, parameters?: {name: string}[]}[]} */
    this.callables = [];
    /** @type {Map<string, Loaded>} Files of which nothing has been called yet. */
    this.untouched = new Map();
    /** @type {Set<string>} */
    this.shared = new Set();
    this.chosen = 0;
    /** @type {Loaded | undefined} */
    this.loaded = undefined;
    /** @type {Entry | undefined} */
    this.entry = undefined;
    /** @type {unknown} */
    this.lateError = undefined;
  }

  /** @param {unknown} error One that a callback threw. */
  noteLateError(error) {
    this.lateError ??= error;
  }

  async waitUntilQuiet() {
    for (let turns = 0; turns < quietTurns; turns += 1) {
      const before = terminal.activity;
      await new Promise(this.nextTurn);
      if (terminal.activity !== before) turns = 0;
    }
  }

  /** @param {string} file */
  async loadQuietly(file) {
    terminal.reset("", "0");
    terminal.process.argv = ["node", file];
    const loaded = await this.load(file, demonstrationMs);
    // The scripts of a web page share their classes without importing them.
    for (const [name, value] of loaded.values) {
      if (typeof value !== "function" || (name in globalThis && !this.shared.has(name))) continue;
      Object(globalThis)[name] = value;
      this.shared.add(name);
    }
    return loaded;
  }

  /** @param {string} version */
  async listing(version) {
    const broken = [];
    for (const file of this.files) {
      const loaded = await this.loadQuietly(file);
      this.untouched.set(file, loaded);
      if (loaded.error?.name === "SyntaxError") {
        broken.push(describeError(loaded.error));
        continue;
      }
      for (const { kind, name, parameters } of entriesOf(loaded.source, loaded.values)) {
        this.callables.push({ kind, name, file, parameters: parameters.map((name) => ({ name })) });
      }
      this.callables.push({ kind: "program", name: file, file });
    }
    return toLine({ version, broken, callables: this.callables });
  }

  /** @param {string} line */
  async answer(line) {
    const [verb, ...fields] = line.replace(/\n$/, "").split("\t");
    if (verb === "load") {
      chooseEdit(Number(fields[1]));
      await this.choose(Number(fields[0]));
      return "{}";
    }
    const [, printing, seed, , edit, steps, typed, ...words] = fields;
    terminal.reset(typed.replaceAll("|", "\n"), printing, Number(seed));
    chooseEdit(Number(edit), Number(steps));
    this.lateError = undefined;
    const isProgram = this.callables[this.chosen].kind === "program";
    const reply = isProgram ? await this.runProgram(words) : await this.callFunction(words);
    if (hasRunOut()) return toLine({ limit: "time" });
    if (terminal.hasOverflowed()) return toLine({ limit: "output" });
    return toLine({ ...reply, printed: terminal.printed(), input: terminal.input });
  }

  /** @param {number} index */
  async choose(index) {
    this.chosen = index;
    const { kind, name, file } = this.callables[index];
    if (kind === "program") return;
    this.loaded = this.untouched.get(file) ?? (await this.loadQuietly(file));
    this.untouched.delete(file);
    this.entry = entriesOf(this.loaded.source, this.loaded.values).find((one) => one.name === name);
    await this.waitUntilQuiet(); // A demonstration must not print into a game.
  }

  /** @param {string[]} words */
  async runProgram(words) {
    const { file } = this.callables[this.chosen];
    terminal.process.argv = ["node", file, ...words];
    const loaded = await this.load(file);
    await this.waitUntilQuiet();
    const error = loaded.error ?? this.lateError;
    return error && !(error instanceof Stop) ? { error: describeError(error) } : {};
  }

  /**
   * @param {string} json
   * @param {number} at
   */
  argument(json, at) {
    const value = JSON.parse(json);
    if (!Array.isArray(value) || !this.entry || !this.loaded) return value;
    const called = methodsCalledOn(this.entry.parameters[at], this.entry.code);
    return asWanted(value, called, this.loaded.values.values());
  }

  /** @param {string[]} words */
  async callFunction(words) {
    terminal.allowEnters();
    let values;
    try {
      values = words.map((word, at) => this.argument(word, at));
    } catch (error) {
      return { error: describeError(error, "not_called") };
    }
    try {
      const value = await this.entry?.call(values);
      if (value === undefined) await this.waitUntilQuiet();
      return { value: plain(value) };
    } catch (error) {
      return error instanceof Stop ? {} : { error: this.blame(error) };
    }
  }

  /** @param {unknown} error */
  blame(error) {
    const loadError = this.loaded?.error;
    // All that follows a missing module is left unset.
    if (describeError(loadError).cause === "missing") return describeError(loadError);
    const wasCutShort = loadError && /before initialization|not a constructor/.test(String(error));
    if (wasCutShort) return describeError(loadError, "not_loaded");
    // It wants a queue of the student's own, and was given an array.
    const [, holder, method] = /(\w+)\.(\w+) is not a function/.exec(String(error)) ?? [];
    const isOnArgument = this.entry?.parameters.includes(holder);
    const wantsOtherType = isQueueMethod(method) || method === "split";
    return describeError(error, isOnArgument && wantsOtherType ? "not_called" : undefined);
  }
}

module.exports = { Harness };

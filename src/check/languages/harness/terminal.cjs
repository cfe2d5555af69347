// Stands in for the keyboard and the screen, in each of the ways that a script reaches them. It
// needs nothing of Node's.

const { chance } = require("./chance.cjs");
const { clock } = require("./no_pauses.cjs");

const readMark = "\x1e";
const charactersKept = 256 * 1024;
const mostCharacters = 16 * 1024 * 1024;
const mostReadsPastTheEnd = 20;
const mostEnters = 10_000;
const mostTimersInAPause = 200;

/** Thrown to end a script that exits, prints without end, or asks for ever. */
class Stop extends Error {}

/** @typedef {(value?: any) => void} Listener */

class Terminal {
  /** @type {string[]} */
  lines = [];
  /** @type {"unread" | "read" | "exhausted"} */
  input = "unread";
  /** Past the end of the lines. */
  readsLeft = 0;
  keepsPrint = false;
  /** In a dialog, prompts are printed, each read is marked, and the end of the lines ends the run. */
  isDialog = false;
  isOver = false;
  screen = "";
  /** It grows whenever the script reads or prints. */
  activity = 0;
  /** @type {{argv: string[]}} */
  process = { argv: [] };

  /**
   * @param {string} typed
   * @param {string} printing The protocol's PRINT.
   */
  reset(typed, printing, seed = 0) {
    this.lines = typed.split("\n").slice(0, -1);
    this.input = "unread";
    this.keepsPrint = printing !== "0";
    this.isDialog = printing === "2";
    this.readsLeft = this.isDialog ? 0 : mostReadsPastTheEnd;
    this.isOver = false;
    this.screen = "";
    clock.restart(seed);
    chance.restart(seed);
  }

  /** A function is typed nothing, but may wait for Enter at every pass. */
  allowEnters() {
    this.readsLeft = mostEnters;
  }

  printed = () => (this.isDialog ? this.screen : this.screen.slice(-charactersKept));

  hasOverflowed = () => this.screen.length > mostCharacters;

  /** @returns {never} */
  stop = () => {
    this.isOver = this.isDialog;
    throw new Stop();
  };

  /** @param {unknown} text */
  write = (text) => {
    if (this.hasOverflowed() || this.isOver) throw new Stop();
    if (this.keepsPrint) this.screen += text;
    this.activity += 1;
    return true;
  };

  /** Outside a dialog a prompt is left out, since its numbers could be taken for an answer. */
  prompt = (text = "") => void (this.isDialog && this.write(text));

  /** Past the end, "Press Enter to go on" gets its Enter. */
  readLine = (prompt = "") => {
    this.prompt(prompt + readMark);
    this.input = this.lines.length > 0 ? "read" : "exhausted";
    this.activity += 1;
    if (this.input === "exhausted" && --this.readsLeft < 0) this.stop();
    return this.lines.shift() ?? "";
  };

  readAll = () => {
    this.input = "read";
    return this.lines
      .splice(0)
      .map((line) => line + "\n")
      .join("");
  };

  /** As `fs.readSync` of the standard input. @param {Uint8Array} bytes */
  readInto(bytes, start = 0) {
    if (this.lines.length === 0 && !this.isDialog) return 0;
    const line = new TextEncoder().encode(this.readLine() + "\n");
    const size = Math.min(line.length, bytes.length - start);
    bytes.set(line.subarray(0, size), start);
    if (size < line.length) this.lines.unshift(new TextDecoder().decode(line.subarray(size, -1)));
    return size;
  }

  /** A script that only listens for lines does not say when it wants one. */
  async waitForPauses() {
    let turns = 0;
    do {
      this.activity += 1;
      await new Promise(clock.nextTurn);
    } while (clock.hasTimers() && ++turns < mostTimersInAPause);
  }

  /**
   * Something with events, such as process.stdin. It reads while `event` is listened for.
   * @param {string} event
   * @param {() => string} read
   * @param {string} lastEvent
   */
  source(event, read, lastEvent) {
    const lines = this.lines;
    /** @type {Record<string, Set<Listener>>} */
    const listeners = { [event]: new Set(), [lastEvent]: new Set() };
    let isFlowing = false;
    const close = () => {
      const waiting = source.closed ? [] : listeners[lastEvent];
      source.closed = true;
      for (const listener of waiting) listener();
    };
    const flow = async () => {
      isFlowing = true;
      for (;;) {
        await (this.isDialog ? this.waitForPauses() : null); // It has more listeners to add.
        if (source.closed || lines !== this.lines || listeners[event].size === 0) break;
        if (lines.length === 0 && !this.isDialog) return close();
        const text = read();
        for (const listener of [...listeners[event]]) listener(text);
      }
      isFlowing = false;
    };
    const chain = () => source;
    const source = {
      close,
      closed: false,
      fd: 0,
      ...{ resume: chain, pause: chain, setEncoding: chain },
      /** @type {(name: string, listener: Listener) => unknown} */
      on: (name, listener) => {
        listeners[name]?.add(listener);
        if (name === event && !isFlowing) flow();
        return source;
      },
      /** @type {(name: string, listener: Listener) => unknown} */
      off: (name, listener) => listeners[name]?.delete(listener),
      /** @type {(name: string, listener: Listener) => unknown} */
      once: (name, listener) =>
        source.on(name, function once(value) {
          source.off(name, once);
          listener(value);
        }),
    };
    return source;
  }

  createInterface = ({ prompt = "> " } = {}) => {
    const hasLine = () => this.lines.length > 0 || this.isDialog;
    const readLine = this.readLine;
    const source = this.source("line", readLine, "close");
    return Object.assign(source, {
      prompt: () => this.prompt(prompt),
      setPrompt: (/** @type {string} */ text) => (prompt = text),
      /** @type {(text: string, listener?: Listener) => Promise<unknown>} */
      question: async (text, listener = (line) => line) => {
        if (source.closed && this.isDialog) throw new Error("readline was closed");
        this.prompt(text);
        await null;
        if (hasLine()) return listener(readLine());
        this.input = "exhausted";
        return new Promise(() => {});
      },
      async *[Symbol.asyncIterator]() {
        while (hasLine() && !source.closed) yield readLine();
      },
    });
  };

  /**
   * What `require(name)` gives, if it is a way to read input.
   * @param {string} name
   * @param {any} files Node's `fs`, if there is one.
   */
  module(name, files) {
    const readline = { createInterface: this.createInterface, cursorTo() {}, clearLine() {} };
    /** @type {(file: number, bytes: Uint8Array, start?: number) => number} */
    const readSync = (file, bytes, start, ...more) =>
      file === 0 ? this.readInto(bytes, start) : files.readSync(file, bytes, start, ...more);
    /** @param {string} prompt */
    const keyInYN = (prompt) => /^y/i.test(this.readLine(`${prompt} [y/n]: `));
    /** @type {(file: unknown, options: unknown) => unknown} */
    const readFileSync = (file, options) =>
      file === 0 || file === "/dev/stdin" ? this.readAll() : files.readFileSync(file, options);
    /** @type {Record<string, unknown>} */
    const modules = {
      fs: { ...files, readFileSync, readSync },
      readline: { ...readline, promises: readline },
      "readline/promises": readline,
      "prompt-sync": () => this.readLine,
      "readline-sync": {
        question: this.readLine,
        questionInt: (/** @type {string} */ prompt) => Number(this.readLine(prompt)),
        ...{ keyInYN, keyInYNStrict: keyInYN },
      },
      "timers/promises": { setTimeout: clock.pause },
    };
    return modules[name.replace(/^node:/, "")];
  }

  /**
   * @param {any} process
   * @param {(...values: unknown[]) => string} format As console.log writes its values.
   */
  install(process, format) {
    this.process = process;
    /** @param {unknown[]} values */
    const log = (...values) => this.write(this.keepsPrint ? format(...values) + "\n" : "");
    Object.assign(console, { log, info: log, error: () => {}, warn: () => {} });
    Object.assign(globalThis, { prompt: this.readLine, alert: log });
    /** @type {WeakMap<string[], unknown>} One for each call, which has new lines. */
    const inputs = new WeakMap();
    const stdin = () => {
      const read = this.isDialog ? () => this.readLine() + "\n" : this.readAll;
      if (!inputs.has(this.lines)) inputs.set(this.lines, this.source("data", read, "end"));
      return inputs.get(this.lines);
    };
    Object.defineProperty(process, "stdin", { get: stdin });
    Object.defineProperty(process, "stdout", { value: { write: this.write } });
    process.exit = this.stop;
    Math.random = chance.random;
  }
}

module.exports = { Stop, terminal: new Terminal() };

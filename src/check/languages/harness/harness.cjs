// Runs a JavaScript submission in Node for `hotpotato check`. The protocol is in
// protocol/protocol.hpp.

const crypto = require("node:crypto");
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { format, inspect } = require("node:util");
const { Harness } = require("./calls.cjs");
const { chance } = require("./chance.cjs");
const { load } = require("./load.cjs");
const { terminal } = require("./terminal.cjs");

/** The next request. One is sent only when the last has been answered. */
function receive() {
  const bytes = Buffer.alloc(65536);
  return bytes.toString("utf8", 0, fs.readSync(3, bytes));
}

/** @param {string} line */
function send(line) {
  const bytes = Buffer.from(line + "\n");
  for (let sent = 0; sent < bytes.length;) sent += fs.writeSync(4, bytes, sent);
}

async function serve() {
  const files = process.argv.slice(2);
  const exit = process.exit;
  inspect.defaultOptions.maxArrayLength = null; // An order of 300 must be printed whole.
  terminal.install(process, format);
  Object.assign(crypto, { randomInt: chance.randomInt });
  const realRequire = Module.prototype.require;
  Object.assign(Module.prototype, {
    /** @param {string} name Every file gets our stand-ins for the ways to read input. */
    require(name) {
      return terminal.module(name, fs) ?? realRequire.call(this, name);
    },
  });
  const harness = new Harness(
    files,
    (file, timeout) => load(path.resolve(file), timeout),
    setImmediate,
  );
  process.on("uncaughtException", (error) => harness.noteLateError(error));

  send(await harness.listing(`Node ${process.versions.node}`));
  for (let request = receive(); request; request = receive()) send(await harness.answer(request));
  exit.call(process, 0);
}

serve();

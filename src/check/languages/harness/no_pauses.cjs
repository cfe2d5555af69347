// A script's clock. A pause for effect takes no time: timers run in their order, and the clock jumps
// ahead to each. It needs nothing of Node's.

/** @type {Set<Timer>} */
const pending = new Set();
let now = 0;

class Timer {
  /**
   * @param {() => void} action
   * @param {unknown} delay
   * @param {boolean} repeats
   */
  constructor(action, delay, repeats) {
    this.action = action;
    this.delay = Math.max(1, Number(delay) || 1);
    this.repeats = repeats;
    this.due = 0;
    this.refresh();
  }

  refresh() {
    this.due = now + this.delay;
    pending.add(this);
    clock.nextTurn(runNextTimer);
    return this;
  }

  ref = () => this;
  unref = () => this;
}

function runNextTimer() {
  const [next] = [...pending].sort((one, other) => one.due - other.due);
  if (!next) return;
  now = Math.max(now, next.due);
  pending.delete(next);
  if (next.repeats) next.refresh();
  next.action();
}

/** @type {(repeats: boolean) => (action: Function, delay?: unknown, ...values: unknown[]) => Timer} */
const starter =
  (repeats) =>
  (action, delay, ...values) =>
    new Timer(() => action(...values), delay, repeats);

/** @type {(timer: Timer) => void} */
const cancel = (timer) => void pending.delete(timer);

const clock = {
  /** @type {(action: (value?: unknown) => void) => unknown} As Node's `setImmediate`. */
  nextTurn: () => undefined,

  hasTimers: () => pending.size > 0,

  /** @type {(delay: unknown, value?: unknown) => Promise<unknown>} */
  pause: (delay, value) => new Promise((resolve) => starter(false)(resolve, delay, value)),

  /** @param {number} seed */
  restart(seed) {
    pending.clear();
    now = 1e12 + seed * 1001;
  },

  /** @param {(action: (value?: unknown) => void) => unknown} nextTurn */
  install(nextTurn) {
    clock.nextTurn = nextTurn;
    const promised = { [Symbol.for("nodejs.util.promisify.custom")]: clock.pause };
    Object.assign(globalThis, {
      setTimeout: Object.assign(starter(false), promised),
      setInterval: starter(true),
      clearTimeout: cancel,
      clearInterval: cancel,
    });
    Date.now = () => (now += 1); // A loop that waits for the clock must end.
  },
};

module.exports = { clock };

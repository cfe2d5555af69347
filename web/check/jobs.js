// One job runs at a time, and a new one ends the last.

/** @typedef {(signal: AbortSignal) => Promise<void>} Job */

export class Jobs {
  running = new AbortController();
  /** @type {AbortController | undefined} Of a job that is still running the editor's code. */
  onCode = undefined;
  /** @type {(() => void) | undefined} What to do again when the exercise changes. */
  repeat = undefined;

  /** @param {(error: unknown) => void} onError */
  constructor(onError) {
    this.onError = onError;
  }

  /** @param {Job} job */
  async start(job) {
    this.running.abort();
    const running = new AbortController();
    this.running = running;
    try {
      await job(running.signal);
    } catch (error) {
      if (!running.signal.aborted) this.onError(error);
      running.abort();
    }
  }

  /** @param {Job} job Its result is worthless once the code has changed. */
  async startOnCode(job) {
    const done = this.start(job);
    const { running } = this;
    this.onCode = running;
    await done;
    if (this.onCode === running) this.onCode = undefined;
  }

  /** Says whether there was such a job to stop. */
  stopOnCode() {
    if (!this.onCode || this.onCode.signal.aborted) return false;
    this.onCode.abort();
    return true;
  }
}

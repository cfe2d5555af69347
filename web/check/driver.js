// Makes the calls that the judge asks for, as src/check/driver.cpp does for the command.

import { freshSandbox, Stopped } from "./sandbox.js";

/** @import { Call, Checker, Replay, Report, Submission } from "./checker.js" */

const secondsToLoad = 20;
const secondsToSearch = 90;

/** Python stops itself when its time is up, which saves starting it again. */
const secondsOfGrace = 2;

/** The code cannot be judged. The message says why, in full sentences. */
class CannotCheck extends Error {}

/** A harness in a worker, which is started again whenever it is lost. */
class Harness {
  /**
   * @param {Submission} submission
   * @param {AbortSignal} signal
   */
  constructor(submission, signal) {
    this.submission = submission;
    this.signal = signal;
    /** @type {import("./sandbox.js").Sandbox | undefined} */
    this.sandbox = undefined;
    this.loaded = "";
    signal.addEventListener("abort", this.end);
  }

  end = () => {
    this.sandbox?.end();
    this.sandbox = undefined;
  };

  /**
   * @param {string} verb
   * @param {unknown} request
   * @param {number} seconds
   */
  async ask(verb, request, seconds) {
    if (!this.sandbox || this.signal.aborted) throw new Error("it was stopped");
    return this.sandbox.ask(verb, request, seconds);
  }

  /**
   * @param {string} verb
   * @param {unknown} request
   */
  async prepare(verb, request) {
    try {
      return await this.ask(verb, request, secondsToLoad);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      throw new CannotCheck(
        "Its code outside any function does not end, so no game could be played.",
      );
    }
  }

  /** @returns {Promise<string>} The listing. */
  async start() {
    this.sandbox = await freshSandbox(this.submission.language);
    this.loaded = "";
    return this.prepare("list", this.submission);
  }

  /** @param {Call} call */
  async load(call) {
    if (!this.sandbox) await this.start();
    if (call.isAfresh || this.loaded !== call.load) await this.prepare("answer", call.load);
    this.loaded = call.load;
  }

  /**
   * @param {Call} call
   * @returns {Promise<[action: string, text: string]>} What to tell the judge.
   */
  async call(call) {
    await this.load(call);
    const seconds = call.seconds + secondsOfGrace;
    try {
      return ["take", await this.ask("answer", call.line, seconds)];
    } catch (error) {
      this.end();
      if (error instanceof Stopped) return ["stop", error.message];
      // The worker itself gave way, as Python does when it frees a very long chain of nodes.
      const failure = { message: `this browser could not run it (${Object(error).message})` };
      return ["take", JSON.stringify({ error: { ...failure, cause: "not_loaded" } })];
    }
  }
}

/** A second harness, for sources with edits in them. What goes wrong with it is a wrong edit. */
class EditedHarness extends Harness {
  deadline = performance.now() + secondsToSearch * 1000;

  /** @returns {Promise<[action: string, text: string]>} */
  async begin() {
    return ["begin edited", await this.start().catch(() => "{}")];
  }

  /** @type {Harness["call"]} */
  async call(call) {
    if (performance.now() > this.deadline) return ["stop", "time"];
    return super.call(call).catch(() => ["stop", "time"]);
  }
}

/**
 * @param {Checker} checker
 * @param {number} id What the checker knows the submission by.
 * @param {Submission} submission
 * @param {AbortSignal} signal
 * @param {(failure: string) => void} [onFailure] Hears of a wrong game before its line is found.
 * @returns {Promise<Report>}
 */
export async function judge(checker, id, submission, signal, onFailure) {
  if (submission.report) return submission.report;
  const harness = new Harness(submission, signal);
  /** @type {EditedHarness | undefined} */
  let edited;
  let failure = "";
  try {
    let step = checker({ action: "begin", id }, [await harness.start()]);
    while (step.call) {
      if (step.failure && step.failure !== failure) onFailure?.((failure = step.failure));
      let answer;
      if (step.files.length > 0) {
        edited?.end();
        edited = new EditedHarness({ ...submission, sources: step.files }, signal);
        answer = edited.begin();
      } else {
        answer = (step.call.hasEdits && edited ? edited : harness).call(step.call);
      }
      const [action, text] = await answer;
      signal.throwIfAborted();
      step = checker({ action, id }, [text]);
    }
    return step.report;
  } catch (error) {
    signal.throwIfAborted();
    const cause = Object(error).message;
    const finding =
      error instanceof CannotCheck ? cause : `It could not be checked here: ${cause}.`;
    return checker({ action: "give up", id }, [finding]).report;
  } finally {
    harness.end();
    edited?.end();
  }
}

/**
 * Plays one game of a Python solution again, and gives each step.
 * @param {Submission} submission
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @returns {Promise<import("./stepper.js").Trace>}
 */
export async function trace(submission, { call }, signal) {
  const harness = new Harness(submission, signal);
  try {
    await harness.load(call);
    return JSON.parse(await harness.ask("trace", call.line, secondsToLoad));
  } finally {
    harness.end();
  }
}

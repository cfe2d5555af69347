// The class on the screen, and what the teacher does with it. Each change starts from the stored
// class, so that it adds to what another tab has done.

import { messageOf } from "../common/messages.js";
import { announce } from "../common/show.js";
import { byId } from "../dom.js";
import { announceAttendance, drawAtRest, drawChosen, seatClass } from "./board.js";
import { areAlike } from "./class.js";
import { sayRhyme } from "./rhyme.js";
import { findClass, saveClass } from "./store.js";
import {
  hasTurns,
  present,
  withAttendance,
  withoutLatestTurn,
  withoutTurns,
  withTurn,
} from "./turns.js";

/** @import { Class } from "./class.js" */

const trouble = byId("trouble", HTMLElement);

/** @param {Class} group */
const seatsOf = ({ pupils }) => pupils.map(({ number, name }) => [number, name]);

export class Picker {
  /** @type {AbortController | undefined} Only while a rhyme is being said. */
  #rhyme;

  /** @param {Class} group */
  constructor(group) {
    /** As it is drawn. */
    this.group = group;
    this.#seat();
    this.#draw(group);
  }

  stopRhyme() {
    this.#rhyme?.abort();
    this.#rhyme = undefined;
  }

  /** Draws what another tab has changed, and tells whether it has. */
  catchUp() {
    const stored = this.#stored();
    if (areAlike(stored, this.group)) return false;
    const wasRhyming = this.#rhyme !== undefined;
    this.#draw(stored);
    if (wasRhyming) announce("", "Another tab changed this class. Pick again.");
    return true;
  }

  async pick() {
    this.#draw(this.#stored());
    if (present(this.group).length === 0) return announce("", "Everyone is away today");
    const rhyme = new AbortController();
    this.#rhyme = rhyme;
    try {
      const chosen = await sayRhyme(this.group, rhyme.signal);
      if (this.catchUp()) return;
      this.group = withTurn(this.group, chosen);
      saveClass(this.group);
      drawChosen(this.group, chosen);
    } catch (error) {
      if (!rhyme.signal.aborted) trouble.textContent = messageOf(error);
    } finally {
      this.#rhyme = undefined;
    }
  }

  /** During a rhyme, the latest pick is the one that is under way. */
  undo() {
    this.#change((group) => (this.#rhyme ? group : withoutLatestTurn(group)));
  }

  startOver() {
    if (!hasTurns(this.#stored())) return;
    if (confirm("Forget who has had a turn?")) this.#change(withoutTurns);
  }

  #stored() {
    return findClass(this.group.id) ?? this.group;
  }

  #seat() {
    seatClass(this.group, (number, isAway) => {
      this.#change((group) => withAttendance(group, number, isAway));
      announceAttendance(this.group, number);
    });
  }

  /** @param {(group: Class) => Class} change */
  #change(change) {
    const changed = change(this.#stored());
    saveClass(changed);
    this.#draw(changed);
  }

  /** @param {Class} group */
  #draw(group) {
    this.stopRhyme();
    // The same seats are left in place, so that the keyboard's focus stays in the register.
    const hasSameSeats = areAlike(seatsOf(group), seatsOf(this.group));
    this.group = group;
    if (!hasSameSeats) this.#seat();
    trouble.textContent = "";
    drawAtRest(group);
  }
}

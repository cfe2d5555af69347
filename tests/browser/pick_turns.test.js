// The fairness of Pick over many lessons. This needs no browser.

import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";

import { namesOf, newClass } from "../../web/pick/class.js";
import { matchLines, withLines } from "../../web/pick/list.js";
import {
  present,
  waiting,
  withAttendance,
  withoutLatestTurn,
  withTurn,
} from "../../web/pick/turns.js";

globalThis.crypto ??= webcrypto; // Node 18 lacks it.

test("as pupils come and go, nobody is owed two turns, and Undo restores every count", () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const everyone = [..."ABCDEFG"];
  let group = newClass(everyone, "", "you");
  for (let step = 0; step < 5000; ++step) {
    if (below(20) === 0) {
      const names = everyone.filter((name) => name === "A" || below(4) > 0);
      group = withLines(group, group, matchLines(group, names));
      assert.deepEqual(namesOf(group), names);
    }
    const { number } = group.pupils[below(group.pupils.length)];
    group = withAttendance(group, number, below(3) === 0);
    const candidates = waiting(group);
    if (candidates.length === 0) continue;
    const before = group;
    group = withTurn(group, candidates[below(candidates.length)]);
    assert.deepEqual(withoutLatestTurn(group).pupils, before.pupils, `step ${step}`);
    const fewestHere = Math.min(...present(group).map(({ turns }) => turns));
    assert.ok(
      group.pupils.every(({ turns }) => turns >= fewestHere - 1),
      `step ${step}`,
    );
  }
  assert.ok(group.history.length <= 2 * group.lastNumber + 1);
});

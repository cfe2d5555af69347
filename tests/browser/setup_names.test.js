// What the names box can tell from the text alone. These need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { namesInCode, otherReading } from "../../web/common/typed_names.js";

test("a list from a program gives its names", () => {
  for (const text of [
    '["Bill", "D\'Arcy"]',
    "names = ['Bill', 'D\\'Arcy',]",
    'String[] names = {"Bill", "D\'Arcy"};',
    'const names = [\n  "Bill",\n  "D\'Arcy"\n];',
    'Arrays.asList("Bill", "D\'Arcy")',
    'hotPotato(["Bill", "D\'Arcy"], 7)',
    'print(hotPotato(["Bill", "D\'Arcy"], 7))',
    "[“Bill”, “D'Arcy”]",
    '"Bill", "D\'Arcy"',
  ]) {
    assert.deepEqual(namesInCode(text), ["Bill", "D'Arcy"], text);
  }
  assert.deepEqual(namesInCode("[Bill, Mary Jane]"), ["Bill", "Mary Jane"]);
});

test("other text with quotes or brackets is left to the roster's reader", () => {
  for (const text of [
    '"Lee, Ann"\n"Kim, Bo"',
    '"Name","Team"\n"Ann","Red"',
    "O'Neil\nD'Arcy",
    "[x] Ann\n[x] Bo",
    'Ann\nRobert ("Bob")',
    'Ann, Bo, Robert ("Bob")',
    '{"Ann": "Red"}',
  ]) {
    assert.equal(namesInCode(text), undefined, text);
  }
});

test("a line of words may be split, without its joining words", () => {
  assert.deepEqual(otherReading("Ann Bo and Cy", ["Ann Bo and Cy"]).names, ["Ann", "Bo", "Cy"]);
});

test("names that have one reading are offered no other", () => {
  assert.equal(otherReading("Mary Smith", ["Mary Smith"]), undefined);
  assert.equal(otherReading("Ann, Bo and Cy", ["Ann", "Bo", "Cy"]), undefined);
  assert.equal(otherReading("Name\nAnn,\nBo,", ["Ann", "Bo"]), undefined);
  assert.equal(otherReading("Class 7B\nMary Ann Lee", ["Mary Ann Lee"]), undefined);
});

test("text with a label is not offered split at every comma", () => {
  assert.equal(otherReading("Ann, Bo and Cy\nAbsent: Di, Ed", ["Ann", "Bo", "Cy"]), undefined);
});

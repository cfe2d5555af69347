// The code that the editor begins with.

import { sentencesOf, wordsOf } from "./wording.js";

/** @param {string} language */
export const starterPath = (language) => (language === "Python" ? "hot_potato.py" : "hotPotato.js");

/** @param {URLSearchParams} options */
const requiredBy = (options) => wordsOf(options.get("require") ?? "");

/** @param {URLSearchParams} options */
function parametersOf(options) {
  const takes = options.get("takes");
  if (takes) return wordsOf(takes);
  const required = requiredBy(options);
  if (options.get("counts") === "every") return [required.includes("names") ? "names" : "n", "k"];
  return required.includes("number") ? ["n", "k"] : ["names", "num"];
}

/**
 * @param {URLSearchParams} options
 * @param {string[]} parameters
 */
function taskOf(options, parameters) {
  const hasNames = parameters.includes("names");
  const count = parameters.includes("num") ? "num" : "k";
  const players = hasNames ? "the names" : "n players";
  const first = parameters.includes("start") ? "The one in seat start" : `The first of ${players}`;
  const rule =
    options.get("counts") === "every"
      ? `${first} counts 1. Every k-th player round the circle is out.`
      : `${first} holds the potato. Pass it ${count} times; whoever holds it then is out.`;
  const seat = `the last seat left, counting from ${options.get("seats-from") ?? 1}`;
  const required = requiredBy(options);
  const verb = required.includes("prints") || required.includes("program") ? "print" : "return";
  const winner = hasNames ? "that name" : seat;
  const answer = required.includes("order") ? "the order in which they went out" : winner;
  return `${rule} Go on until one is left, and ${verb} ${answer}.`;
}

/**
 * @param {string} text
 * @param {string} opening What begins each line.
 */
function comment(text, opening) {
  const lines = text.match(/\S.{0,64}(?=\s|$)/g) ?? [];
  return lines.map((line) => `${opening} ${line}\n`).join("");
}

/**
 * @param {string} language
 * @param {URLSearchParams} options Spelled out.
 */
export function starterText(language, options) {
  const isPython = language === "Python";
  const mark = isPython ? "#" : "//";
  if (options.has("timed")) {
    return comment(`Write your whole program here. ${sentencesOf(options).join(" ")}`, mark);
  }
  const parameters = parametersOf(options);
  const task = taskOf(options, parameters);
  if (requiredBy(options).includes("program")) {
    return comment(`Write a program that asks for ${parameters.join(" and ")}. ${task}`, mark);
  }
  const isJosephus = options.get("counts") === "every" && !parameters.includes("names");
  const usualName = isPython ? "hot_potato" : "hotPotato";
  const name = options.get("function") ?? (isJosephus ? "josephus" : usualName);
  const heading = `${name.split(".").pop()}(${parameters.join(", ")})`;
  return isPython
    ? `def ${heading}:\n${comment(task, "    #")}    return None\n`
    : `function ${heading} {\n${comment(task, "  //")}  return null;\n}\n`;
}

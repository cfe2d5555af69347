// A report's offer of other options, as a sentence and a button.

import { element } from "../dom.js";
import { adopt } from "./address.js";
import { phrasesOf } from "./wording.js";

/** @param {import("./checker.js").Offer} offer */
export function offerRow({ condition, settings }) {
  const phrases = phrasesOf(new URLSearchParams(settings)).map((phrase) => `“${phrase}”`);
  if (phrases.length < Object.keys(settings).length) {
    return element("p", "", `${condition}, it takes the hotpotato command to check it.`);
  }
  const button = element("button", "", `Check with ${phrases.join(" and ")}`);
  button.onclick = () => adopt(settings);
  return element("div", "offer row", element("p", "", `${condition}:`), button);
}

// Reads the Watch page as a viewer does.

import { hotpotato } from "./support.js";

/** The line at the start and after each event, as the command narrates it. */
export function narratedLines(names, options) {
  const args = Object.entries(options).map(([key, value]) =>
    value === "true" ? `--${key}` : `--${key}=${value}`,
  );
  const narration = hotpotato("simulate", ...names, ...args, "--front", "left");
  const lists = narration.match(/\['.*'\]/g);
  return lists.map((list) => JSON.parse(list.replaceAll("'", '"')));
}

export function address(names, options) {
  const named = names.map((name) => ["name", name]);
  return `/watch?${new URLSearchParams([...named, ...Object.entries(options)])}`;
}

/** Waits until the page has seen its size, on which it draws its circle again. Needs no clock. */
export function laidOut(page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement));
  });
}

export async function ready(page) {
  await page.locator("#caption").waitFor();
  await laidOut(page);
  return page;
}

/** What is on show now. */
export function shown(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((found) => found.textContent.trim());
    return {
      caption: texts("#caption")[0],
      counter: texts("#counter > *").join(" ").trim(),
      line: texts("#line .box .name"),
      marks: texts("#line .mark"),
      holders: texts("#ring .holder .label"),
      out: texts("#out li"),
      lit: texts("#code mark"),
      step: texts("#step-text")[0],
      verdict: texts("#verdict")[0],
    };
  });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return shown(page);
}

/** Waits for the URL's parameter to be this; `null` for none. */
export function urlHas(page, key, value) {
  return page.waitForURL((url) => url.searchParams.get(key) === value);
}

// The Check page gives the command's verdict, in its words, on each Python and JavaScript solution
// of tests/data/solutions/.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

import { checkPage, chromebook, disagreements } from "./check_support.js";
import { browserTest } from "./support.js";

const folder = new URL("../data/solutions/", import.meta.url);

/** The format is described at the top of python.txt. */
function* solutionsIn(name) {
  let files = {};
  for (const part of readFileSync(new URL(name, folder), "utf8").split(/^=== /m).slice(1)) {
    const [heading, ...texts] = part.split(/^--- /m);
    const [title, words] = heading.split("|").map((field) => field.trim());
    const named = texts.map((text) => /(.*)\n([^]*)/.exec(text).slice(1));
    if (named.length > 0) files = Object.fromEntries(named);
    const [target, ...flags] = words.replaceAll("'", "").split(" ");
    // The page is given all of the files, so the command must be too.
    yield { title, files, words: [Object.keys(files).length > 1 ? "." : target, ...flags] };
  }
}

function isForPage({ files, words }) {
  const hasScript = Object.keys(files).some((name) => /\.(py|ipynb|[cm]?js)$/.test(name));
  return hasScript && !words.includes("--run") && !words.includes("--with");
}

for (const name of readdirSync(folder).filter((name) => name.endsWith(".txt"))) {
  const solutions = [...solutionsIn(name)].filter(isForPage);
  if (solutions.length === 0) continue;
  browserTest(`they agree on the ${solutions.length} solutions of ${name}`, async ({ open }) => {
    const page = await open(checkPage.href, chromebook);
    const found = [];
    for (const { title, files, words } of solutions) {
      const [first] = await disagreements(page, files, words);
      if (first) found.push(`${title}: the command said ${first}`);
    }
    assert.deepEqual(found, []);
  });
}

// Writes Python's library for the Check page, by running python_library.py in Pyodide.
// Argument: the zip to write.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.FS.mkdir("/harness");
for (const folder of ["../../check/languages/harness/", "../../../web/check/python/"]) {
  const url = new URL(folder, import.meta.url);
  for (const name of readdirSync(url).filter((name) => /\.(py|json)$/.test(name))) {
    pyodide.FS.writeFile(`/harness/${name}`, readFileSync(new URL(name, url)));
  }
}
pyodide.runPython(readFileSync(new URL("python_library.py", import.meta.url), "utf8"));
writeFileSync(process.argv[2], pyodide.FS.readFile("/library.zip"));

"""Adds the harness to Pyodide's library, and compiles each module that the page imports at once.

Compiling them took more than half of Python's start in the page.
"""

import importlib
import importlib.util
import marshal
import os
import shutil
import sys
import zipfile

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
NEVER_STALE = (1).to_bytes(4, "little") + bytes(8)  # The flags and the hash of a .pyc file.

sys.path.insert(0, "/harness")
importlib.import_module("harness_page")
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}

shutil.copy(LIBRARY, "/library.zip")
with zipfile.ZipFile("/library.zip", "a") as library:
    for name in os.listdir("/harness"):
        if name.endswith((".py", ".json")):
            with open(f"/harness/{name}", "rb") as file:
                library.writestr(zipfile.ZipInfo(name), file.read())
    for name in library.namelist():
        if imported & {f"{LIBRARY}/{name}", f"/harness/{name}"}:
            code = compile(library.read(name), f"{LIBRARY}/{name}", "exec", dont_inherit=True)
            compiled = importlib.util.MAGIC_NUMBER + NEVER_STALE + marshal.dumps(code)
            library.writestr(zipfile.ZipInfo(name + "c"), compiled)

"""An error and its cause, made fit for JSON. The causes are listed in report/error.hpp."""

from __future__ import annotations

import errno
import re
import sys
from collections import Counter

PYTHON_2_NAMES = {"xrange", "raw_input", "reduce", "unicode", "basestring", "long"}
PYTHON_2_MESSAGES = ("Missing parentheses in call to", "multiple exception types")

# What a line may look like that needs at least this version of Python.
NEWER_SYNTAX = [
    ((3, 11), r"^\s*except\s*\*"),
    ((3, 12), r"^\s*((class|def)\s+\w+\[|type\s+\w+(\[.*\])?\s*=)"),
    ((3, 12), r"""\b[fF](["']).*\{[^}]*(\1.*\1.*\}|\\.*\}|(?<=\{)\s*$)"""),
    ((3, 14), r"""\bt["'].*\{"""),
]


def line_of(error: SyntaxError) -> str:
    """The error's own `text` may be only a part of an f-string."""
    with open(error.filename or "", encoding="utf-8", errors="replace") as file:
        return "".join(file.readlines()[(error.lineno or 1) - 1:][:1])


def cause_of_syntax_error(error: SyntaxError) -> str:
    if isinstance(error, TabError) or error.msg.startswith(PYTHON_2_MESSAGES):
        return "python_2"
    try:
        line = line_of(error)
    except OSError:  # It was in a text that the program gave to eval.
        return "crash"
    if any(sys.version_info < needed and re.search(form, line) for needed, form in NEWER_SYNTAX):
        return "newer_version"
    return "notebook_cell" if str(error.filename).endswith(".ipynb") else "does_not_compile"


def cause_of(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return cause_of_syntax_error(error)
    if isinstance(error, (ImportError, FileNotFoundError)):
        return "missing"
    if isinstance(error, PermissionError):
        return "confined"
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "no_room"
    if isinstance(error, NameError) and not isinstance(error, UnboundLocalError):
        return "python_2" if error.name in PYTHON_2_NAMES else "unknown_name"
    # Python 2's range was a list.
    if isinstance(error, (AttributeError, TypeError)) and str(error).startswith("'range' object"):
        return "python_2"
    return "needs_screen" if type(error).__name__ == "TclError" else "crash"


def describe_error(error: BaseException, cause: str | None = None) -> dict[str, object]:
    places = []
    call = error.__traceback__
    while call is not None:
        places.append(f"{call.tb_frame.f_code.co_filename}:{call.tb_lineno}")
        call = call.tb_next
    if isinstance(error, RecursionError) and places:
        places.append(Counter(places).most_common(1)[0][0])  # It is the call that never ends.
    words = str(error)
    if isinstance(error, SyntaxError):
        places.append(f"{error.filename}:{error.lineno}")
        words = error.msg
    message = f"{type(error).__name__}: {words}" if words else type(error).__name__
    return {
        "message": message[:500],
        "trace": "\n".join(places[:-21:-1]),
        "cause": cause or cause_of(error),
        "name": error.name if isinstance(error, NameError) else None,
    }

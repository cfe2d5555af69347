"""Runs a Python submission for `hotpotato check`. The protocol is in protocol/protocol.hpp.

harness.py FILE...    lists what can be called, and makes the calls that it is sent
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import sys

sys.path.insert(0, os.path.dirname(__file__))
import harness_limits as limits  # noqa: E402
import harness_loading as loading  # noqa: E402
from harness_chance import fix_chance  # noqa: E402
from harness_errors import describe_error  # noqa: E402
from harness_heap import Recorder  # noqa: E402
from harness_listing import Entry, entries_in  # noqa: E402
from harness_terminal import Dialog, Terminal  # noqa: E402
from harness_textbook import supply_textbook  # noqa: E402
from harness_values import plain  # noqa: E402
from no_pauses import skip_pauses, start_clock  # noqa: E402

del sys.path[0]

Message = dict[str, object]


class Harness:
    """The submission's files must be in the current folder."""

    def __init__(self, paths: list[str]) -> None:
        self.paths = paths
        self.entries: list[Entry] = []
        self.broken: list[Message] = []
        self.project = loading.Project()
        for path in paths:
            try:
                source = self.project.source(path)
                self.entries += entries_in(path, source.statements)
                self.broken += map(describe_error, source.broken_cells)
            except (SyntaxError, ValueError) as error:
                self.broken.append(describe_error(error))

    def listing(self) -> str:
        return to_line({
            "version": "Python " + sys.version.split()[0],
            "can_watch_heap": True,
            "broken": self.broken,
            "callables": [entry.description() for entry in self.entries],
        })

    def answer(self, line: str) -> str:
        verb, *fields = line.rstrip("\n").split("\t")
        if verb == "load":
            self.entry = self.entries[int(fields[0])]
            look_for_imports(self.entry.file, self.paths)
            limits.choose_edit(fields[1])
            self.load(is_quick=fields[1] != "0")
            return "{}"
        milliseconds, printing, seed, watches_heap, edit, steps, typed, *arguments = fields
        fix_chance(int(seed))
        start_clock(int(seed))
        if edit:
            limits.choose_edit(edit)
            # Few steps take long only if a list or a number doubles at each.
            with limits.Allowance(0.05 + int(steps) / 50_000, int(steps)):
                lines = typed.replace("|", "\n")
                return to_line(self.call(printing, lines, arguments, explains_errors=False))
        recorder = Recorder(os.getcwd()) if watches_heap == "1" else None
        with limits.Allowance(int(milliseconds) / 1000), recorder or contextlib.nullcontext():
            reply = self.call(printing, typed.replace("|", "\n"), arguments)
        return to_line(recorder.added_to(reply) if recorder else reply)

    def load(self, is_quick: bool = False) -> None:
        if self.entry.kind != "program":
            self.module = self.project.load(self.entry, is_quick)

    def call(self, printing: str, typed: str, arguments: list[str],
             explains_errors: bool = True) -> Message:
        is_program = self.entry.kind == "program"
        values = [] if is_program else [json.loads(argument) for argument in arguments]
        reply: Message = {}
        is_dialog = printing == "2"
        kind = Dialog if is_dialog else Terminal
        with kind(typed if is_program else None, keeps_print=printing != "0") as terminal:
            try:
                if is_program:
                    self.project.run_program(self.entry.file, arguments, is_dialog)
                else:
                    reply["value"] = plain(self.entry.call(self.module, values))
            except limits.Stop as stop:
                if stop.reason != "input":
                    reply["limit"] = stop.reason
            except EOFError:
                terminal.input = "exhausted"
            except SystemExit:
                pass
            except BaseException as error:
                reply["error"] = self.project.blame(error, values) if explains_errors else {}
        return {**reply, "printed": terminal.printed(), "input": terminal.input}


def to_line(message: Message) -> str:
    return json.dumps(message, ensure_ascii=False)


def look_for_imports(path: str, others: list[str]) -> None:
    folders = [os.path.dirname(os.path.abspath(one)) for one in [path, *others]]
    sys.path[:] = dict.fromkeys([folders[0], os.getcwd(), *sys.path, *folders])
    for package in ("pythonds", "pythonds3"):
        if package not in sys.modules and importlib.util.find_spec(package) is None:
            supply_textbook(package)


def prepare() -> None:
    sys.setrecursionlimit(10_000)
    skip_pauses()


def main() -> None:
    paths = sys.argv[1:]
    sys.argv = paths[:1]
    prepare()
    replies = open(4, "w", encoding="utf-8", errors="replace")
    harness = Harness(paths)
    print(harness.listing(), file=replies, flush=True)
    for request in open(3, encoding="utf-8"):
        print(harness.answer(request), file=replies, flush=True)


if __name__ == "__main__":
    main()

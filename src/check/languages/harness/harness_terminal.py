"""Stands in for the keyboard and the screen during one call."""

from __future__ import annotations

import builtins
import io
import sys

from harness_limits import Stop

TYPE_CHECKING = False  # Importing typing takes a tenth of a whole check.
if TYPE_CHECKING:
    from typing import Any

BYTES_KEPT = 256 * 1024
MOST_BYTES = 16 * 1024 * 1024
MOST_READS_PAST_THE_END = 20
MOST_ENTERS = 10_000
READ_MARK = b"\x1e"

real_open = builtins.open


class Terminal(io.RawIOBase):
    """With nothing `typed`, every "Press Enter to go on" gets its Enter."""

    def __init__(self, typed: str | None, keeps_print: bool, refuses_input: bool = False) -> None:
        self.unread = None if typed is None else typed.encode()
        self.keeps_print = keeps_print
        self.refuses_input = refuses_input
        self.input = "unread"
        self.reads_left = MOST_ENTERS if typed is None else MOST_READS_PAST_THE_END
        self.screen = bytearray()

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def readinto(self, buffer: Any) -> int:
        if self.refuses_input or self.reads_left < 0:
            self.input = "exhausted"
            raise Stop("input")
        if self.unread is None:
            self.input = "exhausted"
            self.reads_left -= 1
            buffer[:1] = b"\n"
            return 1
        piece = self.unread[:len(buffer)]
        self.unread = self.unread[len(piece):]
        buffer[:len(piece)] = piece
        self.input = "read"
        self.reads_left -= not piece
        return len(piece)

    def write(self, data: Any) -> int:
        if self.keeps_print and len(self.screen) > MOST_BYTES:
            self.keeps_print = False
            raise Stop("output")
        if self.keeps_print:
            self.screen += data
        return len(data)

    def printed(self) -> str:
        return self.screen[-BYTES_KEPT:].decode(errors="replace")

    def __enter__(self) -> Terminal:
        self.saved = (sys.stdin, sys.stdout, sys.stderr, builtins.input, builtins.open)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self), "utf-8")
        sys.stdout = self.output = io.TextIOWrapper(io.BufferedWriter(self), "utf-8", "replace")
        sys.stderr = io.StringIO()
        setattr(builtins, "input", read_line)
        setattr(builtins, "open", open_file)
        return self

    def __exit__(self, *_error: object) -> None:
        try:
            sys.stdout.flush()
            self.output.flush()
        except (Stop, ValueError, AttributeError):
            pass  # It has printed too much, or has closed or replaced its standard output.
        sys.stdin, sys.stdout, sys.stderr = self.saved[:3]
        setattr(builtins, "input", self.saved[3])
        setattr(builtins, "open", self.saved[4])


class Dialog(Terminal):
    """It marks each read on the screen, hands over one line, and stops at the end of the lines."""

    def readinto(self, buffer: Any) -> int:
        self.output.flush()
        self.screen += READ_MARK
        if not self.unread:
            raise Stop("input")
        return super().readinto(memoryview(buffer)[:self.unread.index(b"\n") + 1])

    def printed(self) -> str:
        return self.screen.decode(errors="replace") if self.keeps_print else ""

    def __enter__(self) -> Dialog:
        super().__enter__()
        setattr(builtins, "input", ask)
        return self


def ask(prompt: object = "") -> str:
    print(prompt, end="")
    return read_line()


def read_line(_prompt: object = "") -> str:
    """The prompt is left out, since its numbers could be taken for an answer."""
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.rstrip("\n")


def open_file(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
    if file in (0, "/dev/stdin"):
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return real_open(file, mode, *more, **named)

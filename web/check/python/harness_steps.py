"""Records a call line by line, for a student to step through."""

from __future__ import annotations

import ast
import sys
import types
from collections.abc import Iterable

from harness_heap import Recorder


class StepRecorder(Recorder):
    """Its pictures are of every line, with the numbers and texts, and the line that runs next."""

    most_steps = 3000

    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self.bytes_printed = 0
        self.frames: list[object] = []
        self.unsent: list[object] = []

    def record(self, frame: types.FrameType, event: str) -> None:
        self.frames, changed = self.camera.take(frame)
        self.unsent += changed
        if event == "line":
            place = {"file": self.camera.path_of(frame), "line": frame.f_lineno}
            self.pictures.append({**place, **self.picture(), "printed": self.newly_printed()})

    def picture(self) -> dict[str, object]:
        """After the call, it shows what the last line left behind."""
        objects, self.unsent = self.unsent, []
        return {"frames": self.frames, "objects": objects}

    def trace(self, trees: list[ast.Module]) -> dict[str, object]:
        return {
            "classes": self.camera.classes(),
            "steps": self.pictures,
            "end": self.picture(),
            "isCutShort": self.is_cut_short,
            "indexes": indexes_in(node for tree in trees for node in ast.walk(tree)),
        }

    def newly_printed(self) -> str:
        sys.stdout.flush()
        terminal = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
        screen: bytes = getattr(terminal, "screen", b"")
        text = screen[self.bytes_printed:][:2000].decode(errors="replace")
        self.bytes_printed = len(screen)
        return text


def last_name(node: ast.AST | None) -> str:
    return str(getattr(node, "id", getattr(node, "attr", "")))


def indexes_in(nodes: Iterable[ast.AST]) -> list[tuple[str, str]]:
    """Each list's name with a name that indexes it, as in `self.items[front]` or `left.pop(at)`."""
    uses: list[tuple[ast.AST, ast.AST | None]] = []
    for node in nodes:
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            uses += [(node.value, node.slice.lower), (node.value, node.slice.upper)]
        elif isinstance(node, ast.Subscript):
            uses.append((node.value, node.slice))
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            if node.func.attr in ("pop", "insert") and node.args:
                uses.append((node.func.value, node.args[0]))
    return sorted({(last_name(row), last_name(index)) for row, index in uses if last_name(index)})

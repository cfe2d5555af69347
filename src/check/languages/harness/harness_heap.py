"""Pictures of a running program's objects, in the form that container/heap.hpp describes.

They are taken without running any of the student's code.
"""

from __future__ import annotations

import collections
import itertools
import sys
import types

from harness_limits import Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_STEPS = 5000
MOST_FRAMES = 60
MOST_OBJECTS = 200
MOST_ITEMS = 128
COLLECTIONS = (list, collections.deque, tuple, set, frozenset, range, dict)
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType,
            types.MemberDescriptorType, types.GetSetDescriptorType, property, staticmethod,
            classmethod)
SIGNS_OF_ITEMS = ("__len__", "__next__", "qsize", "size")


class Kind:
    """What is the same for all objects of one class."""

    def __init__(self, cls: type, number: int, folder: str) -> None:
        self.number = number
        path = str(getattr(sys.modules.get(cls.__module__), "__file__", ""))
        self.file = path.removeprefix(folder) if path.startswith(folder) else ""
        module = cls.__module__.lstrip("_").replace("harness_textbook", "pythonds")
        is_plain = self.file or module == "builtins"
        self.name = cls.__name__ if is_plain else f"{module}.{cls.__name__}"
        self.base: Any = next((base for base in COLLECTIONS if issubclass(cls, base)), None)
        if issubclass(cls, collections.OrderedDict):
            self.base = collections.OrderedDict
        may_have_items = module not in ("builtins", "io") and any(
            hasattr(cls, sign) for sign in SIGNS_OF_ITEMS)
        self.has_fields = bool(self.file) or may_have_items or cls is types.SimpleNamespace
        self.is_opaque = may_have_items and not self.file and not self.base
        self.members = [vars(parent) for parent in cls.__mro__ if parent.__module__ != "builtins"]
        self.slots = [(name, slot) for members in self.members for name, slot in members.items()
                      if isinstance(slot, types.MemberDescriptorType)]
        # `items = []` in a class's body is a list that its objects share.
        self.shared = [(name, members) for members in self.members if self.file
                       for name, value in members.items() if is_data(name, value)]

    def fields_of(self, value: object) -> dict[str, object]:
        if not self.has_fields:
            return {}
        fields = {name: members.get(name) for name, members in self.shared}
        for name, slot in self.slots:
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                pass
        if type(value).__dictoffset__:
            fields.update(object.__getattribute__(value, "__dict__"))
        if self.file:
            return fields
        return {name: part for name, part in fields.items() if isinstance(part, COLLECTIONS)}


def is_data(name: object, value: object) -> bool:
    return not str(name).startswith(("__", "_abc_")) and not issubclass(type(value), NOT_DATA)


class Camera:
    def __init__(self, folder: str) -> None:
        self.folder = folder + "/"
        self.kinds: dict[type, Kind] = {}
        self.numbers: dict[int, int] = {}
        self.objects: list[object] = []  # Kept alive, so that no id is used twice.
        self.latest: dict[int, object] = {}
        self.found: dict[int, None] = {}
        self.depth = 0

    def classes(self) -> list[dict[str, object]]:
        return [{"name": kind.name, "file": kind.file, "holds_any": True}
                for kind in self.kinds.values()]

    def is_students(self, frame: types.FrameType) -> bool:
        return frame.f_code.co_filename.startswith(self.folder)

    def path_of(self, frame: types.FrameType) -> str:
        return frame.f_code.co_filename.removeprefix(self.folder)

    def kind_of(self, value: object) -> Kind:
        cls = type(value)
        if cls not in self.kinds:
            self.kinds[cls] = Kind(cls, len(self.kinds), self.folder)
        return self.kinds[cls]

    def cell(self, value: Any) -> object:
        cls = type(value)
        if value is None or cls is bool:
            return value
        if cls is str:
            return value[:200]
        if cls is int or cls is float:
            return value if abs(value) < 1e15 else "a huge number"
        number = self.numbers.setdefault(id(value), len(self.objects))
        if number == len(self.objects):
            self.objects.append(value)
        self.found[number] = None
        return [number]

    def cells(self, members: dict[str, object]) -> list[list[object]]:
        return [[name, self.cell(value)] for name, value in members.items() if is_data(name, value)]

    def describe_frame(self, frame: types.FrameType) -> dict[str, object]:
        code = frame.f_code
        variables = frame.f_locals
        described: dict[str, object] = {"function": code.co_name,
                                        "variables": self.cells(variables)}
        first = variables.get(code.co_varnames[0]) if code.co_argcount else None
        if any(code.co_name in vars(parent) for parent in type(first).__mro__):
            described["class"] = self.kind_of(first).number
        return described

    def describe_object(self, number: int) -> dict[str, object]:
        value = self.objects[number]
        kind = self.kind_of(value)
        fields = kind.fields_of(value)
        described: dict[str, object] = {"id": number, "class": kind.number}
        if kind.is_opaque and not fields:
            described["is_opaque"] = True
        if kind.base:
            items = list(itertools.islice(kind.base.__iter__(value), MOST_ITEMS))
            described["items"] = [self.cell(item) for item in items]
            if len(items) == MOST_ITEMS:
                described["is_opaque"] = True
        if isinstance(value, dict):
            for key, part in itertools.islice(dict.items(value), MOST_ITEMS):
                fields[str(key if type(key) in (str, int) else self.cell(key))] = part
        described["fields"] = self.cells(fields)
        return described

    def take(self, innermost: types.FrameType) -> tuple[list[Any], list[object]]:
        """The student's frames, and the objects that have changed since the last picture."""
        self.found = {}
        frames = []
        frame: types.FrameType | None = innermost
        while frame:
            if self.is_students(frame) and frame.f_code.co_name != "<module>":
                frames.append(self.describe_frame(frame))
            if self.is_students(frame):
                outermost = frame
            frame = frame.f_back
        self.depth = len(frames)
        top_level = {**innermost.f_globals, **outermost.f_globals}
        frames.append({"function": "", "variables": self.cells(top_level)})

        changed: list[object] = []
        done = 0
        while done < min(len(self.found), MOST_OBJECTS):
            waiting = list(self.found)[done:MOST_OBJECTS]
            done += len(waiting)
            for number in waiting:
                described = self.describe_object(number)
                if len(self.found) > MOST_OBJECTS:
                    described["is_opaque"] = True
                if described != self.latest.get(number):
                    self.latest[number] = described
                    changed.append(described)
        return frames, changed


class Recorder:
    """While it is in force, it takes a picture at each line that changes an object or a pointer."""

    most_steps = MOST_STEPS

    def __init__(self, folder: str) -> None:
        self.camera = Camera(folder)
        self.pictures: list[dict[str, object]] = []
        self.steps = 0
        self.place: dict[str, object] = {}
        self.is_cut_short = False

    def __enter__(self) -> None:
        sys.settrace(self.follow)

    def __exit__(self, *_error: object) -> None:
        sys.settrace(None)

    def added_to(self, reply: dict[str, object]) -> dict[str, object]:
        heap = {"classes": self.camera.classes(), "pictures": self.pictures,
                "is_cut_short": self.is_cut_short}
        return {"heap": heap} if self.is_cut_short else {**reply, "heap": heap}

    def follow(self, frame: types.FrameType, event: str, _value: object) -> Any:
        if not self.camera.is_students(frame):
            return None
        # The harness adds a statement of its own on the first line of each function.
        is_heading = frame.f_lineno == frame.f_code.co_firstlineno and frame.f_lasti < 8
        if event == "return" or (event == "line" and not is_heading):
            self.steps += 1
            self.record(frame, event)
        running = frame.f_back if event == "return" else frame
        if running and self.camera.is_students(running):
            self.place = {"file": self.camera.path_of(running), "line": running.f_lineno}
        if self.steps >= self.most_steps or self.camera.depth > MOST_FRAMES:
            self.is_cut_short = True
            raise Stop("time")
        return self.follow

    def record(self, frame: types.FrameType, _event: str) -> None:
        frames, changed = self.camera.take(frame)
        for one in frames:
            one["variables"] = [pair for pair in one["variables"] if type(pair[1]) is list]
        if changed or not self.pictures or frames != self.pictures[-1]["frames"]:
            self.pictures.append({**self.place, "frames": frames, "objects": changed})

"""What can be called in a file. The file is read, not run."""

from __future__ import annotations

import ast
import types
from collections.abc import Iterator

from harness_queues import as_wanted, methods_called_on

ARGUMENT_COUNTS = (2, 3, 4)  # The players and the count; maybe a size, and the first holder.
NOT_PROGRAMS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Entry:
    """The first `for_owner` arguments go to the constructor of the class `owner`."""

    def __init__(self, kind: str, file: str, name: str = "", owner: str = "",
                 parameters: tuple[str, ...] = (), for_owner: int | None = None,
                 function: ast.FunctionDef | None = None) -> None:
        self.kind = kind
        self.file = file
        self.name = name
        self.owner = owner
        self.parameters = parameters
        self.for_owner = for_owner
        self.methods_called = [methods_called_on(one, function) if function else set()
                               for one in parameters]

    def description(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "name": ".".join(filter(None, [self.owner, self.name])) or self.file,
            "file": self.file,
            "parameters": [{"name": name} for name in self.parameters],
        }

    def call(self, module: types.ModuleType, arguments: list[object]) -> object:
        for at in range(self.for_owner or 0, min(len(arguments), len(self.parameters))):
            players = arguments[at]
            if isinstance(players, list):
                arguments[at] = as_wanted(players, self.methods_called[at], module)
        holder = getattr(module, self.owner) if self.owner else module
        if self.for_owner is not None:
            holder = holder(*arguments[:self.for_owner])
        if not self.name:
            return holder
        return getattr(holder, self.name)(*arguments[self.for_owner or 0:])


def marks_on(node: ast.FunctionDef | ast.ClassDef) -> str:
    return " ".join(ast.dump(mark) for mark in node.decorator_list)


def parameters_of(function: ast.FunctionDef, count: int, skipped: int) -> tuple[str, ...] | None:
    """The first `count`, if it can be called with so many."""
    names = [one.arg for one in function.args.posonlyargs + function.args.args][skipped:]
    fits = len(names) - len(function.args.defaults) <= count <= len(names)
    return tuple(names[:count]) if fits else None


def constructor_parameters(owner: ast.ClassDef, count: int) -> tuple[str, ...] | None:
    for node in owner.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            return parameters_of(node, count, skipped=1)
    fields = [node for node in owner.body if isinstance(node, ast.AnnAssign)]
    if "dataclass" not in marks_on(owner):
        fields = []
    fits = sum(field.value is None for field in fields) <= count <= len(fields)
    return tuple(ast.unparse(field.target) for field in fields[:count]) if fits else None


def entries_of_method(path: str, owner: ast.ClassDef, method: ast.FunctionDef,
                      count: int) -> Iterator[Entry]:
    marks = marks_on(method)
    if "staticmethod" in marks or "classmethod" in marks:
        own = parameters_of(method, count, skipped=int("classmethod" in marks))
        if own is not None:
            yield Entry("function", path, method.name, owner.name, own, None, method)
        return
    for for_owner in range(count + 1):
        first = constructor_parameters(owner, for_owner)
        rest = parameters_of(method, count - for_owner, skipped=1)
        if first is not None and rest is not None and "property" not in marks:
            yield Entry("function", path, method.name, owner.name, first + rest, for_owner, method)


def entries_taking(count: int, path: str, node: ast.stmt) -> Iterator[Entry]:
    if isinstance(node, ast.FunctionDef):
        parameters = parameters_of(node, count, 0)
        if parameters is not None:
            yield Entry("function", path, node.name, "", parameters, None, node)
    if isinstance(node, ast.ClassDef):
        for method in node.body:
            if isinstance(method, ast.FunctionDef) and not method.name.startswith("__"):
                yield from entries_of_method(path, node, method, count)
        parameters = constructor_parameters(node, count)
        if parameters is not None:
            yield Entry("constructor", path, "", node.name, parameters, count)


def entries_of(path: str, node: ast.stmt) -> list[Entry]:
    """Each with the fewest arguments that it can take."""
    fewest: dict[str, Entry] = {}
    for count in ARGUMENT_COUNTS:
        for entry in entries_taking(count, path, node):
            fewest.setdefault(entry.name, entry)
    return list(fewest.values())


def entries_in(path: str, statements: list[ast.stmt]) -> list[Entry]:
    # Of two with one name, Python keeps the later.
    found = {(entry.owner, entry.name): entry
             for node in statements for entry in entries_of(path, node)}
    is_program = not all(isinstance(node, NOT_PROGRAMS) for node in statements)
    return [*found.values(), *([Entry("program", path)] if is_program else [])]

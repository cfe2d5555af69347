"""Fills a queue for a function that wants one, and empties one that a function returns."""

from __future__ import annotations

import ast
import collections
import json
import os
import types
from collections.abc import Callable, Iterator

# The loader reads from a folder for the command, and from a zip for the page.
METHODS: dict[str, list[str]] = json.loads(globals()["__loader__"].get_data(
    os.path.join(os.path.dirname(__file__), "queue_methods.json")))


class CannotFill(Exception):
    """The student's queue did not take our players, which may be our mistake."""


def takes_nothing(method: object) -> bool:
    code = getattr(method, "__code__", None)
    return code is not None and code.co_argcount - len(getattr(method, "__defaults__") or ()) == 1


def taker_of(queue: object) -> Callable[[], object] | None:
    methods = (getattr(queue, name, None) for name in METHODS["take"])
    return next(filter(takes_nothing, methods), None)


def students_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All at or below a node, but for the edits that edits/printer.hpp adds."""
    yield node
    test = getattr(node, "test", None)
    has_edits = isinstance(test, ast.Compare) and getattr(test.left, "id", "") == "hotpotato_edit"
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not (has_edits and field == "orelse"):
                yield from students_nodes(child)


def methods_called_on(parameter: str, function: ast.FunctionDef) -> set[str]:
    """None at all if the function gives the name another value, as in `names = deque(names)`."""
    methods = set()
    for node in students_nodes(function):
        if isinstance(node, ast.Name) and node.id == parameter and isinstance(node.ctx, ast.Store):
            return set()
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            if isinstance(node.func.value, ast.Name) and node.func.value.id == parameter:
                methods.add(node.func.attr)
    return methods


def queue_class_with(methods: set[str], module: types.ModuleType) -> type | None:
    """The one class that has these methods, if they show that it is used as a queue."""
    if methods <= set(dir(list)) or methods.isdisjoint([*METHODS["take"], "get"]):
        return None
    classes = {value for value in vars(module).values()
               if isinstance(value, type) and methods <= set(dir(value))}
    if not classes and methods <= set(dir(collections.deque)):
        return collections.deque
    if not classes and {"put", "get"} <= methods:
        from queue import Queue

        return Queue if methods <= set(dir(Queue)) else None
    return classes.pop() if len(classes) == 1 else None


def as_wanted(players: list[object], methods: set[str], module: types.ModuleType) -> object:
    """The players in a container that has these methods, or else in their list."""
    queue_class = queue_class_with(methods, module)
    # A function that never adds, but for a deque's, does not show which end is the rear.
    known = {"append"} if queue_class is collections.deque else methods
    adder = next((name for name in METHODS["add"] if name in known), None)
    if queue_class is None or adder is None:
        return players
    try:
        queue = queue_class()
        for player in players:
            getattr(queue, adder)(player)
    except Exception as error:
        raise CannotFill(f"a new {queue_class.__name__} did not take the players") from error
    return queue

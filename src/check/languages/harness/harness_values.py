"""Values, made fit for JSON."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from harness_queues import METHODS, taker_of

MOST_ITEMS = 1000


def member(value: object, *names: str) -> object:
    """The first of these attributes that the value has, called if it is a method."""
    for name in names:
        if hasattr(value, name):
            found = getattr(value, name)
            return found() if callable(found) else found
    return None


def items_of(value: object) -> list[object] | None:
    """Those of a list, a generator or the student's own queue, front first."""
    take = taker_of(value)
    size = take and member(value, "__len__", *METHODS["size"])
    if take and isinstance(size, int):
        return [take() for _ in range(min(size, MOST_ITEMS))]
    if isinstance(value, Iterable):
        return list(itertools.islice(value, MOST_ITEMS))
    return None


def plain(value: object, depth: int = 3) -> object:
    if isinstance(value, str):
        return value[:10_000]
    if isinstance(value, (int, float)):
        return value if abs(value) < 1e15 else "a huge number"
    if value is None or depth == 0:
        return None
    if isinstance(value, dict):
        return {str(key): plain(item, depth - 1) for key, item in list(value.items())[:MOST_ITEMS]}
    if hasattr(value, "winner"):
        return {"winner": plain(member(value, "winner"), depth)}
    items = items_of(value)
    if items is not None:
        return [plain(item, depth - 1) for item in items]
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return {name.strip("_"): plain(getattr(value, name, None), depth - 1) for name in names}

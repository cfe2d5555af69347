"""Stops a student's code from the inside, so that a hang costs no new process."""

from __future__ import annotations

import ast
import builtins
import sys
import time


class Stop(BaseException):
    """The student's code cannot catch this. The reason is "time", "output" or "input"."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Allowance:
    """While it is in force, code that has been through `add_steps` has so much processor time."""

    current: Allowance | None = None

    def __init__(self, seconds: float, steps: int = 2**62) -> None:
        self.steps_left = steps
        self.deadline = time.process_time() + seconds
        self.next_look = time.monotonic() + seconds  # This clock is much cheaper to read.

    def __enter__(self) -> None:
        self.outer = Allowance.current
        Allowance.current = self
        if "threading" in sys.modules:
            stop_endless_waits()

    def __exit__(self, *_error: object) -> None:
        Allowance.current = self.outer


def stop_endless_waits() -> None:
    """An empty queue.Queue waits for another thread to fill it, and takes no step meanwhile."""
    threading = sys.modules["threading"]
    real_wait = threading.Condition.wait

    def wait_if_others_run(condition: object, timeout: float | None = None) -> object:
        if timeout is None and threading.active_count() == 1:
            raise Stop("time")
        return real_wait(condition, timeout)

    if real_wait.__name__ == "wait":
        threading.Condition.wait = wait_if_others_run


def take_step() -> bool:
    allowance = Allowance.current
    if allowance is None:
        return True
    allowance.steps_left -= 1
    if allowance.steps_left < 0:
        raise Stop("time")
    if time.monotonic() > allowance.next_look:
        seconds_left = allowance.deadline - time.process_time()
        if seconds_left < 0:
            raise Stop("time")
        allowance.next_look = time.monotonic() + seconds_left
    return True


def choose_edit(number: str) -> None:
    """For sources that have edits in them: see edits/printer.hpp."""
    setattr(builtins, "hotpotato_edit", int(number))


def added(node: ast.AST, neighbour: ast.AST) -> None:
    """Puts a node that is not the student's on its neighbour's line."""
    for part in ast.walk(node):
        ast.copy_location(part, neighbour)


def add_steps(tree: ast.AST) -> None:
    """Makes each turn of a loop, and each call, take a step."""
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            step = ast.Expr(ast.Call(ast.Name("hotpotato_step", ast.Load()), [], []))
            added(step, node)
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node, False)
            node.body.insert(1 if has_docstring else 0, step)
        elif isinstance(node, ast.comprehension):
            condition = ast.Call(ast.Name("hotpotato_step", ast.Load()), [], [])
            added(condition, node.iter)
            node.ifs.insert(0, condition)
        elif isinstance(node, ast.Try) and node.handlers:
            stop = ast.Name("hotpotato_stop", ast.Load())
            handler = ast.ExceptHandler(stop, None, [ast.Raise(None, None)])
            added(handler, node)
            node.handlers.insert(0, handler)


choose_edit("0")
setattr(builtins, "hotpotato_step", take_step)
setattr(builtins, "hotpotato_stop", Stop)

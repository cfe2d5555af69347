"""What the Check page adds to the command's harness."""

from __future__ import annotations

# Imported now, these are in the memory that every run starts from.
import collections  # noqa: F401
import json
import os
import sys
import typing  # noqa: F401

import harness_limits
from harness_steps import StepRecorder

from harness import Harness, prepare

LEAST_SECONDS = 0.5
MONITORING_TOOL = 4  # Python gives this number no meaning.


class WallClockAllowance(harness_limits.Allowance):
    """A browser has no clock of processor time, and a short limit must outlast a busy moment."""

    def __init__(self, seconds: float, steps: int = 2**62) -> None:
        super().__init__(max(seconds, LEAST_SECONDS), steps)


kept_errors: dict[int, BaseException] = {}


def keep_deep_error(_code: object, _offset: int, error: BaseException) -> None:
    """Python frees frames and nodes by recursion, and a runaway's would fill a browser's stack."""
    is_late = isinstance(error, harness_limits.Stop) and error.reason == "time"
    if is_late or isinstance(error, RecursionError):
        kept_errors[id(error)] = error


def keep_deep_errors() -> None:
    monitoring = getattr(sys, "monitoring")  # The page's Python is newer than the command's.
    raised = monitoring.events.RAISE
    monitoring.use_tool_id(MONITORING_TOOL, "hotpotato")
    monitoring.register_callback(MONITORING_TOOL, raised, keep_deep_error)
    monitoring.set_events(MONITORING_TOOL, raised)


def open_submission(folder: str, paths: str) -> Harness:
    setattr(harness_limits, "Allowance", WallClockAllowance)
    sys.path[:] = filter(None, sys.path)  # The harness says where imports are looked for.
    os.chdir(folder)
    prepare()
    keep_deep_errors()
    return Harness(json.loads(paths))


def trace(harness: Harness, line: str) -> str:
    """Makes one call, and gives each step of it and the reply."""
    recorder = StepRecorder(os.getcwd())
    with recorder:
        reply = json.loads(harness.answer(line))
    trees = [source.tree for source in harness.project.sources.values()]
    return json.dumps({**recorder.trace(trees), "reply": reply})

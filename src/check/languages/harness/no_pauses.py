"""The program's clock. A pause for effect takes no time, but a thread that counts the seconds in
the background still ticks at its own pace."""

from __future__ import annotations

import _thread
import importlib.machinery
import os
import sys
import time
import types

MAIN_THREAD = _thread.get_ident()
real_sleep = time.sleep
real_system = os.system
now = 0.0
runs = 0


def start_clock(seed: int) -> None:
    global now, runs
    now = 1e9 + seed * 1.001
    runs += 1


def read_clock() -> float:
    """It moves on at each look, so that a loop which waits for it ends."""
    global now
    now += 0.001
    return now


def system(command: str) -> int:
    """To start a shell at each turn would take far longer than the game."""
    return 0 if command in ("cls", "clear", "pause") else real_system(command)


def is_main_thread_waiting_for_others() -> bool:
    frame = sys._current_frames().get(MAIN_THREAD)
    return frame is None or frame.f_code.co_filename.endswith("/threading.py")


def sleep(seconds: float) -> None:
    global now
    if _thread.get_ident() == MAIN_THREAD:
        now += seconds
        return
    run = runs
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        real_sleep(0.005)
        if run != runs:
            raise SystemExit  # Its program is over.
        if is_main_thread_waiting_for_others():
            return


def shorten_sleep_of(asyncio: types.ModuleType) -> None:
    real_async_sleep = asyncio.sleep

    async def async_sleep(delay: float, result: object = None) -> object:
        # While a thread reads a line for one task, another task may be a clock.
        has_threads = sys.modules["threading"].active_count() > 1
        may_be_clock = has_threads and len(asyncio.all_tasks()) > 1
        return await real_async_sleep(delay if may_be_clock else 0, result)

    setattr(asyncio, "sleep", async_sleep)


class AsyncioLoader(importlib.machinery.SourceFileLoader):
    """Changes asyncio only if it is imported, which takes as long as a whole check."""

    @classmethod
    def find_spec(cls, name: str, *_where: object) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name) if name == "asyncio" else None
        if spec is None or spec.origin is None or not spec.submodule_search_locations:
            return None
        spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module: types.ModuleType) -> None:
        super().exec_module(module)
        shorten_sleep_of(module)


def skip_pauses() -> None:
    setattr(time, "sleep", sleep)
    setattr(time, "time", read_clock)
    setattr(time, "time_ns", lambda: int(read_clock() * 1e9))
    setattr(os, "system", system)
    sys.meta_path.insert(0, AsyncioLoader)

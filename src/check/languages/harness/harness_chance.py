"""Fixes a program's chance, so that the same seed gives the same run."""

from __future__ import annotations

import os
import random

source = random.Random()
real_seed = random.Random.seed


def seed(generator: random.Random, start: int | None = None, version: int = 2) -> None:
    real_seed(generator, source.getrandbits(64) if start is None else start, version)


def fix_chance(start: int) -> None:
    real_seed(source, start)
    setattr(random.Random, "seed", seed)
    setattr(random, "seed", getattr(random, "_inst").seed)  # It was bound to the real method.
    setattr(random, "_urandom", source.randbytes)
    setattr(os, "urandom", source.randbytes)
    random.seed()

"""Lets work be tried briefly, so that what proves long can be run again where it delays nobody."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from games.solver.compiled import is_compiled

T = TypeVar("T")

BRIEF_SECONDS = 0.25
# A compiled search cannot be interrupted, and this many states take it about as long.
BRIEF_STATES = 200_000

_deadline: float | None = None


class TooLong(Exception):
    pass


def briefly(work: Callable[[], T]) -> T:
    """For a process that does one thing at a time. Raises ``TooLong`` at a ``check`` past time."""
    global _deadline
    _deadline = time.thread_time() + BRIEF_SECONDS
    try:
        return work()
    finally:
        _deadline = None


def check() -> None:
    if _deadline is not None and time.thread_time() > _deadline:
        raise TooLong


def states(budget: int) -> int:
    return budget if _deadline is None else min(budget, BRIEF_STATES)


@contextmanager
def loading_kernels() -> Iterator[None]:
    """Compiling them is long work. Loading them, once, is not counted."""
    global _deadline
    if _deadline is not None and not is_compiled():
        raise TooLong
    began = time.thread_time()
    yield
    if _deadline is not None:
        _deadline += time.thread_time() - began

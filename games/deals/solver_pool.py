"""Runs the solver in child processes.

Compiling holds the GIL and a search takes much memory, so neither happens in a
process that relays moves. Work that a player waits for never queues behind work done ahead.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from django.utils.translation import gettext_lazy as _

from core.limits import too_many
from core.refusals import unavailable

P = ParamSpec("P")
T = TypeVar("T")

_stopping = threading.Event()


class SolverPool:
    def __init__(self, processes: int, max_calls: int, niceness: int) -> None:
        self._processes, self._niceness = processes, niceness
        self._call_slots = threading.BoundedSemaphore(max_calls)
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function that needs no Django, and wait for its result."""
        if not self._call_slots.acquire(blocking=False):
            raise too_many(_("The solver is busy. Try again in a moment."), 5)
        try:
            pool = self._open()
            return pool.submit(work, *args, **kwargs).result()
        except BrokenProcessPool:
            with self._lock:
                if self._pool is pool:
                    self._pool = None
            raise unavailable() from None
        finally:
            self._call_slots.release()

    def _open(self) -> ProcessPoolExecutor:
        with self._lock:
            if _stopping.is_set():
                raise unavailable()
            if self._pool is None:
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(
                    self._processes, spawn, _init_child, (self._niceness,)
                )
            return self._pool


def stop() -> None:
    """End all solver work now, so that this process can exit without waiting for it."""
    _stopping.set()
    for child in multiprocessing.active_children():
        child.kill()


def _init_child(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


AWAITED = SolverPool(processes=2, max_calls=12, niceness=5)
AHEAD = SolverPool(processes=1, max_calls=12, niceness=15)

"""Makes a crowd at the daily wait before their clocks start, and not while they run.

A process's threads share one core. Given more than it can do, it would start every clock at once
and then keep all the players waiting for their tables.
"""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

# A turn gives way, for a moment at most, while more tables than this are being opened.
MAX_TABLES_OPENING = 2
GIVE_WAY_SECONDS = 0.25
# A longer turn is waiting for the database or the solver, which is no reason to hold others up.
LONGEST_TURN_SECONDS = 1.0


class Turnstile:
    def __init__(self) -> None:
        self._queue: deque[threading.Event] = deque()
        self._turn_began = 0.0
        self._tables_opening = 0
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return len(self._queue)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For work before a clock starts: one at a time, in order. Enter before any query."""
        called = threading.Event()
        with self._changed:
            self._queue.append(called)
            self._call_first()
        try:
            while not called.wait(LONGEST_TURN_SECONDS):
                if time.monotonic() - self._turn_began > LONGEST_TURN_SECONDS:
                    break
            with self._changed:
                self._changed.wait_for(self._has_room, GIVE_WAY_SECONDS)
            yield
        finally:
            with self._changed:
                self._queue.remove(called)
                self._call_first()

    @contextmanager
    def opening_table(self) -> Iterator[None]:
        """For work that a player waits for with their clock running. It never waits itself."""
        with self._changed:
            self._tables_opening += 1
        try:
            yield
        finally:
            with self._changed:
                self._tables_opening -= 1
                self._changed.notify_all()

    def _has_room(self) -> bool:
        return self._tables_opening <= MAX_TABLES_OPENING

    def _call_first(self) -> None:
        if self._queue and not self._queue[0].is_set():
            self._turn_began = time.monotonic()
            self._queue[0].set()


TURNSTILE = Turnstile()

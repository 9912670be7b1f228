"""Shares a few places out in turns among threads."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from core.fair_queue import Asker, Bounds, FairQueue, NoPlace

T = TypeVar("T")


class _Ticket(Generic[T]):
    def __init__(self) -> None:
        self.called = threading.Event()
        self.place: T


class Places(Generic[T]):
    def __init__(self, places: Iterable[T], bounds: Bounds, timeout: float) -> None:
        self._free, self._timeout = list(places), timeout
        self.waiting = FairQueue[_Ticket[T]](bounds)
        self._lock = threading.Lock()

    @contextmanager
    def place_for(self, asker: Asker) -> Iterator[T]:
        ticket = _Ticket[T]()
        with self._lock:
            self.waiting.add(asker, ticket)
            self._call_next()
        ticket.called.wait(self._timeout)
        with self._lock:
            if not ticket.called.is_set():
                self.waiting.remove(asker, ticket)
                raise NoPlace
        try:
            yield ticket.place
        finally:
            with self._lock:
                self._free.append(ticket.place)
                self._call_next()

    def _call_next(self) -> None:
        if self._free and self.waiting:
            ticket = self.waiting.pop()
            # The place that was used last, so that a quiet site never starts a second process.
            ticket.place = self._free.pop()
            ticket.called.set()

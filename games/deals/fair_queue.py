"""Shares a few places out in turns: between addresses, and within each between its players."""

import threading
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

MAX_WAITING_PER_PLAYER = 8
MAX_WAITING_PER_ADDRESS = 100
MAX_WAITING = 300


class Asker(NamedTuple):
    address: str
    player: Hashable


class NoPlace(Exception):
    """The queue is full, or the wait was too long."""


class _Ticket(Generic[T]):
    def __init__(self) -> None:
        self.called = threading.Event()
        self.place: T


class FairQueue(Generic[T]):
    def __init__(self, places: Iterable[T], timeout: float) -> None:
        self._free, self._timeout = list(places), timeout
        # Whoever is served goes to the back of these dictionaries.
        self._waiting: dict[str, dict[Hashable, deque[_Ticket[T]]]] = {}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        with self._lock:
            return sum(map(self._count_at, self._waiting))

    @contextmanager
    def place_for(self, asker: Asker) -> Iterator[T]:
        ticket = self._join(asker)
        ticket.called.wait(self._timeout)
        with self._lock:
            if not ticket.called.is_set():
                self._remove(asker, ticket)
                raise NoPlace
        try:
            yield ticket.place
        finally:
            with self._lock:
                self._free.append(ticket.place)
                self._call_next()

    def _join(self, asker: Asker) -> _Ticket[T]:
        ticket = _Ticket[T]()
        with self._lock:
            own = self._waiting.get(asker.address, {}).get(asker.player, ())
            if (
                len(own) >= MAX_WAITING_PER_PLAYER
                or self._count_at(asker.address) >= MAX_WAITING_PER_ADDRESS
                or sum(map(self._count_at, self._waiting)) >= MAX_WAITING
            ):
                raise NoPlace
            players = self._waiting.setdefault(asker.address, {})
            players.setdefault(asker.player, deque()).append(ticket)
            self._call_next()
        return ticket

    def _call_next(self) -> None:
        if not (self._free and self._waiting):
            return
        address = next(iter(self._waiting))
        players = self._waiting[address] = self._waiting.pop(address)
        player = next(iter(players))
        players[player] = players.pop(player)
        ticket = players[player][0]
        self._remove(Asker(address, player), ticket)
        # The place that was used last, so that a quiet site never starts a second process.
        ticket.place = self._free.pop()
        ticket.called.set()

    def _remove(self, asker: Asker, ticket: _Ticket[T]) -> None:
        players = self._waiting[asker.address]
        players[asker.player].remove(ticket)
        if not players[asker.player]:
            del players[asker.player]
        if not players:
            del self._waiting[asker.address]

    def _count_at(self, address: str) -> int:
        return sum(map(len, self._waiting.get(address, {}).values()))

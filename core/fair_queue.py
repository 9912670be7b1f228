"""A bounded queue in which addresses take turns, and so do the players at each."""

from collections import Counter, deque
from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Asker(NamedTuple):
    address: str
    player: Hashable


class Bounds(NamedTuple):
    """How many may wait."""

    per_player: int
    per_address: int
    in_all: int


class NoPlace(Exception):
    """The queue is full, or the wait was too long."""


class TooMany(NoPlace):
    """The asker's own share of it is full."""


class FairQueue(Generic[T]):
    """It does no locking and no waiting of its own."""

    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._counts, self._length = bounds, Counter[str](), 0
        # Whoever is served goes to the back of these dictionaries.
        self._waiting: dict[str, dict[Hashable, deque[T]]] = {}

    def __len__(self) -> int:
        return self._length

    def add(self, asker: Asker, item: T) -> None:
        own, bounds = self._waiting.get(asker.address, {}).get(asker.player, ()), self._bounds
        if len(own) >= bounds.per_player or self._counts[asker.address] >= bounds.per_address:
            raise TooMany
        if self._length >= bounds.in_all:
            raise NoPlace
        self._waiting.setdefault(asker.address, {}).setdefault(asker.player, deque()).append(item)
        self._counts[asker.address] += 1
        self._length += 1

    def pop(self) -> T:
        address = next(iter(self._waiting))
        players = self._waiting[address] = self._waiting.pop(address)
        player = next(iter(players))
        players[player] = players.pop(player)
        item = players[player][0]
        self.remove(Asker(address, player), item)
        return item

    def remove(self, asker: Asker, item: T) -> None:
        players = self._waiting[asker.address]
        players[asker.player].remove(item)
        self._counts[asker.address] -= 1
        self._length -= 1
        if not players[asker.player]:
            del players[asker.player]
        if not players:
            del self._waiting[asker.address], self._counts[asker.address]

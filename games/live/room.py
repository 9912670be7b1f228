"""The sockets of one process that follow one race, and the newest state it knows of that race."""

import asyncio
from typing import Protocol

from django.utils import timezone

from core.events import GameChanged
from games.live.admission import Admission
from games.models import Presence
from games.play.visibility import GameState
from games.races.state import RaceState


class Listener(Protocol):
    """A socket, as the process's news reaches it."""

    admission: Admission
    presence: Presence
    state: GameState | None

    def race_changed(self) -> None: ...

    def game_changed(self, event: GameChanged) -> None: ...

    def access_changed(self) -> None: ...


class Room:
    __slots__ = ("_cleared", "_start", "listeners", "race")

    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self.race: RaceState | None = None
        self._cleared = [0, 0]
        self._start: asyncio.TimerHandle | None = None

    def update(self, race: RaceState) -> None:
        """Take in a state. News arrives in any order, so nothing here ever goes backwards."""
        for seat in race.seats:
            self._cleared[seat.number] = max(self._cleared[seat.number], seat.cleared or 0)
        if self.race is None or race.revision >= self.race.revision:
            self.race = race
        self._await_start()
        self._tell()

    def progress(self, event: GameChanged) -> None:
        assert event.seat is not None
        for listener in self.listeners:
            if self.race and self.race.seat_of(listener.admission.user_id) == event.seat:
                listener.game_changed(event)
        if event.cleared > self._cleared[event.seat]:
            self._cleared[event.seat] = event.cleared
            self._tell()

    def close(self) -> None:
        if self._start is not None:
            self._start.cancel()

    def _tell(self) -> None:
        if self.race is not None:
            for seat in self.race.seats:
                seat.cleared = self._cleared[seat.number]
            for listener in self.listeners:
                listener.race_changed()

    def _await_start(self) -> bool:
        """The start is no write to the database, so each room times it for itself."""
        self.close()
        starts_at = self.race.starts_at if self.race else None
        wait = (starts_at - timezone.now()).total_seconds() if starts_at else 0
        if wait > 0:
            self._start = asyncio.get_running_loop().call_later(wait, self._begin)
        return wait > 0

    def _begin(self) -> None:
        if not self._await_start():
            self._tell()

"""A room's updates: a few a second at most, each encoded once for all its sockets."""

import asyncio
from collections.abc import Callable
from math import inf
from typing import Any

import msgspec
from django.utils import timezone

from games.races.room import MAX_SEATS
from games.races.seat import SeatState
from games.races.standings import Standings
from games.races.state import RaceState
from games.races.view import outline, racer

GAP_SECONDS = 0.3
# Every update goes to every player, so in a large room they go out less often.
_GAP_SECONDS_PER_PLAYER, _PROGRESS_GAP_SECONDS_PER_PLAYER = 0.005, 0.025
_LONGEST_GAP_SECONDS = 2


def gap_for(race: RaceState, is_progress: bool = False) -> float:
    # While cards are in play, a change to the room is hardly more than progress.
    is_busy = is_progress or (len(race.seats) > MAX_SEATS and race.starts_at and not race.closed)
    each = _PROGRESS_GAP_SECONDS_PER_PLAYER if is_busy else _GAP_SECONDS_PER_PLAYER
    return min(max(GAP_SECONDS, each * len(race.seats)), _LONGEST_GAP_SECONDS)


class RoomSnapshot:
    def __init__(self, race: RaceState, reactions: dict[int, str]) -> None:
        now = timezone.now()
        self.race, self.has_started = race, race.has_started(now)
        self._standings = Standings(race)
        self._view: dict[str, Any] = dict(outline(race, self._standings, None, "", now))
        self._view["series"] = _raw(self._view["series"])
        self._encoded: dict[int, msgspec.Raw] = {}
        self.version: int = self._view["version"]
        self.reactions = [{"seat": seat, "reaction": each} for seat, each in reactions.items()]

    def view_for(self, user_id: int | None, origin: str) -> dict[str, Any]:
        view = self._view | {"url": origin + self._view["url"]}
        for key, seats in zip(
            ("players", "waiting"), self._standings.shown_to(user_id), strict=True
        ):
            view[key] = [self._entry(seat, user_id) for seat in seats]
        if user_id in self.race.room.removed:
            view["room"] = self._view["room"] | {"removed": True}
        return view

    def message_for(self, user_id: int | None, origin: str) -> dict[str, Any]:
        message: dict[str, Any] = {"type": "race", "race": self.view_for(user_id, origin)}
        return message | {"reactions": self.reactions} if self.reactions else message

    def _entry(self, seat: SeatState, user_id: int | None) -> object:
        if seat.user_id == user_id:
            return racer(self.race, self._standings, seat, user_id, self.has_started)
        if seat.number not in self._encoded:
            entry = racer(self.race, self._standings, seat, None, self.has_started)
            self._encoded[seat.number] = _raw(entry)
        return self._encoded[seat.number]


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


class Throttle:
    """Calls ``publish`` when asked to, but no sooner after the last time than the gap asked for."""

    def __init__(self, publish: Callable[[], bool]) -> None:
        self._publish = publish
        self._last = self._due = -inf
        self._timer: asyncio.TimerHandle | None = None

    def ask(self, gap: float) -> None:
        due = self._last + gap
        if self._timer and self._due <= due:
            return
        self.cancel()
        loop = asyncio.get_running_loop()
        if due <= loop.time():
            self._fire()
        else:
            self._timer, self._due = loop.call_at(due, self._fire), due

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _fire(self) -> None:
        self._timer = None
        if self._publish():
            self._last = asyncio.get_running_loop().time()

"""A room's updates: a few a second at most, each encoded once for all its sockets."""

import asyncio
from collections.abc import Callable
from math import inf
from typing import Any

import msgspec
from django.utils import timezone

from games.races.state import RaceState
from games.races.view import race_view, shown

GAP_SECONDS = 0.3
# Every update goes to every player, so in a large room progress alone goes out less often.
PROGRESS_GAP_SECONDS_PER_PLAYER = 0.025


class RoomSnapshot:
    def __init__(self, race: RaceState, reactions: dict[int, str]) -> None:
        view: dict[str, Any] = dict(race_view(race, None, "", timezone.now()))
        self._view = view
        self._removed = race.room.removed
        self.version: int = view["version"]
        self.rematch = race.rematch
        self.reactions = [{"seat": seat, "reaction": each} for seat, each in reactions.items()]
        lists = {"players": shown(race, race.seats), "waiting": shown(race, race.bench)}
        self._encoded: dict[str, list[object]] = {
            key: [msgspec.Raw(msgspec.json.encode(entry)) for entry in view[key]] for key in lists
        }
        self._entries = {
            seat.user_id: (key, at) for key, seats in lists.items() for at, seat in enumerate(seats)
        }

    def message_for(self, user_id: int | None, origin: str) -> dict[str, Any]:
        view = self._view | self._encoded | {"url": origin + self._view["url"]}
        if user_id is not None and user_id in self._entries:
            key, at = self._entries[user_id]
            view[key] = [*view[key]]
            view[key][at] = self._view[key][at] | {"you": True}
        if user_id in self._removed:
            view["room"] = self._view["room"] | {"removed": True}
        message: dict[str, Any] = {"type": "race", "race": view}
        return message | {"reactions": self.reactions} if self.reactions else message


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

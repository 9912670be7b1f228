"""One process's sockets, and the routing of news to them."""

import asyncio
import contextvars
import secrets
from collections.abc import Coroutine
from typing import Any

from core import events
from core.events import AccessChanged, Event, GameChanged, RaceChanged
from games.live import metrics
from games.live.relay import Relay
from games.live.revocation import login_of
from games.live.room import Listener, Room
from games.live.writer import Writer


class Hub:
    def __init__(self) -> None:
        self.name = secrets.token_hex(8)
        self.writer = Writer()
        self.listeners: set[Listener] = set()
        self.rooms: dict[int, Room] = {}
        # Sockets by what concerns them: ("game", id), ("user", id) or ("login", name).
        self._following: dict[tuple[str, object], set[Listener]] = {}
        self._relay = Relay(self.name, self.deliver)
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # In a context of its own, so that no task started by news keeps a request alive.
        events.deliver_through(
            lambda event: loop.call_soon_threadsafe(
                self.announce, event, context=contextvars.Context()
            )
        )
        metrics.SOCKETS.set_function(lambda: len(self.listeners))
        self.spawn(self._relay.listen())

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def enter(self, listener: Listener) -> Room | None:
        self.listeners.add(listener)
        for topic in _topics(listener):
            self._following.setdefault(topic, set()).add(listener)
        if listener.admission.race_id is None:
            return None
        room = self.rooms.setdefault(listener.admission.race_id, Room())
        room.listeners.add(listener)
        return room

    def leave(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        for topic in _topics(listener):
            self._following[topic].remove(listener)
            if not self._following[topic]:
                del self._following[topic]
        if (race_id := listener.admission.race_id) is not None:
            self.rooms[race_id].listeners.remove(listener)
            if not self.rooms[race_id].listeners:
                self.rooms.pop(race_id).close()

    def announce(self, event: Event) -> None:
        """News from this process, for its own sockets and every other's."""
        self.deliver(event)
        self._relay.publish(event)

    def deliver(self, event: Event) -> None:
        match event:
            case GameChanged():
                if event.race_id is None:
                    for listener in self._following.get(("game", event.game_id), ()):
                        listener.game_changed(event)
                elif room := self.rooms.get(event.race_id):
                    room.progress(event)
            case RaceChanged():
                if room := self.rooms.get(event.race.id):
                    room.update(event.race)
            case AccessChanged():
                for topic in (("user", event.user_id), ("login", event.login)):
                    for listener in self._following.get(topic, ()):
                        listener.access_changed()


def _topics(listener: Listener) -> list[tuple[str, object]]:
    admission = listener.admission
    topics: list[tuple[str, object]] = []
    if admission.game_id is not None:
        topics.append(("game", admission.game_id))
    if admission.user_id is not None:
        topics += [("user", admission.user_id), ("login", login_of(admission.session_key))]
    return topics

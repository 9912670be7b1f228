"""One process's sockets, and the routing of news to them."""

import asyncio
import contextvars
from collections.abc import Collection, Coroutine
from typing import TYPE_CHECKING, Any

from core import events
from games.live import metrics, presence, relay
from games.live.listener import Listener
from games.live.room import Room
from games.news import AccessChanged, GameChanged, PlayerChanged, Reacted, TabOpened
from games.races.store import RaceChanged

if TYPE_CHECKING:
    from games.live.table import Table


class Hub:
    def __init__(self) -> None:
        self.name = presence.PROCESS
        self.listeners: set[Listener] = set()
        self.rooms: dict[int, Room] = {}
        # Sockets by what concerns them: ("game", id) or ("user", id).
        self._topics: dict[tuple[str, int | None], set[Listener]] = {}
        self._relay = relay.Relay()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # In a context of its own, so that no task started by news keeps a request alive.
        events.deliver_through(
            lambda event, processes: loop.call_soon_threadsafe(
                self.announce, event, processes, context=contextvars.Context()
            )
        )
        metrics.SOCKETS.set_function(lambda: len(self.listeners))
        self.spawn(relay.listen(self.name, self.deliver))

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def enter(self, listener: Listener) -> None:
        self.listeners.add(listener)
        for topic in _topics(listener):
            self._topics.setdefault(topic, set()).add(listener)

    def enter_race(self, table: "Table", race_id: int) -> Room:
        room = self.rooms.setdefault(race_id, Room())
        room.listeners.add(table)
        return room

    def leave(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        for topic in _topics(listener):
            self._topics[topic].remove(listener)
            if not self._topics[topic]:
                del self._topics[topic]
        if (race_id := listener.admission.race_id) is not None:
            self.rooms[race_id].listeners -= {listener}
            if not self.rooms[race_id].listeners:
                self.rooms.pop(race_id).close()

    def announce(self, event: events.Event, processes: Collection[str]) -> None:
        """News from this process, for its own sockets and for those of the processes named."""
        self.deliver(event)
        for process in processes:
            if process != self.name:
                self._relay.publish(event, process)

    def deliver(self, event: events.Event) -> None:
        match event:
            case GameChanged(race_id=None) | TabOpened():
                for listener in self._topics.get(("game", event.game_id), ()):
                    listener.hear(event)
            case GameChanged() if event.race_id in self.rooms:
                self.rooms[event.race_id].progress(event)
            case RaceChanged() if room := self.rooms.get(event.race.id):
                if event.rematch:
                    room.rematch_news = event
                room.update(event.race)
            case Reacted() if event.race_id in self.rooms:
                self.rooms[event.race_id].react(event)
            case AccessChanged() | PlayerChanged():
                for listener in self._topics.get(("user", event.user_id), ()):
                    listener.hear(event)


def _topics(listener: Listener) -> list[tuple[str, int | None]]:
    return [("game", listener.admission.game_id), ("user", listener.admission.user_id)]

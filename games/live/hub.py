"""One process's sockets, and the routing of events to them."""

import asyncio
import contextvars
from collections.abc import Collection, Coroutine
from typing import Any, Protocol

from core import events
from games.events import AccessChanged, GameChanged, PlayerChanged, Reacted, TabOpened
from games.live import metrics, presence, relay
from games.live.admission import Admission
from games.live.groups import RaceGroup, Racer
from games.models import Presence
from games.races.store import RaceChanged


class Listener(Protocol):
    """A socket."""

    admission: Admission
    presence: Presence
    is_on_record: bool

    def hear(self, event: events.Event) -> None: ...

    def check(self) -> None: ...


class Hub:
    def __init__(self) -> None:
        self.name = presence.PROCESS
        self.listeners: set[Listener] = set()
        self.groups: dict[int, RaceGroup] = {}
        # Sockets by what concerns them: ("game", id) or ("user", id).
        self._topics: dict[tuple[str, int | None], set[Listener]] = {}
        self._relay = relay.Relay()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # In a context of its own, so that no task started by an event keeps a request alive.
        events.deliver_through(
            lambda event, processes: loop.call_soon_threadsafe(
                self.announce, event, processes, context=contextvars.Context()
            )
        )
        metrics.SOCKETS.set_function(lambda: len(self.listeners))
        self.spawn(relay.listen(self.name, self.deliver))

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def enter(self, listener: Listener) -> None:
        self.listeners.add(listener)
        for topic in _topics(listener):
            self._topics.setdefault(topic, set()).add(listener)

    def enter_race(self, table: Racer, race_id: int) -> RaceGroup:
        group = self.groups.setdefault(race_id, RaceGroup())
        group.listeners.add(table)
        return group

    def leave(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        for topic in _topics(listener):
            self._topics[topic].remove(listener)
            if not self._topics[topic]:
                del self._topics[topic]
        if (race_id := listener.admission.race_id) is not None:
            self.groups[race_id].listeners.difference_update([listener])
            if not self.groups[race_id].listeners:
                self.groups.pop(race_id).close()

    def announce(self, event: events.Event, processes: Collection[str]) -> None:
        """An event from this process, for its own sockets and for those of the processes named."""
        self.deliver(event)
        for process in processes:
            if process != self.name:
                self._relay.publish(event, process)

    def deliver(self, event: events.Event) -> None:
        match event:
            case GameChanged(race_id=None) | TabOpened():
                for listener in self._topics.get(("game", event.game_id), ()):
                    listener.hear(event)
            case GameChanged() if event.race_id in self.groups:
                self.groups[event.race_id].progress(event)
            case RaceChanged() if group := self.groups.get(event.race.id):
                if event.rematch:
                    group.rematch_event = event
                group.update(event.race)
            case Reacted() if event.race_id in self.groups:
                self.groups[event.race_id].react(event)
            case AccessChanged() | PlayerChanged():
                for listener in self._topics.get(("user", event.user_id), ()):
                    listener.hear(event)


def _topics(listener: Listener) -> list[tuple[str, int | None]]:
    return [("game", listener.admission.game_id), ("user", listener.admission.user_id)]

"""A socket that is on record, hears news, and ends with its login."""

import secrets
from abc import abstractmethod
from contextlib import suppress
from typing import TYPE_CHECKING

from core.events import Event
from core.refusals import Refusal
from games import news
from games.live import presence, threads
from games.live.admission import check_access
from games.live.connection import Connection
from games.models import Presence
from games.races.state import RaceState

if TYPE_CHECKING:
    from games.live.hub import Hub


class Listener(Connection):
    def __init__(self, hub: "Hub") -> None:
        super().__init__()
        self.hub = hub
        self.news_waits = self.is_on_record = False
        self._access_in_doubt = False

    @abstractmethod
    def has_news(self) -> bool: ...

    @abstractmethod
    async def push(self) -> None: ...

    async def opened(self) -> None:
        who = self.admission
        self.presence = Presence(
            secrets.token_hex(8), self.hub.name, who.address, user_id=who.user_id
        )

    async def arrive(self) -> RaceState | None:
        race = await threads.RACES.run(presence.arrive_within_limits, self.presence)
        self.is_on_record = True
        return race

    async def closed(self) -> None:
        if self in self.hub.listeners:
            self.hub.leave(self)
            with suppress(Refusal):  # The heartbeat will try again.
                await threads.RACES.run(presence.depart, self.presence.name)

    def hear(self, event: Event) -> None:
        self._access_in_doubt |= isinstance(event, news.AccessChanged)
        self.check()

    def check(self) -> None:
        """Push whatever the client has not been told. Whoever holds the lock does so last."""
        if not self.news_waits and (self._access_in_doubt or self.has_news()):
            self.news_waits = True
            if not self.lock.locked():
                self.hub.spawn(self._push_locked())

    async def check_access(self) -> None:
        if not self._access_in_doubt:
            return
        self._access_in_doubt = False
        try:
            await threads.RACES.run(check_access, self.admission)
        except Refusal:
            self._access_in_doubt = True
            raise

    async def _push_locked(self) -> None:
        async with self.lock:
            await self.push()

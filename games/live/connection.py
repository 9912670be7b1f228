"""The life of a socket: letting it in, reading its frames, pushing events, and closing it."""

import asyncio
import logging
import secrets
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from core import limits
from core.events import Event
from core.refusals import Refusal, unavailable
from core.waiting import after_moves
from games.events import AccessChanged
from games.live import messages, presence, threads
from games.live.admission import Admission, admit, check_access, language_of, own_origin
from games.live.hub import Hub
from games.models import Presence
from games.races.state import RaceState

logger = logging.getLogger(__name__)

# A refusal that ends a socket closes it with this plus its HTTP status: 4401, 4403, 4404...
CLOSE_CODES_FROM = 4000
_ENCODER = msgspec.json.Encoder()


class Connection(AsyncWebsocketConsumer, ABC):
    admission: Admission
    presence: Presence

    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        # Held while a message is answered or an event is pushed, so that the two never interleave.
        self._lock = asyncio.Lock()
        self.closing = self.push_pending = self.is_on_record = self._access_in_doubt = False
        self._allowance, self._allowed_at = float(limits.MESSAGE_BURST), time.monotonic()

    @abstractmethod
    async def opened(self) -> None: ...

    @abstractmethod
    async def answer(self, text: str | None) -> None: ...

    @abstractmethod
    def is_outdated(self) -> bool:
        """Whether there is something that the client has not been told."""

    @abstractmethod
    async def catch_up(self) -> None:
        """Tell it. If the database is away, the heartbeat calls for another try."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes a task and visits a shared thread for each frame. It exists
        # to listen to a channel for each socket, and here the hub listens for them all.
        self.scope, self.base_send = scope, send
        await receive()
        origin = own_origin(scope)
        if origin is None:
            await self.close()
            return
        try:
            self.admission = await threads.PLAYERS.run(after_moves, partial(admit, scope, origin))
        except Refusal as refusal:
            await self.accept()
            await self.end(refusal)
            return
        who = self.admission
        self.presence = Presence(
            secrets.token_hex(8), self.hub.name, who.address, user_id=who.user_id
        )
        try:
            async with self._lock:
                await self.accept()
                await self.opened()
                await self._push()
            while (frame := await receive())["type"] == "websocket.receive":
                if not self.closing:
                    async with self._lock:
                        await self._take(frame.get("text"))
        except Refusal as refusal:
            await self.end(refusal)
        finally:
            self.closing = True
            await asyncio.shield(self.hub.spawn(self._leave()))

    async def arrive(self) -> RaceState | None:
        race = await threads.RACES.run(presence.arrive_within_limits, self.presence)
        self.is_on_record = True
        return race

    def hear(self, event: Event) -> None:
        self._access_in_doubt |= isinstance(event, AccessChanged)
        self.check()

    def check(self) -> None:
        """Push whatever the client has not been told. Whoever holds the lock does so last."""
        if not self.push_pending and (self._access_in_doubt or self.is_outdated()):
            self.push_pending = True
            if not self._lock.locked():
                self.hub.spawn(self._push_locked())

    async def tell(self, message: dict[str, Any]) -> None:
        if not self.closing:
            await self.send(_ENCODER.encode(message).decode())

    async def reject(self, refusal: Refusal, text: str | None) -> None:
        # Not activated for the socket's task, since the hub's tasks end sockets too.
        with translation.override(language_of(self.scope)):
            message = messages.rejection(refusal, text)
        await self.tell(message)

    async def end(self, refusal: Refusal, text: str | None = None) -> None:
        if not self.closing:
            await self.reject(refusal, text)
            self.closing = True
            await self.close(CLOSE_CODES_FROM + refusal.status)

    async def _take(self, text: str | None) -> None:
        if settings.RATE_LIMITS and not self._within_allowance():
            await self.end(limits.too_many(_("Too many messages at once. Slow down."), 1), text)
            return
        try:
            await self.answer(text)
            await self._push()
        except Exception:
            logger.exception("A message could not be answered")
            await self.end(unavailable(), text)

    async def _push_locked(self) -> None:
        async with self._lock:
            await self._push()

    async def _push(self) -> None:
        while self.push_pending and not self.closing:
            self.push_pending = False
            for step in (self._check_access, self.catch_up):
                try:
                    await step()
                except Refusal as refusal:
                    if refusal.code != "unavailable":
                        await self.end(refusal)
                        return

    async def _check_access(self) -> None:
        if self._access_in_doubt:
            self._access_in_doubt = False
            try:
                await threads.PLAYERS.run(check_access, self.admission)
            except Refusal:
                self._access_in_doubt = True
                raise

    async def _leave(self) -> None:
        """Under the lock, since a push may be moving the socket into a rematch."""
        async with self._lock:
            if self in self.hub.listeners:
                self.hub.leave(self)
                with suppress(Refusal):  # The heartbeat will try again.
                    await threads.RACES.run(presence.depart, self.presence.name)

    def _within_allowance(self) -> bool:
        now = time.monotonic()
        earned = (now - self._allowed_at) * limits.MESSAGES_PER_SECOND
        self._allowance = min(self._allowance + earned, limits.MESSAGE_BURST) - 1
        self._allowed_at = now
        return self._allowance >= 0

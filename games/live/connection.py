"""The life of a socket: letting it in, reading its frames at a fair pace, and closing it."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from typing import Any

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from core import limits
from core.refusals import Refusal, unavailable
from games.live import messages, threads
from games.live.admission import Admission, admit, language_of, own_origin
from games.play.turnstile import TURNSTILE

logger = logging.getLogger(__name__)

# A refusal that ends a socket closes it with this plus its HTTP status: 4401, 4403, 4404...
CLOSE_CODES_FROM = 4000
_ENCODER = msgspec.json.Encoder()


class Connection(AsyncWebsocketConsumer, ABC):
    admission: Admission

    def __init__(self) -> None:
        # Held while a message is answered or news is pushed, so that the two never interleave.
        self.lock = asyncio.Lock()
        self.closing = False
        self._allowance, self._allowed_at = float(limits.MESSAGE_BURST), time.monotonic()

    @abstractmethod
    async def opened(self) -> None: ...

    @abstractmethod
    async def answer(self, text: str | None) -> None: ...

    @abstractmethod
    async def closed(self) -> None: ...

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
            with TURNSTILE.opening_table():
                self.admission = await threads.RACES.run(admit, scope, origin)
        except Refusal as refusal:
            await self.accept()
            await self.end(refusal)
            return
        try:
            async with self.lock:
                await self.accept()
                with TURNSTILE.opening_table():
                    await self.opened()
            while (frame := await receive())["type"] == "websocket.receive":
                if not self.closing:
                    async with self.lock:
                        await self._take(frame.get("text"))
        except Refusal as refusal:
            await self.end(refusal)
        finally:
            self.closing = True
            await self.closed()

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
        except Exception:
            logger.exception("A message could not be answered")
            await self.end(unavailable(), text)

    def _within_allowance(self) -> bool:
        now = time.monotonic()
        earned = (now - self._allowed_at) * limits.MESSAGES_PER_SECOND
        self._allowance = min(self._allowance + earned, limits.MESSAGE_BURST) - 1
        self._allowed_at = now
        return self._allowance >= 0

"""Carries news between processes: one subscription each, and publishes in batches."""

import asyncio
import logging
from collections.abc import Callable

from channels.layers import get_channel_layer

from core import events

logger = logging.getLogger(__name__)

# Long enough to gather a busy process's news into one publish, too short for a player to notice.
GATHER_SECONDS = 0.01
PUBLISH_TIMEOUT_SECONDS = 2


class Relay:
    def __init__(self, name: str, deliver: Callable[[events.Event], None]) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self._name, self._deliver, self._layer = name, deliver, layer
        self._outbox: list[events.Event] = []
        self._task: asyncio.Task[None] | None = None

    def publish(self, event: events.Event) -> None:
        self._outbox.append(event)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def listen(self) -> None:
        while True:
            try:
                channel = await self._layer.new_channel()
                await self._layer.group_add(events.GROUP, channel)
                while True:
                    message = await self._layer.receive(channel)
                    if message["sender"] != self._name:
                        for event in events.unpack(message["events"]):
                            self._deliver(event)
            except Exception as fault:
                logger.warning("News from other processes is not arriving: %r", fault)
                await asyncio.sleep(PUBLISH_TIMEOUT_SECONDS)

    async def _drain(self) -> None:
        try:
            while self._outbox:
                await asyncio.sleep(GATHER_SECONDS)
                batch, self._outbox = self._outbox, []
                try:
                    async with asyncio.timeout(PUBLISH_TIMEOUT_SECONDS):
                        await self._layer.group_send(events.GROUP, events.pack(batch, self._name))
                except Exception as fault:
                    logger.warning("News could not be published: %r", fault)
                    await asyncio.sleep(PUBLISH_TIMEOUT_SECONDS)
        finally:
            self._task = None

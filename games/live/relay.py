"""Carries events between web processes, in batches, each to the process that needs it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable

import msgspec
from channels.layers import get_channel_layer

from core import events
from games.events import AccessChanged, GameChanged, PlayerChanged, Reacted, TabOpened
from games.races.store import RaceChanged

logger = logging.getLogger(__name__)

# Long enough to gather a busy process's news into one publish, too short for a player to notice.
GATHER_SECONDS = 0.01
RETRY_SECONDS = 2
# Not strict, since SQLite gives some booleans as numbers.
_DECODER = msgspec.msgpack.Decoder(
    list[AccessChanged | GameChanged | PlayerChanged | RaceChanged | Reacted | TabOpened],
    strict=False,
)


class Relay:
    def __init__(self) -> None:
        self._outbox: dict[str, list[events.Event]] = defaultdict(list)
        self._task: asyncio.Task[None] | None = None

    def publish(self, event: events.Event, process: str) -> None:
        self._outbox[process].append(event)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        while self._outbox:
            await asyncio.sleep(GATHER_SECONDS)
            batches, self._outbox = self._outbox, defaultdict(list)
            try:
                for process, batch in batches.items():
                    await events.publish(batch, process)
            except Exception as fault:
                logger.warning("News could not be published: %r", fault)
                await asyncio.sleep(RETRY_SECONDS)


async def listen(process: str, deliver: Callable[[events.Event], None]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    channel = ""
    while True:
        try:
            channel = channel or await layer.new_channel()
            await layer.group_add(events.group_of(process), channel)
            while True:
                for event in _DECODER.decode((await layer.receive(channel))["events"]):
                    deliver(event)
        except Exception as fault:
            logger.warning("News from other processes is not arriving: %r", fault)
            await asyncio.sleep(RETRY_SECONDS)

"""The envelope of events for open sockets. They may be lost, and heartbeats repair that."""

import asyncio
import logging
from collections.abc import Callable, Collection

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from core import redis_status

logger = logging.getLogger(__name__)

PUBLISH_TIMEOUT_SECONDS = 2


class Event(msgspec.Struct, array_like=True, tag=True):
    """Something that sockets may need to hear of."""


def group_of(process: str) -> str:
    """Each web process subscribes to its own group, and to no other."""
    return f"news.{process}"


async def publish(events: list[Event], process: str) -> None:
    layer = get_channel_layer()
    assert layer is not None
    message = {"type": "news", "events": msgspec.msgpack.encode(events)}
    async with asyncio.timeout(PUBLISH_TIMEOUT_SECONDS):
        await layer.group_send(group_of(process), message)


def _publish_now(event: Event, processes: Collection[str]) -> None:
    def send() -> None:
        for process in processes:
            async_to_sync(publish)([event], process)

    redis_status.attempt(send, otherwise=lambda: None)


_deliver: Callable[[Event, Collection[str]], object] = _publish_now


def deliver_through(deliver: Callable[[Event, Collection[str]], object]) -> None:
    """A web process takes over delivery, so that its own sockets never depend on Redis."""
    global _deliver
    _deliver = deliver


def announce(event: Event, processes: Collection[str]) -> None:
    """Tell these web processes, once the current transaction has committed."""
    transaction.on_commit(lambda: _deliver(event, processes), robust=True)

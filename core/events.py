"""The envelope of news for open sockets. News may be lost: heartbeats repair what is missed."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from core import redis_status

logger = logging.getLogger(__name__)

PUBLISH_TIMEOUT_SECONDS = 2


class Event(msgspec.Struct, array_like=True, tag=True):
    """Releases run side by side in an upgrade, so new fields come last, with defaults."""


def group_of(process: str) -> str:
    """Each web process subscribes to its own group, and to no other."""
    return f"news.{process}"


def unpack(message: dict[str, Any], decoder: msgspec.msgpack.Decoder[Any]) -> Iterator[Event]:
    """The events that the decoder knows. Others are from another release, and are skipped."""
    for packed in message["events"]:
        with suppress(msgspec.DecodeError):
            yield decoder.decode(packed)


async def publish(events: list[Event], process: str) -> None:
    layer = get_channel_layer()
    assert layer is not None
    message = {"type": "news", "events": [msgspec.msgpack.encode(event) for event in events]}
    async with asyncio.timeout(PUBLISH_TIMEOUT_SECONDS):
        await layer.group_send(group_of(process), message)


def _publish_now(event: Event, processes: Collection[str]) -> None:
    if redis_status.is_away():
        return
    try:
        for process in processes:
            async_to_sync(publish)([event], process)
    except Exception as fault:
        logger.warning("News could not be published: %r", fault)
        redis_status.report_failure()


_deliver: Callable[[Event, Collection[str]], object] = _publish_now


def deliver_through(deliver: Callable[[Event, Collection[str]], object]) -> None:
    """A web process takes over delivery, so that its own sockets never depend on Redis."""
    global _deliver
    _deliver = deliver


def announce(event: Event, processes: Collection[str]) -> None:
    """Tell these web processes, once the current transaction has committed."""
    transaction.on_commit(lambda: _deliver(event, processes), robust=True)

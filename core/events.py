"""News for open sockets. It may be lost on the way: heartbeats repair what is missed."""

import logging
from collections.abc import Callable

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from games.races.state import RaceState

logger = logging.getLogger(__name__)

# Each web process joins this one group, and hands the news on to its own sockets.
GROUP = "news"


class RaceChanged(msgspec.Struct, tag="race", array_like=True):
    race: RaceState


class GameChanged(msgspec.Struct, tag="game", array_like=True):
    game_id: int
    seq: int
    ended: bool
    cleared: int
    race_id: int | None
    seat: int | None


class AccessChanged(msgspec.Struct, tag="access", array_like=True):
    """Sockets of this player, or of this login, must be let in afresh."""

    user_id: int | None = None
    login: str = ""


Event = RaceChanged | GameChanged | AccessChanged
_DECODER = msgspec.msgpack.Decoder(list[Event])


def pack(events: list[Event], sender: str = "") -> dict[str, object]:
    return {"type": GROUP, "sender": sender, "events": msgspec.msgpack.encode(events)}


def unpack(events: bytes) -> list[Event]:
    unpacked: list[Event] = _DECODER.decode(events)
    return unpacked


def _publish(event: Event) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async_to_sync(layer.group_send)(GROUP, pack([event]))
    except Exception as fault:
        logger.warning("News could not be published: %r", fault)


_deliver: Callable[[Event], object] = _publish


def deliver_through(deliver: Callable[[Event], object]) -> None:
    """A web process takes over delivery, so that its own sockets never depend on Redis."""
    global _deliver
    _deliver = deliver


def announce(event: Event) -> None:
    """Tell every process, once the current transaction has committed."""
    transaction.on_commit(lambda: _deliver(event), robust=True)

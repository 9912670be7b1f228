from collections.abc import Sequence
from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from games.live.hub import Hub
from games.live.player import PlayerConsumer, Push
from games.live.table import TableConsumer


def sockets(hub: Hub, pushes: Sequence[Push]) -> Any:
    table: Any = TableConsumer.as_asgi(hub=hub)
    known: Any = [path("ws/v1/games/<public_id>", table), path("ws/v1/races/<code>", table)]
    own: Any = PlayerConsumer.as_asgi(hub=hub, pushes=pushes)
    known.append(path("ws/v1/me", own, {"own": True}))
    # Any other address names no game, and is told so.
    return URLRouter([*known, re_path("", table)])

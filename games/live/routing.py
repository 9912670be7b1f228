from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from games.live.consumer import TableConsumer
from games.live.hub import Hub
from games.live.player import PlayerConsumer


def sockets(hub: Hub) -> Any:
    table: Any = TableConsumer.as_asgi(hub=hub)
    known: Any = [path("ws/v1/games/<public_id>", table), path("ws/v1/races/<code>", table)]
    own: Any = PlayerConsumer.as_asgi(hub=hub)
    known.append(path("ws/v1/me", own, {"own": True}))
    # Any other address names no game, and is told so.
    return URLRouter([*known, re_path("", table)])

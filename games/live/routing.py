from typing import Any

from channels.routing import URLRouter
from django.urls import path, re_path

from games.live.consumer import TableConsumer
from games.live.hub import Hub


def sockets(hub: Hub) -> Any:
    table: Any = TableConsumer.as_asgi(hub=hub)
    known: Any = [path("ws/v1/games/<public_id>", table), path("ws/v1/races/<code>", table)]
    # Any other address names no game, and is told so.
    return URLRouter([*known, re_path("", table)])

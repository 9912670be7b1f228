"""The ASGI application: Django for pages, Channels for sockets."""

import os
import warnings
from functools import cache
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
# WhiteNoise reads its small files synchronously, which does no harm.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

_pages = get_asgi_application()

# These import models, so they come after Django's set-up.
from games.live import heartbeat, routing  # noqa: E402
from games.live.hub import Hub  # noqa: E402
from pyramid_site.server import proxies  # noqa: E402


@cache
def start() -> Any:
    """Start the process's hub on the running event loop, once. Daphne has no lifespan event."""
    hub = Hub()
    hub.start()
    heartbeat.start(hub)
    return ProtocolTypeRouter({"http": _pages, "websocket": routing.sockets(hub)})


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await start()(proxies.look_through(scope), receive, send)

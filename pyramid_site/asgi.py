"""The ASGI application: Django for pages, Channels for sockets."""

import asyncio
import os
import warnings
from functools import cache, partial
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
# WhiteNoise reads its small files synchronously, which does no harm.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

_django = get_asgi_application()
_requests: set[asyncio.Task[None]] = set()

# These import models, so they come after Django's set-up.
from games.live import heartbeat, routing, threads  # noqa: E402
from games.live.hub import Hub  # noqa: E402
from pyramid_site.database import schema_watch, timeouts  # noqa: E402
from pyramid_site.server import proxies  # noqa: E402
from pyramid_site.workflows import follow_ups  # noqa: E402
from pyramid_site.workflows.pushes import PUSHES  # noqa: E402
from social.matching import matchmaker  # noqa: E402


async def pages(scope: Any, receive: Any, send: Any) -> None:
    """Daphne cancels a request whose client left a while ago, and Django then skips its clean-up.

    The request would keep its pooled connection for good, so it is let run to its end.
    """
    if scope["method"] == "POST":
        receive = _without_disconnect(receive)
    request = asyncio.create_task(_django(scope, receive, send))
    _requests.add(request)
    request.add_done_callback(_requests.discard)
    await asyncio.shield(request)


def _without_disconnect(receive: Any) -> Any:
    """Django abandons a request whose client leaves, which would leave a sign-up half done."""
    body_is_whole = False

    async def receive_body() -> Any:
        nonlocal body_is_whole
        if body_is_whole:
            await asyncio.Future()  # Django cancels this when it has answered.
        message = await receive()
        body_is_whole = not message.get("more_body")
        return message

    return receive_body


@cache
def start() -> Any:
    """Start the process's hub on the running event loop, once. Daphne has no lifespan event."""
    timeouts.limit_statements(settings.WEB_STATEMENT_SECONDS)
    hub = Hub()
    hub.start()
    schema_watch.start()
    hub.spawn(_start_periodic_work(hub))
    return ProtocolTypeRouter({"http": pages, "websocket": routing.sockets(hub, PUSHES)})


async def _start_periodic_work(hub: Hub) -> None:
    """Not before the migration, which this process's lease would stand in the way of."""
    while schema_watch.last_seen != "current":  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    heartbeat.start(hub, PUSHES)
    follow_ups.start()
    queue = partial(threads.Threads("matching", 1).run, matchmaker.serve_queue)
    hub.spawn(heartbeat.every(matchmaker.EVERY_SECONDS, queue))


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    router = start()
    if scope["type"] == "websocket" and schema_watch.is_other_version():
        await send({"type": "websocket.close"})
    else:
        await router(proxies.apply_forwarded_headers(scope), receive, send)

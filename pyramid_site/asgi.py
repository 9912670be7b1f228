"""The ASGI application: Django for pages, Channels for sockets."""

import asyncio
import os
from functools import cache, partial
from typing import Any

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")

django.setup()

# These import models, so they come after Django's set-up.
from games.live import heartbeat, presence, routing, threads  # noqa: E402
from games.live.hub import Hub  # noqa: E402
from pyramid_site.database import schema_watch, timeouts  # noqa: E402
from pyramid_site.server import pages, proxies  # noqa: E402
from pyramid_site.workflows import follow_ups  # noqa: E402
from pyramid_site.workflows.pushes import PUSHES  # noqa: E402
from social.events import running  # noqa: E402
from social.matching import matchmaker  # noqa: E402


@cache
def start() -> Any:
    """Start the process's hub on the running event loop, once. Daphne has no lifespan event."""
    timeouts.limit_statements(settings.WEB_STATEMENT_SECONDS)
    timeouts.limit_idle_transactions(settings.WEB_IDLE_TRANSACTION_SECONDS)
    hub = Hub()
    hub.start()
    schema_watch.start()
    hub.spawn(_start_periodic_work(hub))
    return ProtocolTypeRouter(
        {"http": pages.application, "websocket": routing.sockets(hub, PUSHES)}
    )


async def _start_periodic_work(hub: Hub) -> None:
    """Not before the migration, which this process's lease would stand in the way of."""
    while schema_watch.last_seen != "current":  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    heartbeat.start(hub, PUSHES)
    follow_ups.start()
    queue = partial(threads.Threads("matching", 1).run, matchmaker.serve_queue)
    hub.spawn(heartbeat.every(matchmaker.EVERY_SECONDS, queue))
    # Two threads, so that a wait for the solver holds up no event.
    events = threads.Threads("events", 2)
    for work in (lambda: running.sweep(presence.up_since()), running.deal_ahead):
        hub.spawn(heartbeat.every(settings.SWEEP_SECONDS, partial(events.run, work)))


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    router = start()
    if scope["type"] == "websocket" and schema_watch.is_other_version():
        await send({"type": "websocket.close"})
    else:
        await router(proxies.apply_forwarded_headers(scope), receive, send)

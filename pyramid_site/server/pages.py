"""The ASGI application for HTTP: Django's WSGI one, behind the queues.

Django's ASGI handler would give each request a new thread, with no bound, and so a new connection.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

from asgiref.wsgi import WsgiToAsgiInstance
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from django.http import HttpResponse, parse_cookie
from django.utils import translation

from core.addresses import network_of
from core.fair_queue import Asker, Bounds, NoPlace, TooMany
from core.languages import language_for
from pyramid_site import errors
from pyramid_site.server.request_queue import RequestQueue

Send = Callable[[dict[str, Any]], Awaitable[None]]

_WAITING = Bounds(per_player=32, per_address=400, in_all=600)
# Most of its threads are for requests that wait for the solver.
PAGES = RequestQueue("pages", threads=128, bounds=_WAITING)
# A player waits for these with their clock running, and a proxy for the probe.
TABLES = RequestQueue("tables", threads=8, bounds=_WAITING)
# A first visit asks for some sixty at once.
FILES = RequestQueue("files", threads=2, bounds=Bounds(400, 4000, 8000))
_TABLE = re.compile(r"/(?:games|races)/[^/]+|/healthz")

_django = get_wsgi_application()


async def application(scope: dict[str, Any], receive: Any, send: Send) -> None:
    body = BytesIO()
    while (message := await receive())["type"] == "http.request":
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            await _answer(_environ(scope, body), receive, send)
            return


async def _answer(environ: dict[str, Any], receive: Any, send: Send) -> None:
    queue, asker = _queue_for(environ["PATH_INFO"]), _asker(environ)
    # A form that is pressed twice leaves its first request, whose answer the second is given.
    has_left = receive if environ["REQUEST_METHOD"] in ("GET", "HEAD") else asyncio.Future
    try:
        head, body, stream = await queue.run(asker, partial(_respond, environ), has_left)
    except NoPlace as refusal:
        (head, body), stream = _refuse(environ, isinstance(refusal, TooMany)), None
    await send(head)
    if stream is None:
        await send({"type": "http.response.body", "body": body})
    else:
        await _stream(stream, partial(queue.run, asker, has_left=asyncio.Future), receive, send)


def _respond(environ: dict[str, Any]) -> tuple[dict[str, Any], bytes, Any]:
    head: dict[str, Any] = {}

    def start(status: str, headers: list[tuple[str, str]]) -> None:
        head.update(_head(int(status[:3]), headers))

    translation.deactivate()  # The thread's last request chose one.
    response: Any = _django(environ, start)  # type: ignore[arg-type]
    if response.streaming and "Content-Length" not in response:
        close_old_connections()
        return head, b"", response
    try:
        return head, b"".join(response), None
    finally:
        response.close()


async def _stream(response: Any, run: Callable[..., Any], receive: Any, send: Send) -> None:
    """Each part takes its own turn."""
    parts, leaving = iter(response), asyncio.ensure_future(receive())

    def make_part() -> bytes | None:
        try:
            return next(parts, None)
        finally:
            close_old_connections()

    try:
        while not leaving.done():
            try:
                part = await run(make_part)
            except NoPlace:
                await asyncio.sleep(1)  # It is too late to refuse.
                continue
            more = part is not None
            await send({"type": "http.response.body", "body": part or b"", "more_body": more})
            if not more:
                return
    finally:
        leaving.cancel()
        with suppress(NoPlace):
            await run(response.close)


def _refuse(environ: dict[str, Any], is_own_fault: bool) -> tuple[dict[str, Any], bytes]:
    language = language_for(environ.get("HTTP_COOKIE", ""), environ.get("HTTP_ACCEPT_LANGUAGE", ""))
    is_api = environ["PATH_INFO"].startswith("/api/")
    reloads = environ["REQUEST_METHOD"] == "GET" and not is_api
    response: HttpResponse = errors.queue_is_full(language, is_own_fault, is_api, reloads)
    return _head(response.status_code, list(response.items())), response.content


def _environ(scope: dict[str, Any], body: BytesIO) -> dict[str, Any]:
    adapter: Any = WsgiToAsgiInstance(_django, duplicate_header_limit=0)  # type: ignore[no-untyped-call]
    adapter.scope = scope
    # A body that came in chunks has no such header.
    length = {"CONTENT_LENGTH": str(body.tell())}
    body.seek(0)
    environ: dict[str, Any] = adapter.build_environ(scope, body) | length
    return environ


def _head(status: int, headers: list[tuple[str, str]]) -> dict[str, Any]:
    encoded = [(name.encode("ascii"), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


def _queue_for(path: str) -> RequestQueue:
    if path.startswith(settings.STATIC_URL):
        return FILES
    return TABLES if _TABLE.fullmatch(path) else PAGES


def _asker(environ: dict[str, Any]) -> Asker:
    """Made-up cookies gain only within their own address."""
    cookies = parse_cookie(environ.get("HTTP_COOKIE", ""))
    browser = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(settings.CSRF_COOKIE_NAME)
    return Asker(network_of(environ.get("REMOTE_ADDR", "")), browser or object())

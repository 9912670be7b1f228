"""Hands messages to push services, all at once, so that one which hangs holds up no other."""

import asyncio
import logging
import ssl
from enum import Enum, auto
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPushException, webpush_async

from social.push.services import service_of

logger = logging.getLogger(__name__)


class Outcome(Enum):
    SENT = auto()
    GONE = auto()
    """The subscription is over."""
    NOT_TAKEN = auto()
    """It certainly did not go, and may later."""
    GIVEN_UP = auto()
    """It never will go, or may have gone: another try could show it twice."""


class Parcel(NamedTuple):
    endpoint: str
    keys: dict[str, str]
    text: str
    seconds_left: int
    is_urgent: bool


class UnknownService(Exception):
    pass


def deliver(parcels: list[Parcel], key: Vapid) -> list[Outcome]:
    return asyncio.run(_deliver_all(parcels, key))


async def _deliver_all(parcels: list[Parcel], key: Vapid) -> list[Outcome]:
    connector = aiohttp.TCPConnector(limit=0, ssl=ssl.create_default_context())
    async with aiohttp.ClientSession(connector=connector, middlewares=[_guard]) as session:
        return await asyncio.gather(*(_deliver(parcel, key, session) for parcel in parcels))


async def _guard(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """It comes before each connection, so a redirect meets it too."""
    if service_of(str(request.url)) is None:
        raise UnknownService
    return await send(request)


async def _deliver(parcel: Parcel, key: Vapid, session: aiohttp.ClientSession) -> Outcome:
    seconds = settings.PUSH_TIMEOUT_SECONDS
    try:
        await webpush_async(
            {"endpoint": parcel.endpoint, "keys": parcel.keys},
            parcel.text,
            key,
            {"sub": _contact()},
            timeout=aiohttp.ClientTimeout(total=seconds, connect=seconds / 2),
            ttl=parcel.seconds_left,
            headers={"Urgency": "high" if parcel.is_urgent else "normal"},
            aiohttp_session=session,
        )
    except WebPushException as fault:
        status = fault.status_code or 0
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Outcome.GONE
        is_busy = status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500
        return _failed(parcel, status, is_busy)
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as fault:
        return _failed(parcel, type(fault).__name__, True)
    except (aiohttp.ClientError, TimeoutError, UnknownService, UnicodeError) as fault:
        return _failed(parcel, type(fault).__name__, False)
    return Outcome.SENT


def _failed(parcel: Parcel, cause: object, may_retry: bool) -> Outcome:
    # The rest of the address is a secret.
    logger.warning("A push to %s failed: %s", urlsplit(parcel.endpoint).hostname, cause)
    return Outcome.NOT_TAKEN if may_retry else Outcome.GIVEN_UP


def _contact() -> str:
    """Whom a service can turn to. It must have a domain."""
    host = urlsplit(settings.SITE_URL).hostname or ""
    return f"https://{host}" if "." in host else "mailto:pyramid@localhost"

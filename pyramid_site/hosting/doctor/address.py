"""Visits the site at its public address as a player would, and asks what it saw."""

import json
import socket
import ssl
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from secrets import token_bytes
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

from pyramid_site.hosting.doctor.finding import Finding, cause_of, fault, note, ok
from pyramid_site.monitoring import health

# Longer than Caddy waits for a site that is down, so that the proxy is not blamed for it.
TIMEOUT_SECONDS = 20
# Reserved for documentation, so no real visitor has it. It is only ever a header's value.
FORGED_ADDRESS = "192.0.2.1"
UNCHECKED = note("Not checked, since that needs the address.")


def address_and_proxy() -> Iterator[Finding]:
    found = _visit()
    if isinstance(found, Finding):
        yield from (found, UNCHECKED)
        return
    if settings.SITE_URL.startswith("https:"):
        yield ok(f"{settings.SITE_URL} is this site, with a valid certificate.")
    else:
        yield note(
            f"{settings.SITE_URL} is this site, but passwords travel unencrypted: use https."
        )
    yield _proxy(found)


def _visit() -> dict[str, Any] | Finding:
    """What the site saw of the visit, or why it could not be made."""
    url = settings.SITE_URL
    if not url:
        return note("There is no public address. For a public site, set PYRAMID_SITE_URL.")
    headers = {health.DOCTOR_HEADER: health.doctor_pass(), "X-Forwarded-For": FORGED_ADDRESS}
    try:
        status, content = _get("/healthz", headers)
    except (socket.gaierror, UnicodeError):
        return fault(f"The name in {url} is not in the DNS. Point its record at this machine.")
    except ssl.SSLError as error:
        return fault(
            f"{url} has no valid certificate ({cause_of(error)}). "
            "Open ports 80 and 443, and see the proxy's log."
        )
    except (OSError, HTTPException) as error:
        return fault(f"{url} does not answer ({cause_of(error)}). Start the proxy; open its port.")
    with suppress(ValueError, LookupError, TypeError):
        seen: dict[str, Any] = json.loads(content)["seen"]
        return seen
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return fault(f"{url} answers {status}. Start `pyramid serve` on the port the proxy names.")
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        return fault(f"{url} redirects. Set PYRAMID_SITE_URL to where it leads, and restart.")
    return fault(
        f"{url} answers {status}, but not as this site. Point the proxy at `pyramid serve`, "
        "and give the doctor the same settings as that."
    )


def _proxy(seen: dict[str, Any]) -> Finding:
    public = urlsplit(settings.SITE_URL)
    proxies = sum(address != FORGED_ADDRESS for address in seen["forwarded_for"])
    if seen["site_url"] != settings.SITE_URL:
        return fault("The site is running with another PYRAMID_SITE_URL. Restart it.")
    if urlsplit(f"//{seen['host']}").hostname != public.hostname:
        return fault(f"The proxy changes Host to {seen['host']}. Have it pass Host on as it is.")
    if public.scheme == "https" and not proxies:
        return fault("The proxy hides who is asking. Have it append to X-Forwarded-For.")
    if proxies != seen["trusted_proxies"]:
        return fault(
            f"Proxies in front of the site: {proxies}; trusted: {seen['trusted_proxies']}. "
            f"Set PYRAMID_TRUSTED_PROXIES={proxies} and restart, or rate limits will misfire."
        )
    if proxies != settings.TRUSTED_PROXIES:
        return fault(f"A restart would change it. Set PYRAMID_TRUSTED_PROXIES={proxies} again.")
    if seen["scheme"] != public.scheme:
        return fault(f"The proxy says the visit was {seen['scheme']}. Mend X-Forwarded-Proto.")
    if not _opens_a_socket():
        return fault("Websockets do not get through. Have the proxy pass on Upgrade and Origin.")
    if not proxies:
        return ok("There is none, and none is trusted.")
    return ok("Host, visitors' addresses and websockets get through.")


def _opens_a_socket() -> bool:
    headers = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Origin": settings.SITE_URL,
        "Sec-WebSocket-Key": b64encode(token_bytes(16)).decode(),
        "Sec-WebSocket-Version": "13",
    }
    try:
        return _get("/ws/v1/me", headers)[0] == HTTPStatus.SWITCHING_PROTOCOLS
    except (OSError, HTTPException):
        return False


def _get(path: str, headers: dict[str, str]) -> tuple[int, bytes]:
    public = urlsplit(settings.SITE_URL)
    kind = HTTPSConnection if public.scheme == "https" else HTTPConnection
    with closing(kind(public.netloc, timeout=TIMEOUT_SECONDS)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(10_000)

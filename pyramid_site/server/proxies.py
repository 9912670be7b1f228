"""Looks through trusted proxies, once, so that pages and sockets agree on who is asking."""

from typing import Any

from django.conf import settings


def apply_forwarded_headers(scope: dict[str, Any]) -> dict[str, Any]:
    # Daphne is given no certificate, so an https site always has a proxy that speaks it.
    secure = settings.SITE_URL.startswith("https:")
    client = scope.get("client")
    if settings.TRUSTED_PROXIES:
        # Each proxy appends the address it saw. Anything further left is the client's own word.
        forwarded = _entries(scope, b"x-forwarded-for")[-settings.TRUSTED_PROXIES :]
        if forwarded:
            client = [forwarded[0], 0]
        if schemes := _entries(scope, b"x-forwarded-proto")[-settings.TRUSTED_PROXIES :]:
            secure = schemes[0] == "https"
    scheme = ("http" if scope["type"] == "http" else "ws") + ("s" if secure else "")
    return scope | {"client": client, "scheme": scheme}


def _entries(scope: dict[str, Any], name: bytes) -> list[str]:
    text = b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")
    return [entry.strip() for entry in text.split(",") if entry.strip()]

"""The addresses that players send to each other."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest


def origin_of(request: HttpRequest) -> str:
    """The origin that other people can reach, failing which the one that this player used."""
    return settings.INVITE_ORIGIN or f"{request.scheme}://{request.get_host()}"


def is_local_only(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


@lru_cache(256)
def qr_code(link: str) -> str:
    """Kept, since a whole room or club is shown the same one."""
    return segno.make_qr(link).svg_data_uri(border=4, light="#fff", dark="#10233f")

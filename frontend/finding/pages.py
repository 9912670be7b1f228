"""The public pages' addresses. With no prefix, a page follows the browser's language."""

from django.conf import settings
from django.http import HttpRequest

GAMES = ("/", "/tri-peaks", "/golf")
PUBLIC = (*GAMES, "/daily", "/how-to-play", "/solve", "/fairness", "/privacy")
PREFIXED = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
# What other sites add to a link. Any other query makes another page of it.
_TRACKING = ("utm_", "fbclid", "gclid", "msclkid")


def split(path: str) -> tuple[str, str]:
    """The language that an address names, if any, and the rest of it.

    >>> split("/de/golf"), split("/de/"), split("/delete")
    (('de', '/golf'), ('de', '/'), ('', '/delete'))
    """
    first, slash, rest = path[1:].partition("/")
    return (first, slash + rest) if first in PREFIXED and slash else ("", path)


def is_listed(request: HttpRequest) -> bool:
    is_plain = all(name.startswith(_TRACKING) for name in request.GET)
    return bool(settings.IN_SEARCH) and is_plain and split(request.path)[1] in PUBLIC


def versions(page: str) -> list[tuple[str, str]]:
    """Each ``hreflang`` and its path. A crawler names no language, and so gets English."""
    return [("en", page), *((code, f"/{code}{page}") for code in PREFIXED), ("x-default", page)]

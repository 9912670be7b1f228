"""Search engines and link previews, which must not set the solver to work."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

# CUBOT is a make of phone. A crawler that hides its name meets the limits, as anyone does.
_NAME = re.compile(r"(?<!cu)bot\b|crawler|spider|slurp|facebookexternalhit|^whatsapp", re.I)


def is_crawler(request: HttpRequest) -> bool:
    return bool(_NAME.search(request.headers.get("User-Agent", "")))


def preview_only(request: HttpRequest) -> HttpResponse:
    """Enough for a link's preview."""
    return render(request, "finding/preview-only.html")


def not_for_crawlers(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        return preview_only(request) if is_crawler(request) else view(request, **parts)

    return guarded

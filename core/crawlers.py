"""Search engines and link previews, which must not set the solver to work."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

# CUBOT is a make of phone. A crawler that hides its name meets the limits, as anyone does.
_NAME = re.compile(r"(?<!cu)bot\b|crawler|spider|slurp|facebookexternalhit|^whatsapp", re.I)


def is_crawler(request: HttpRequest) -> bool:
    return bool(_NAME.search(request.headers.get("User-Agent", "")))


def preview_only(request: HttpRequest) -> HttpResponse:
    """Enough for a link's preview."""
    return render(request, "finding/preview-only.html")

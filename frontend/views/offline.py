"""The manifest, the service worker, and the two pages that it stores. None depends on who asks."""

import json
import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.utils.translation import activate, get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import etag, require_safe

from core.site_name import site_name
from frontend.modules import imported_by
from games.deals.grading import EASES
from games.engine import Rules
from games.engine.rules import HOUSE_RULES
from games.rule_sets.table_rules import rules_context

_STATIC = Path(__file__).parent.with_name("static")
_NAMED_FILE = re.compile(r'(?:href|src|data-search)="(/(?:static|catalogs)/[^"]+)"')
_PASSES = [f"passes={count}" for count in (1, 2, 3, 4, "unlimited")]
_NIGHT = "#10233f"


class Release(NamedTuple):
    version: str
    pages: dict[str, str]
    script: str


def _spellings() -> Iterator[str]:
    """Each rule set with each choice of its house rules, which are sorted."""
    for name, house_rules in HOUSE_RULES.items():
        choices = [["", *(_PASSES if rule == "passes" else [rule])] for rule in house_rules]
        for chosen in product(*choices):
            yield ",".join([name, *sorted(filter(None, chosen))])


def every_rule_set() -> dict[str, Any]:
    """What the stored table needs in order to play under any rules."""
    parsed = {spelling: Rules.parse(spelling) for spelling in _spellings()}
    return {
        "spellings": {spelling: str(rules) for spelling, rules in parsed.items()},
        "described": {str(rules): rules_context(rules) for rules in dict.fromkeys(parsed.values())},
        "eases": EASES,
    }


@cache
def _release(language: str | None) -> Release:
    # With no request, no template can name a player.
    table = {**rules_context(Rules()), "page": every_rule_set()}
    pages: dict[str, str] = {
        "front": render_to_string("offline/front.html"),
        "table": render_to_string("offline/table.html", table),
    }
    # Stylesheets name the pictures, and the worker its own imports.
    pictures = [f"images/{file.name}" for file in _STATIC.glob("images/*.svg")]
    unnamed = map(static, [*pictures, *imported_by("js/search/worker.js")])
    files = sorted({*_NAMED_FILE.findall("".join(pages.values())), *unnamed})
    source = (_STATIC / "js/offline/service-worker.js").read_text(encoding="utf-8")
    version = sha256(json.dumps([language, pages, files, source]).encode()).hexdigest()[:16]
    urls = {name: reverse("offline", args=[name], query={"v": version}) for name in pages}
    icon = static("images/icon-192.png")
    release = json.dumps({"version": version, **urls, "icon": icon, "files": files})
    return Release(version, pages, f"self.release = {release};\n{source}")


@require_safe
@cache_control(no_cache=True)
@etag(lambda request: _release(get_language()).version)
def service_worker(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_release(get_language()).script, "text/javascript; charset=utf-8")


@require_safe
@never_cache
@gzip_page
def stored_page(request: HttpRequest, name: str) -> HttpResponse:
    release = _release(get_language())
    # A browser's worker can outlast the version that sent it.
    if name not in release.pages or request.GET.get("v") != release.version:
        raise Http404
    return HttpResponse(release.pages[name])


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    """A browser fetches it with no cookies, so the page that links to it names the language."""
    if (language := request.GET.get("language")) in dict(settings.LANGUAGES):
        activate(language)
    icons = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-full", 512, "maskable")]
    described = {
        "id": "/",
        "name": site_name(),
        "short_name": site_name(short=True),
        "description": _("Pyramid, Tri-Peaks and Golf: alone, in a race, or offline with undo."),
        "lang": get_language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "categories": ["games"],
        "icons": [
            {
                "src": static(f"images/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
        "shortcuts": [
            {"name": _("Play with undo"), "url": reverse("practice")},
            {"name": _("Daily challenge"), "url": "/daily"},
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")


urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker),
    path("offline/<name>", stored_page, name="offline"),
]

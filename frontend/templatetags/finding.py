"""What a page's head tells search engines and link previews."""

import json
from typing import Any

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from core import caching
from core.site_name import site_name
from frontend.finding import pages
from frontend.finding.about import Game
from games.links import origin_of

register = template.Library()


@register.simple_tag(takes_context=True)
def language_prefix(context: template.Context) -> str:
    """For links between public pages, which keep to the language that the address names."""
    request: HttpRequest | None = context.get("request")
    language = pages.split(request.path)[0] if request else ""
    return f"/{language}" if language else ""


@register.simple_tag(takes_context=True)
def listing(context: template.Context) -> SafeString:
    request: HttpRequest | None = context.get("request")
    if request is None or not pages.is_listed(request):
        return SafeString('<meta name="robots" content="noindex">')
    origin, path = origin_of(request), request.path
    return caching.value((listing, origin, path), lambda: _links(origin, path))


def _links(origin: str, path: str) -> SafeString:
    versions = ((code, origin + each) for code, each in pages.versions(pages.split(path)[1]))
    others = format_html_join("", '<link rel="alternate" hreflang="{}" href="{}">', versions)
    own = '<link rel="canonical" href="{0}"><meta property="og:url" content="{0}">{1}'
    return format_html(own, origin + path, others)


@register.inclusion_tag("finding/preview.html", takes_context=True)
def preview(context: template.Context, name: str) -> dict[str, Any]:
    """``name`` is that of a picture in ``images/previews``."""
    request: HttpRequest | None = context.get("request")
    return {"name": name, "url": request and _picture(request, name)}


def _picture(request: HttpRequest, name: str) -> str:
    return origin_of(request) + static(f"images/previews/{name}.png")


@register.simple_tag(takes_context=True)
def structured_data(context: template.Context, game: Game) -> SafeString:
    request: HttpRequest = context["request"]
    origin = origin_of(request)
    described = game.structured(origin + request.path, _picture(request, game.key))
    site = {"@context": "https://schema.org", "@type": "WebSite", "name": site_name()}
    things = [described, site | {"url": f"{origin}/"}] if request.path == "/" else [described]
    text = json.dumps(things, ensure_ascii=False).replace("<", "\\u003c")
    return format_html('<script type="application/ld+json">{}</script>', SafeString(text))

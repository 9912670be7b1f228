"""The tags that pages are built from: icons, links, styles, scripts and notices."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from accounts import bans
from accounts.names import isolated
from frontend.catalog import catalog_url

register = template.Library()
register.filter(isolated)
_IMPORT = re.compile(r'^import [^;]*"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
def icon(name: str) -> SafeString:
    """A decorative icon from ``parts/icons.html``."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, path: str, label: str) -> SafeString:
    """A link that is marked as current on its own page and on the pages below it."""
    request: HttpRequest | None = context.get("request")
    here = request.path if request else ""
    if here == path or here.startswith(f"{path}/"):
        return format_html('<a href="{}" aria-current="page">{}</a>', path, label)
    return format_html('<a href="{}">{}</a>', path, label)


@register.simple_tag
def stylesheets(*names: str) -> SafeString:
    urls = ([static(f"css/{name}.css")] for name in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', urls)


@register.simple_block_tag(takes_context=True)
def capture(context: template.Context, content: str, name: str) -> str:
    """``{% capture "name" %}…{% endcapture %}`` keeps its content, so a block can be used twice."""
    # Variables were escaped as they were rendered; a template's own quotes were not.
    context[name] = SafeString(" ".join(content.split()).replace('"', "&quot;"))
    return ""


@register.simple_tag
def module(name: str) -> SafeString:
    """A module with all that it imports asked for at once, not a round trip for each level."""
    links = [(static(each),) for each in sorted(imported_by(name))]
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', links)
    return format_html('{}<script type="module" src="{}"></script>', preloads, static(name))


@register.simple_tag
def catalog_script() -> str:
    """Deferred, it loads alongside the modules and runs before them."""
    url = catalog_url(get_language() or settings.LANGUAGE_CODE)
    return format_html('<script defer src="{}"></script>', url) if url else ""


@register.simple_tag
def languages() -> dict[str, str]:
    """Each under its own name for itself, which Django's tag would translate."""
    return dict(settings.LANGUAGES)


@register.simple_tag(takes_context=True)
def language_link(context: template.Context, leads_back: bool = True) -> SafeString:
    """It leads back to this page, unless that is the answer to a form."""
    request: HttpRequest | None = context.get("request")
    is_page = leads_back and request and request.method == "GET" and request.path != "/language"
    query = f"?{urlencode({'next': request.get_full_path()})}" if request and is_page else ""
    name = languages().get(get_language() or "", "")
    label = format_html('<span class="visually-hidden">{} </span>', gettext("Language:"))
    link = '<a href="/language{}" rel="nofollow">{} {}<bdi>{}</bdi></a>'
    return format_html(link, query, icon("globe"), label, name)


@cache
def imported_by(name: str) -> frozenset[str]:
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    folder = posixpath.dirname(name)
    direct = [posixpath.normpath(f"{folder}/{path}") for path in _IMPORT.findall(source)]
    return frozenset(direct).union(*map(imported_by, direct))


@register.inclusion_tag("moderation/notices.html", takes_context=True)
def moderation_notices(context: template.Context) -> dict[str, Any]:
    """Tells a player, on any page, what a moderator has done to them."""
    player = context.get("player")
    if not player:
        return {}
    ban = bans.active_ban(player)
    return {"ban": ban and bans.refusal(ban), "renamed": player if player.rename_reason else None}

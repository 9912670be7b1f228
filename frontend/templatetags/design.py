"""The tags that pages are built from: icons, links, styles, scripts and notices."""

import json
from functools import cache
from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.formats import get_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from accounts import preferences
from accounts.names import display_name, isolated
from accounts.second_factor import factors
from core import caching, mail
from core.site_name import site_name
from frontend.finding import pages
from frontend.modules import imported_by
from frontend.picker import picker
from frontend.views.catalog import catalog_url

register = template.Library()
register.filter(display_name)
register.filter(isolated)
register.simple_tag(picker)
register.simple_tag(site_name)


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A decorative icon from ``parts/icons.html``."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag(takes_context=True)
def nav_section(context: template.Context) -> str:
    """The first part of the page's path."""
    request: HttpRequest | None = context.get("request")
    path = pages.split(request.path)[1] if request else ""
    return "/" if path in pages.GAMES else "/".join(path.split("/")[:2])


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, path: str, label: str) -> SafeString:
    """A link that is marked as current on its own page and on the pages below it."""
    url = context["prefix"] + path if path in pages.PUBLIC else path
    if context["section"] == path:
        return format_html('<a href="{}" aria-current="page">{}</a>', url, label)
    return format_html('<a href="{}">{}</a>', url, label)


@register.simple_tag(takes_context=True)
def account_name(context: template.Context) -> str:
    user = getattr(context.get("request"), "user", None)
    return user.username if user and user.is_authenticated else ""


@register.simple_tag
def stylesheets(*names: str) -> SafeString:
    urls = ([static(f"css/{name}.css")] for name in names)
    return caching.value(
        names, lambda: format_html_join("", '<link rel="stylesheet" href="{}">', urls)
    )


@register.simple_block_tag(takes_context=True)
def capture(context: template.Context, content: str, name: str) -> str:
    """``{% capture "name" %}…{% endcapture %}`` keeps its content, so a block can be used twice."""
    # Variables were escaped as they were rendered; a template's own quotes were not.
    context[name] = SafeString(" ".join(content.split()).replace('"', "&quot;"))
    return ""


@register.simple_tag
def module(name: str) -> SafeString:
    """A module with all that it imports asked for at once, not a round trip for each level."""
    return caching.value(name, lambda: _module(name))


def _module(name: str) -> SafeString:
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
    back = pages.split(request.get_full_path())[1] if request else ""
    query = f"?{urlencode({'next': back})}" if is_page else ""
    name = languages().get(get_language() or "", "")
    label = format_html('<span class="visually-hidden">{} </span>', gettext("Language:"))
    link = '<a href="/language{}" rel="nofollow" class="language">{}{}<bdi>{}</bdi></a>'
    return format_html(link, query, icon("globe"), label, name)


@register.simple_tag(takes_context=True)
def appearance_script(context: template.Context) -> SafeString:
    """It blocks, so that settings hold from the first paint. With no request it names nobody."""
    told: dict[str, object] = {"choices": preferences.CHOICES}
    user = getattr(context.get("request"), "user", None)
    if user is not None:
        is_account = user.is_authenticated
        told["account"] = (
            {"id": user.pk, "chosen": preferences.known(user.settings)} if is_account else None
        )
    script = static("js/appearance.js")
    return format_html('<script src="{}" data-told="{}"></script>', script, json.dumps(told))


@register.simple_tag
def csv_url(path: str = "/accounts/games.csv") -> str:
    """Where the decimal sign is a comma, Excel expects semicolons."""
    query = "?separator=semicolon" if get_format("DECIMAL_SEPARATOR") == "," else ""
    return path + query


@register.simple_tag(takes_context=True)
def passkeys_work(context: template.Context) -> bool:
    return factors.passkeys_work(context["request"])


@register.simple_tag
def site_contact() -> str:
    return settings.CONTACT


@register.simple_tag
def site_sends_mail() -> bool:
    return mail.is_sent()


@register.simple_tag
def site_backups() -> int:
    return settings.BACKUPS_KEPT if settings.NIGHTLY_BACKUPS else 0

"""Loads a page's JavaScript."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from frontend.catalog import catalog_url

register = template.Library()
_IMPORT = re.compile(r'^import [^;]*"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
def module(name: str) -> SafeString:
    """A module with all that it imports asked for at once, not a round trip for each level."""
    links = [(static(each),) for each in sorted(_imported_by(name))]
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', links)
    if url := catalog_url(get_language() or settings.LANGUAGE_CODE):
        # Deferred, it loads alongside the modules and runs before them.
        preloads += format_html('<script defer src="{}"></script>', url)
    return format_html('{}<script type="module" src="{}"></script>', preloads, static(name))


@cache
def _imported_by(name: str) -> frozenset[str]:
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    folder = posixpath.dirname(name)
    direct = [posixpath.normpath(f"{folder}/{path}") for path in _IMPORT.findall(source)]
    return frozenset(direct).union(*map(_imported_by, direct))

"""Template tags of the design system."""

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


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

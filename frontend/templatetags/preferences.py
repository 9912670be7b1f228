import json

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts import preferences

register = template.Library()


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

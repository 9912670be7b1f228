"""What pages show of the host: the site's name, a contact, an announcement and terms."""

from django import template
from django.conf import settings

from core import mail
from core.site_name import site_name
from hosting import texts
from hosting.models import SiteText

register = template.Library()
register.simple_tag(site_name)


@register.simple_tag
def site_contact() -> str:
    return settings.CONTACT


@register.simple_tag
def site_sends_mail() -> bool:
    return mail.is_sent()


@register.simple_tag
def site_backups() -> int:
    return settings.BACKUPS_KEPT if settings.NIGHTLY_BACKUPS else 0


@register.simple_tag(takes_context=True)
def site_texts(context: template.Context) -> dict[str, SiteText]:
    """A page drawn with no request is stored for offline use, or tells of a fault."""
    return texts.current() if "request" in context else {}

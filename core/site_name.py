"""What the site calls itself: the host's name for it, or else the game's."""

from django.conf import settings
from django.utils.translation import gettext as _


def site_name(short: bool = False) -> str:
    return settings.SITE_NAME or (_("Pyramid") if short else _("Pyramid Solitaire"))

"""Time zones, by the names that browsers give them."""

from functools import cache
from zoneinfo import available_timezones

from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal


@cache
def names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def checked(name: str) -> str:
    if name not in names():
        raise Refusal("bad_zone", _("Name a time zone, such as Europe/Berlin."))
    return name

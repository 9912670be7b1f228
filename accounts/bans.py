"""What a banned player is told."""

from django.db.models import F
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Ban, User
from core import dates
from core.refusals import Refusal


def active_ban(user: User) -> Ban | None:
    """The longest of the player's bans that are in force."""
    return (
        Ban.objects.active().filter(user=user).order_by(F("until").desc(nulls_first=True)).first()
    )


def term(ban: Ban) -> str:
    return f"until {ban.until.day} {ban.until:%B %Y, %H:%M} UTC" if ban.until else "for good"


def refusal(ban: Ban) -> Refusal:
    if ban.until is None:
        sentence, until = _("You are banned from playing for good. Reason: %(reason)s"), None
    else:
        sentence = _("You are banned from playing until %(until)s UTC. Reason: %(reason)s")
        until = lazy(lambda when: dates.written(when, gettext("j F Y, H:i")), str)(ban.until)
    return Refusal("banned", sentence, 403, until=until, reason=ban.reason)


def refuse_if_banned(user: User) -> None:
    if ban := active_ban(user):
        raise refusal(ban)

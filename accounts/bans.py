"""What a banned player is told."""

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Ban, User
from accounts.prepared import Prepared
from core.refusals import Refusal


def active_ban(user: User) -> Ban | None:
    """The longest of the player's bans that are in force."""
    ban = _longest_unlifted.first(user.pk)
    return ban if ban and (ban.until is None or ban.until > timezone.now()) else None


@Prepared
def _longest_unlifted(user_id: int) -> QuerySet[Ban]:
    unlifted = Ban.objects.filter(user=user_id, lifted_at=None)
    return unlifted.order_by(F("until").desc(nulls_first=True))[:1]


def term(ban: Ban) -> str:
    return f"until {ban.until.day} {ban.until:%B %Y, %H:%M} UTC" if ban.until else "for good"


def notice(ban: Ban) -> str:
    return f"You are banned from playing {term(ban)}. Reason: {ban.reason}"


def refuse_if_banned(user: User) -> None:
    if ban := active_ban(user):
        raise Refusal("banned", notice(ban), 403)

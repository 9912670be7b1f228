"""Club mates, and the nicknames by which they know each other."""

import re
from typing import Any

from django.db.models import OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refusal
from social.models import Member


def mate_of(player: User | None, member_id: int | str) -> Member:
    """A member of one of this player's clubs."""
    if player and re.fullmatch(r"[0-9]{1,18}", str(member_id)):
        mates = Member.objects.filter(club__members__user=player).select_related("club", "user")
        if mate := mates.filter(pk=member_id).first():
            return mate
    raise no_such_mate()


def nicknames_known_to(viewer: User | OuterRef, player: User | OuterRef) -> QuerySet[Member, Any]:
    """What a player is called in the clubs that they share with a viewer, oldest first."""
    shared = Member.objects.filter(user=player, club__members__user=viewer)
    return shared.exclude(nickname="").order_by("pk").values_list("nickname", flat=True)


def nickname_between(viewer: User, player: User) -> str:
    return nicknames_known_to(viewer, player).first() or ""


def no_such_mate() -> Refusal:
    return Refusal("not_found", _("That is not another member of this club."), 404)

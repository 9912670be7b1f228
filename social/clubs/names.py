"""Clubs' names and nicknames. They follow the rules for players' names."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from core.refusals import Refusal
from games.races import nicknames
from social.models import Club


def clean(typed: str) -> str:
    """A name as it is stored, however it was typed or pasted."""
    name = names.as_meant(" ".join(typed.split()))
    try:
        names.validate_name(name)
    except ValidationError as fault:
        raise Refusal("bad_name", fault.messages[0]) from None
    return name


def clean_nickname(typed: str) -> str:
    """Empty, if it was left so, for the player's own name."""
    return clean(typed) if typed.strip() else ""


def refuse_if_removed(name: str, club: Club) -> None:
    if _is_among(name, club.removed_names):
        raise Refusal("bad_name", _("A moderator removed that name, or one like it."))


def nickname_for(player: User, club: Club, wanted: str) -> str:
    """What to store in a locked club. A copy of the player's own name would outlive a rename."""
    nickname = "" if wanted == player.username else nicknames.allowed(wanted, player)
    mates = club.members.exclude(user=player).values_list("nickname", "user__username")
    if _is_among(nickname or player.username, (chosen or own for chosen, own in mates)):
        sentence = _("Someone in the club has that name, or one like it. Add an initial.")
        raise Refusal("name_taken", sentence, 409)
    return nickname


def _is_among(name: str, others: Iterable[str]) -> bool:
    key, shape = names.name_key(name), names.shape_of(name)
    return any(names.name_key(other) == key or names.shape_of(other) == shape for other in others)

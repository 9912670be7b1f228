"""What a player is called in one room. A nickname follows the rules for names."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from accounts.renaming import RESERVED
from core.refusals import Refusal
from games.races.state import RaceState


def clean(typed: str) -> str:
    """As it is stored. An empty one is none."""
    nickname = " ".join(names.as_meant(typed.strip()).split())
    if not nickname:
        return ""
    try:
        names.validate_name(nickname)
    except ValidationError as fault:
        raise Refusal("bad_name", fault.messages[0]) from None
    if names.shape_of(nickname) in map(names.shape_of, RESERVED):
        raise Refusal("bad_name", names.TAKEN)
    return nickname


def allowed(typed: str, player: User) -> str:
    """As ``clean``, and not one that a moderator has taken from this player."""
    if not (nickname := clean(typed)):
        return ""
    cleared = [
        *player.cleared_nicknames.values_list("nickname", flat=True),
        *player.former_names.filter(removed=True).values_list("name", flat=True),
    ]
    if names.shape_of(nickname) in map(names.shape_of, cleared):
        raise Refusal("bad_name", _("A moderator removed that name, or one like it."))
    return nickname


def give(race: RaceState, user_id: int, nickname: str) -> RaceState:
    """A stranger in a rated race goes by their own name.

    One that is unchanged is checked too, since it was free while its player had left.
    """
    seat = race.member(user_id)
    if seat is None or race.is_rated:
        return race
    others = (each for each in race.members if each is not seat and not each.is_out)
    shapes = (names.shape_of(each.nickname or each.name) for each in others)
    if nickname and names.shape_of(nickname) in shapes:
        raise Refusal("name_taken", _("Someone here has that name. Add an initial."), 409)
    return race.with_seat(seat.number, nickname=nickname)

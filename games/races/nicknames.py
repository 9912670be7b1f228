"""What a player is called in one room or club."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts import barring, names
from accounts.models import User
from accounts.renaming import RESERVED
from core.refusals import Refusal
from games.races.seat import SeatState
from games.races.state import RaceState


def clean(typed: str, validate: Callable[[str], None] = names.validate_nickname) -> str:
    """As it is stored. An empty one is none."""
    nickname = " ".join(names.as_meant(typed.strip()).split())
    if not nickname:
        return ""
    try:
        validate(nickname)
        barring.validate(nickname)
    except ValidationError as fault:
        raise Refusal("bad_name", fault.messages[0]) from None
    if names.is_among(nickname, RESERVED):
        raise Refusal("bad_name", names.TAKEN)
    return nickname


def allowed(typed: str, player: User) -> str:
    """As ``clean``, and not one that a moderator has taken from this player."""
    nickname = clean(typed)
    cleared = player.cleared_nicknames.values_list("nickname", flat=True)
    if nickname and names.brings_back(nickname, cleared):
        raise Refusal("bad_name", barring.REMOVED)
    return nickname


def give(race: RaceState, user_id: int, nickname: str) -> RaceState:
    """A stranger in a rated race goes by their own name.

    One that is unchanged is checked too, since it was free while its player had left.
    """
    seat = race.member(user_id)
    if seat is None or race.is_rated:
        return race
    for other in _others(race, seat):
        if not (nickname and names.is_among(nickname, [other.display_name])):
            continue
        if race.is_room and other.is_away:
            sentence = _(
                "Someone who is away has that name. If that is you, join under another, "
                "and ask the host to give you your seat back."
            )
            raise Refusal("name_taken", sentence, 409)
        raise Refusal("name_taken", _("Someone here has that name. Add an initial."), 409)
    return race.with_seat(seat.number, nickname=nickname)


def keep_distinct(race: RaceState, user_id: int) -> RaceState:
    """One whose own name is another's nickname here gets a number."""
    seat = race.member(user_id)
    if seat is None or race.is_rated:
        return race
    name = names.made_distinct(seat.display_name, [s.display_name for s in _others(race, seat)])
    return race if name == seat.display_name else race.with_seat(seat.number, nickname=name)


def _others(race: RaceState, seat: SeatState) -> list[SeatState]:
    return [each for each in race.members if each.number != seat.number and not each.is_out]

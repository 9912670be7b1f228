"""Those who are kept out of a room, and letting them back."""

from typing import TypedDict

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts import names
from core.refusals import Refusal
from games.models import Race, Removal
from games.races import loading, members, nicknames, rounds, store
from games.races.state import RaceState


class RemovalView(TypedDict):
    """`name` is what the room called the player."""

    id: int
    name: str


def listed_for(room: Race, host_id: int | None) -> list[RemovalView]:
    race = loading.load(room.current_round().pk)
    members.hosting(rounds.refuse_unless_room(race), host_id)
    return [
        {"id": each.pk, "name": names.display_name(each.user.username, each.nickname)}
        for each in _of(race).select_related("user").order_by("pk")
    ]


def refuse_if_removed(race: RaceState, nickname: str) -> None:
    """A private window makes a new player, but gets no removed player's name back."""
    if nickname and race.room.removed:
        removed = _of(race).values_list("nickname", "user__username")
        if names.brings_back(nickname, (name for pair in removed for name in pair)):
            raise Refusal("bad_name", _("The host removed a player of that name. Choose another."))


@transaction.atomic
def undo(room: Race, host_id: int | None, removal_id: int) -> None:
    """It is harmless to repeat."""
    race = _lock_current(room)
    members.hosting(rounds.refuse_unless_room(race), host_id)
    for user_id in _of(race).filter(pk=removal_id).values_list("user", flat=True):
        _readmit(race, user_id)


@transaction.atomic
def expel(room: Race, user_id: int) -> None:
    """For one who has lost their right to be there, as by being removed from its club."""
    store.change(_lock_current(room).id, lambda race, now: members.expel(race, user_id, now))


@transaction.atomic
def readmit(room: Race, user_id: int) -> None:
    _readmit(_lock_current(room), user_id)


def _readmit(before: RaceState, user_id: int) -> None:
    _of(before).filter(user=user_id).delete()
    race = replace(before, room=replace(before.room, removed=before.room.removed - {user_id}))
    if seat := race.member(user_id):
        race = nicknames.keep_distinct(race.with_seat(seat.number, left=False), user_id)
    store.save(before, race)


def _lock_current(room: Race) -> RaceState:
    race = loading.lock(room.current_round().pk)
    while race.rematch_id:
        race = loading.lock(race.rematch_id)
    return race


def _of(race: RaceState) -> QuerySet[Removal]:
    return Removal.objects.filter(room=race.room_id)

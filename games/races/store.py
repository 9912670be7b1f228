"""Every change to a race locks its row first, and ends by telling the room."""

from django.db import transaction
from django.db.models import QuerySet

from accounts.prepared import Prepared, execute, update
from core.events import RaceChanged, announce
from games.models import Race, Seat
from games.races.state import load_race

_CHANGING = [field.name for field in Race._meta.concrete_fields if not field.primary_key]


@Prepared
def _locked(race_id: int) -> QuerySet[Race]:
    return Race.objects.select_for_update(no_key=True).filter(pk=race_id)


@Prepared
def seats_of(race_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(race=race_id).order_by("number")


def lock_race(race_id: int) -> Race:
    """Call inside a transaction, before locking any of the race's games."""
    return _locked.one(race_id)


def save_race(race: Race) -> None:
    race.revision += 1
    update(race, *_CHANGING)
    _tell_room(race.pk)


def touch_race(race_id: int) -> None:
    """For a change to a seat or a presence, which leaves the race's own row as it was."""
    execute("UPDATE games_race SET revision = revision + 1 WHERE id = %s", [race_id])
    _tell_room(race_id)


def _tell_room(race_id: int) -> None:
    # Read after the commit, so that no lock is held meanwhile.
    transaction.on_commit(lambda: announce(RaceChanged(load_race(race_id))), robust=True)

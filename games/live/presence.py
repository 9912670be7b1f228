"""Records open sockets, for the lights beside racers' names and for the limits on sockets."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.prepared import execute
from core import limits
from games.models import Presence, Process
from games.races.store import seats_of, touch_race

LEASE = timedelta(seconds=20)
_ARRIVE = """INSERT INTO games_presence (name, process, address, user_id, race_id)
    VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"""


def check_room_for(user_id: int | None, address: str) -> None:
    if not settings.RATE_LIMITS:
        return
    if Presence.objects.filter(address=address).count() >= limits.MAX_SOCKETS_PER_ADDRESS:
        raise limits.too_many("Too many connections are open from your network.", 10)
    if user_id and Presence.objects.filter(user=user_id).count() >= limits.MAX_SOCKETS_PER_PLAYER:
        raise limits.too_many("You have too many tabs open. Close a few.", 10)


@transaction.atomic
def arrive(presence: Presence) -> None:
    execute(
        _ARRIVE,
        [presence.name, presence.process, presence.address, presence.user_id, presence.race_id],
    )
    _tell_room(presence.race_id, presence.user_id)


@transaction.atomic
def depart(presence: Presence) -> None:
    if execute("DELETE FROM games_presence WHERE name = %s RETURNING name", [presence.name]):
        _tell_room(presence.race_id, presence.user_id)


def forget(**which: object) -> None:
    # A transaction each, so that a dead process's many races are not all locked at once.
    for presence in Presence.objects.filter(**which):
        depart(presence)


def renew_lease(process: str) -> set[str]:
    """Extend a process's lease, and give the names of the sockets on record for it."""
    lease_until = timezone.now() + LEASE
    if not Process.objects.filter(name=process).update(lease_until=lease_until):
        Process.objects.bulk_create([Process(process, lease_until)], ignore_conflicts=True)
    return set(Presence.objects.filter(process=process).values_list("name", flat=True))


def drop_lapsed() -> None:
    """Forget the sockets of processes that have stopped renewing their leases."""
    for lapsed in Process.objects.filter(lease_until__lt=timezone.now()):
        forget(process=lapsed.name)
        Process.objects.filter(name=lapsed.name, lease_until=lapsed.lease_until).delete()


def _tell_room(race_id: int | None, user_id: int | None) -> None:
    if race_id and any(seat.user_id == user_id for seat in seats_of(race_id)):
        touch_race(race_id)

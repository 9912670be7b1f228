"""Records open sockets: who is connected, and which processes need whose news."""

import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from redis import Redis

from core import events, limits, redis_status, sql
from games.models import Presence, Process, Seat
from games.races import leaving, loading, stalling, store
from games.races.state import RaceState

PROCESS = secrets.token_hex(8)
LEASE = timedelta(seconds=settings.LEASE_SECONDS)
_up_since = timezone.now()
_ARRIVE = """INSERT INTO games_presence (name, process, address, user_id, race_id, follows, is_own)
    VALUES (%s, %s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"""
_DEPART = "DELETE FROM games_presence WHERE name = %s RETURNING race_id, user_id"


@transaction.atomic
def arrive_within_limits(socket: Presence) -> RaceState | None:
    """As ``arrive``. Sockets are counted and recorded under one lock, so no burst gets past."""
    if settings.RATE_LIMITS:
        address, user_id = socket.address, socket.user_id
        others = Presence.objects.exclude(name=socket.name)
        sql.lock_name(f"sockets of address {address}")
        if _is_full(others.filter(address=address), limits.MAX_SOCKETS_PER_ADDRESS):
            raise limits.too_many(_("Too many connections are open from your network."), 10)
        if user_id:
            sql.lock_name(f"sockets of player {user_id}")
            if _is_full(others.filter(user=user_id), limits.MAX_SOCKETS_PER_PLAYER):
                raise limits.too_many(_("You have too many tabs open. Close a few."), 10)
    return arrive(socket)


def _is_full(sockets: QuerySet[Presence], most: int) -> bool:
    """The sockets of a process that was killed stay on record for its lease, but do not count."""
    counts = dict(sockets.values_list("process").annotate(Count("pk")))
    if sum(counts.values()) < most:
        return False
    return sum(count for process, count in counts.items() if _is_running(process)) >= most


def _is_running(process: str) -> bool:
    """A site with no Redis has one web process. Redis knows at once when a subscriber dies."""
    if process == PROCESS or not settings.REDIS_URL:
        return process == PROCESS

    def is_subscribed() -> bool:
        with Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS) as redis:
            return bool(redis.pubsub_channels(f"*{events.group_of(process)}"))

    return redis_status.attempt(is_subscribed, otherwise=lambda: True)


@transaction.atomic(savepoint=False)
def arrive(socket: Presence) -> RaceState | None:
    """Gives its race. The others there are told of a racer, or of a process that is new to it."""
    race = loading.load(socket.race_id) if socket.race_id else None
    who = (socket.name, socket.process, socket.address, socket.user_id)
    sql.run(_ARRIVE, *who, socket.race_id, socket.follows, socket.is_own)
    if race and (race.member(socket.user_id) or socket.process not in race.processes):
        if any(seat.sockets for seat in race.members):
            return store.touch(race.id)
        return store.touch(race.id, _after_outage)
    return race


def _after_outage(race: RaceState, now: datetime) -> RaceState:
    """For the first to come back. A whole room is usually away because its network is."""
    since = now if race.is_room and race.starts_at else _up_since
    return leaving.catch_up(stalling.excuse(leaving.excuse_outage(race, since), since), now)


def up_since() -> datetime:
    return _up_since


def note_outage() -> None:
    """The database is away, so nobody can move."""
    global _up_since
    _up_since = timezone.now()


def follow(name: str) -> None:
    sql.run("UPDATE games_presence SET follows = TRUE WHERE name = %s", name)


def depart(name: str) -> None:
    # Apart from the race's transaction: a rematch locks the race first, and then this row.
    for race_id, user_id in sql.run(_DEPART, name):
        if race_id and Seat.objects.filter(race=race_id, user=user_id).exists():
            store.touch(race_id)


def renew_lease(process: str) -> set[str]:
    """Extend a process's lease, and give the names of the sockets on record for it."""
    lease_until = timezone.now() + LEASE
    if not Process.objects.filter(name=process).update(lease_until=lease_until):
        Process.objects.bulk_create([Process(process, lease_until)], ignore_conflicts=True)
    return set(Presence.objects.filter(process=process).values_list("name", flat=True))


def drop_lapsed() -> None:
    """Forget the sockets of processes that have stopped renewing their leases."""
    for lapsed in Process.objects.filter(lease_until__lt=timezone.now()):
        for socket in Presence.objects.filter(process=lapsed.name):
            depart(socket.name)
        Process.objects.filter(name=lapsed.name, lease_until=lapsed.lease_until).delete()

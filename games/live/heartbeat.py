"""A web process's upkeep: deadlines, its lease, and repairing news that was lost on the way."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from accounts.models import Ban
from core.events import AccessChanged, Event, GameChanged, RaceChanged
from core.refusals import Refusal
from games import deadlines
from games.live import presence, threads
from games.live.admission import Admission
from games.live.hub import Hub
from games.live.revocation import login_of
from games.models import Game, Race
from games.races.state import load_race

logger = logging.getLogger(__name__)

T = TypeVar("T")

SWEEP_SECONDS = 1
REPAIR_SECONDS = 4
# Small batches with rests between them, so that no move waits long behind a repair.
BATCH_SIZE = 100
REST_SECONDS = 0.05


def start(hub: Hub) -> None:
    hub.spawn(_every(REPAIR_SECONDS, lambda: _keep_presence(hub)))
    hub.spawn(_every(SWEEP_SECONDS, lambda: threads.UPKEEP.run(deadlines.sweep)))
    hub.spawn(_every(REPAIR_SECONDS, lambda: _repair(hub)))


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except Refusal:
            pass  # The database is away, which has been logged.
        except Exception:
            logger.exception("Upkeep failed")
        await asyncio.sleep(seconds)


async def _keep_presence(hub: Hub) -> None:
    """Renew the lease, and mend the record after a lapse or a write that failed."""
    before = set(hub.listeners)
    recorded = await threads.UPKEEP.run(presence.renew_lease, hub.name)
    if gone := recorded - {listener.presence.name for listener in hub.listeners}:
        await threads.UPKEEP.run(lambda: presence.forget(name__in=gone))
    for listener in before:
        if listener.presence.name not in recorded and listener in hub.listeners:
            await threads.UPKEEP.run(presence.arrive, listener.presence)


async def _repair(hub: Hub) -> None:
    by_room = sorted(hub.listeners, key=lambda listener: listener.admission.race_id or 0)
    for listeners in _batches(by_room):
        admissions = [listener.admission for listener in listeners]
        rooms = {each.race_id: hub.rooms.get(each.race_id) for each in admissions if each.race_id}
        known = {
            race_id: room.race.revision for race_id, room in rooms.items() if room and room.race
        }
        for event in await threads.UPKEEP.run(_catch_up, admissions, known):
            hub.deliver(event)
        for listener in listeners:
            listener.race_changed()  # Retries a push that found the database away.
        await asyncio.sleep(REST_SECONDS)


def _catch_up(admissions: list[Admission], revisions: dict[int, int]) -> list[Event]:
    news: list[Event] = []
    for race_id, revision in Race.objects.filter(pk__in=revisions).values_list("pk", "revision"):
        if revision > revisions[race_id]:
            news.append(RaceChanged(load_race(race_id)))
    alone = [each.game_id for each in admissions if each.game_id]
    # Two queries, since one with OR could use neither index.
    for which in (Q(pk__in=alone), Q(seat__race__in=revisions)):
        rows = Game.objects.filter(which).values_list(
            "pk", "last_seq", "status", "cleared", "seat__race", "seat__number"
        )
        for game_id, seq, status, cleared, race_id, seat in rows:
            news.append(GameChanged(game_id, seq, status != "playing", cleared, race_id, seat))
    keys = {each.session_key for each in admissions if each.user_id}
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    ended = keys - set(sessions.values_list("pk", flat=True))
    news += [AccessChanged(login=login_of(key)) for key in ended]
    banned = Ban.objects.active().filter(user__in={each.user_id for each in admissions} - {None})
    return news + [AccessChanged(user_id) for user_id in banned.values_list("user_id", flat=True)]


def _batches(items: list[T]) -> Iterator[list[T]]:
    return (items[at : at + BATCH_SIZE] for at in range(0, len(items), BATCH_SIZE))

"""Stops a game, alone or in a race. Deadlines are rows, which any process may sweep."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from core import database
from games.models import Game, Race
from games.play import finish
from games.races import leaving, loading, store

logger = logging.getLogger(__name__)

BATCH_SIZE = 200
_broken: dict[type, set[int]] = {Game: set(), Race: set()}


def stop(game: Game, status: str) -> bool:
    """Resign or expire a game. False if it had ended already, or is not yet due to expire."""
    if game.seat is None:
        return finish.stop_alone(game.pk, status)
    with transaction.atomic():
        before, now = loading.lock(game.seat.race_id), timezone.now()
        race = before.expire(now)
        if status == Game.Status.RESIGNED:
            race = race.end_game(game.seat.number, "resigned", now)
        store.save(before, race)
    return before.at(game.seat.number).status != race.at(game.seat.number).status


def expire_if_due(game: Game) -> None:
    """Bring a game that has just been read up to date, without waiting for the next sweep."""
    if game.is_playing and game.ends_at <= timezone.now():
        stop(game, Game.Status.EXPIRED)
        game.refresh_from_db(fields=["status", "last_seq", "cleared", "ends_at", "time_ms"])


def sweep() -> None:
    now = timezone.now()
    overdue = Game.objects.open().filter(ends_at__lte=now).select_related("seat")
    expired_races = set()  # A race's games expire together.
    for game in overdue.exclude(pk__in=_broken[Game]).order_by("ends_at")[:BATCH_SIZE]:
        if game.seat and game.seat.race_id in expired_races:
            continue
        with _passing_over(game):
            if stop(game, Game.Status.EXPIRED) and game.seat:
                expired_races.add(game.seat.race_id)
    for due in (Q(closed="", starts_at=None, lobby_until__lte=now), Q(due_at__lte=now)):
        for race in Race.objects.filter(due).exclude(pk__in=_broken[Race])[:BATCH_SIZE]:
            with _passing_over(race):
                store.change(race.pk, leaving.catch_up)


@contextmanager
def _passing_over(row: Game | Race) -> Iterator[None]:
    """One that cannot be ended must not hold up the rest. A restart tries it again."""
    try:
        yield
    except database.OUTAGES:
        raise
    except ObjectDoesNotExist:
        pass  # It was deleted meanwhile.
    except Exception:
        logger.exception("%s %d could not be ended, and is passed over", type(row).__name__, row.pk)
        _broken[type(row)].add(row.pk)

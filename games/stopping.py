"""Stops a game, alone or in a race. Deadlines are rows, which any process may sweep."""

import logging
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Model, Q
from django.utils import timezone

from core import database
from games.models import Game, Race
from games.play import finish
from games.races import leaving, loading, store

logger = logging.getLogger(__name__)

BATCH_SIZE = 200
RETRY_SECONDS = 60
_EVER = datetime.min.replace(tzinfo=UTC)
# When each that could not be ended is next tried.
_broken: dict[type, dict[int, float]] = defaultdict(dict)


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


def sweep(up_since: datetime = _EVER) -> None:
    """``up_since`` is when the site last began to take moves. Nobody is idle before that."""
    now = timezone.now()
    overdue = Game.objects.open().filter(ends_at__lte=now).select_related("seat")
    expired_races = set()  # A race's games expire together.
    for game in overdue.exclude(pk__in=resting(Game)).order_by("ends_at")[:BATCH_SIZE]:
        if game.seat and game.seat.race_id in expired_races:
            continue
        with skip_on_error(game):
            if stop(game, Game.Status.EXPIRED) and game.seat:
                expired_races.add(game.seat.race_id)
    for due in (Q(closed="", starts_at=None, lobby_until__lte=now), Q(due_at__lte=now)):
        for race in Race.objects.filter(due).exclude(pk__in=resting(Race))[:BATCH_SIZE]:
            with skip_on_error(race):
                store.change(race.pk, partial(leaving.sweep, up_since=up_since))


@contextmanager
def skip_on_error(row: Model) -> Iterator[None]:
    """One that cannot be ended must not hold up the rest."""
    try:
        yield
    except database.OUTAGES:
        raise
    except ObjectDoesNotExist:
        pass  # It was deleted meanwhile.
    except Exception:
        logger.exception(
            "%s %d could not be ended, and is tried again in a minute", type(row).__name__, row.pk
        )
        _broken[type(row)][row.pk] = time.monotonic() + RETRY_SECONDS


def resting(model: type) -> list[int]:
    return [pk for pk, until in _broken[model].items() if until > time.monotonic()]

"""Stops a game, alone or in a race. Deadlines are rows, which any process may sweep."""

from django.db import transaction
from django.utils import timezone

from games.models import Game, Race
from games.play import finish
from games.races import loading, store
from games.races.state import RaceState

BATCH_SIZE = 200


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
    for game in overdue.order_by("ends_at")[:BATCH_SIZE]:
        stop(game, Game.Status.EXPIRED)
    unused = Race.objects.filter(closed="", starts_at=None, lobby_until__lte=now)
    for race_id in unused.values_list("pk", flat=True)[:BATCH_SIZE]:
        store.change(race_id, RaceState.expire)

"""Ends games: each one's row and result, and then the workflow that follows them."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from core import sql
from core.events import announce
from games import events, hooks
from games.engine import Position
from games.models import Game, Result
from games.models.game import GameQuerySet
from games.play import clocks, contests, holding
from games.play.replay import position_of

MILLISECOND = timedelta(milliseconds=1)
_END_FIELDS = ("status", "time_ms", "last_seq", "cleared", "cleared_ms")


def lock_games(**which: object) -> GameQuerySet:
    games = Game.objects.select_related("deal", "daily", "user").filter(**which)
    return games.select_for_update(of=["self"], no_key=True).order_by("pk")


@transaction.atomic
def stop_alone(game_id: int, status: str) -> bool:
    """Resign or expire a game alone. False if it had ended, or is not yet due to expire."""
    game, now = lock_games(pk=game_id).get(), timezone.now()
    overdue = game.ends_at <= now
    if not game.is_playing or (status == Game.Status.EXPIRED and not overdue):
        return False
    if overdue:
        status, now = Game.Status.EXPIRED, game.ends_at
    end_alone([(game, status, position_of(game), now)])
    return True


def end_alone(endings: Iterable[tuple[Game, str, Position, datetime]]) -> None:
    """End locked games, each with a status, at a position and a time."""
    results = []
    for game, status, position, at in endings:
        # Under par the pyramid may be long cleared when the player stops.
        game.status = Game.Status.WON if position.is_won else status
        time_ms = (at - game.started_at) // MILLISECOND
        if clocks.ran_back(game.cleared_ms, time_ms):
            clocks.mark(game)
        game.time_ms = max(0, time_ms)
        results.append(result_of(game, at, position))
    record(results)
    processes = events.processes_of([result.user_id for result in results])
    for result in results:
        announce(events.GameChanged(result.game.pk, result.moves, ended=True), processes)


def result_of(game: Game, at: datetime, position: Position | None) -> Result:
    """Of a game that has been given its last status and its time."""
    position = position or position_of(game)
    ghost_outcome, ghost_reason = contests.decide(game)
    return Result(
        game=game,
        user_id=game.user_id,
        rules=game.deal.rules,
        kind=game.kind,
        outcome=game.status,
        score=position.score,
        cleared=position.cleared,
        moves=game.last_seq,
        time_ms=game.time_ms or 0,
        ended_at=at,
        date=game.daily.date if game.daily else None,
        attempt=game.attempt,
        ghost_outcome=ghost_outcome,
        ghost_reason=ghost_reason,
        is_held=holding.is_held(game),
    )


def record(results: list[Result], race: object = None) -> None:
    """Store results, with the race that they decide if there is one."""
    for game in (result.game for result in results):
        sql.update(Game, game.pk, {name: getattr(game, name) for name in _END_FIELDS})
    sql.insert(results)
    if results or race:
        hooks.finish_games(results, race)

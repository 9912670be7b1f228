"""Ends games and settles races. Whatever ends a game does both in one transaction."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.prepared import Prepared, insert, update
from core.events import GameChanged, announce
from games import signals
from games.engine import Position
from games.models import Game, Race, Result
from games.play.replay import position_of
from games.races.store import lock_race, save_race

MILLISECOND = timedelta(milliseconds=1)


def stop(game: Game, status: str) -> bool:
    """Resign or expire a game. False if it had ended already, or is not yet due to expire."""
    with transaction.atomic():
        race = lock_race(game.seat.race_id) if game.seat else None
        current = lock_game.one(game.pk)
        now = timezone.now()
        overdue = current.ends_at <= now
        if not current.is_playing or (status == Game.Status.EXPIRED and not overdue):
            return False
        if overdue:
            status, now = Game.Status.EXPIRED, current.ends_at
        finish(current, race, status, position_of(current), now)
    return True


def expire_if_due(game: Game) -> None:
    """Bring a game that has just been read up to date, without waiting for the next sweep."""
    if game.is_playing and game.ends_at <= timezone.now():
        stop(game, Game.Status.EXPIRED)
        game.refresh_from_db(fields=["status", "last_seq", "cleared", "ends_at", "time_ms"])


def cancel_race(race: Race, reason: str) -> None:
    """Close a locked race for good. Its games end, and count for nobody."""
    race.closed, race.reason, race.winner = Race.Closed.CANCELLED, reason, None
    earlier = list(Result.objects.filter(game__seat__race=race).values_list("user_id", flat=True))
    Result.objects.filter(game__seat__race=race).update(race_outcome=Result.RaceOutcome.CANCELLED)
    for game in lock_games(seat__race=race, status=Game.Status.PLAYING):
        result = _end(game, Game.Status.EXPIRED, position_of(game), timezone.now())
        result.race_outcome = Result.RaceOutcome.CANCELLED
        _record(result)
    if earlier:
        signals.results_changed.send(Result, user_ids=earlier)
    save_race(race)


def finish(game: Game, race: Race | None, status: str, position: Position, at: datetime) -> None:
    """End a game that is still playing. The caller has locked its race, and then the game."""
    result = _end(game, status, position, at)
    if race is not None:
        _settle(race, game, result)
    _record(result)


def lock_games(**which: object) -> QuerySet[Game]:
    games = Game.objects.select_related("deal", "seat", "daily").filter(**which)
    return games.select_for_update(of=["self"], no_key=True).order_by("pk")


@Prepared
def lock_game(game_id: int) -> QuerySet[Game]:
    return lock_games(pk=game_id)


def open_games(race_id: int) -> list[Game]:
    return [game for game in _games_of(race_id) if game.is_playing]


@Prepared
def _games_of(race_id: int) -> QuerySet[Game]:
    return Game.objects.filter(seat__race=race_id).order_by("seat__number")


@Prepared
def _result_of(game_id: int) -> QuerySet[Result]:
    return Result.objects.filter(game=game_id)


def _end(game: Game, status: str, position: Position, at: datetime) -> Result:
    # Under par the pyramid may be long cleared when the player stops.
    game.status = Game.Status.WON if position.is_won else status
    game.time_ms = max(0, (at - game.started_at) // MILLISECOND)
    update(game, "status", "time_ms")
    race_id, seat = (game.seat.race_id, game.seat.number) if game.seat else (None, None)
    announce(GameChanged(game.pk, game.last_seq, True, game.cleared, race_id, seat))
    return Result(
        game=game,
        user_id=game.user_id,
        rules=game.deal.rules,
        kind=game.kind,
        outcome=game.status,
        score=position.score,
        cleared=position.cleared,
        moves=game.last_seq,
        time_ms=game.time_ms,
        ended_at=at,
        date=game.daily.date if game.daily else None,
        attempt=game.attempt,
    )


def _record(result: Result) -> None:
    insert(result)
    signals.result_recorded.send(Result, result=result)


def _settle(race: Race, game: Game, result: Result) -> None:
    assert game.seat is not None
    seat = game.seat.number
    other = _games_of(race.pk)[1 - seat]
    result.opponent_id = other.user_id
    if not race.reason and (decision := _decide(seat, game, other)):
        race.winner, race.reason = decision
        if not other.is_playing:
            waiting = _result_of.one(other.pk)
            waiting.race_outcome = _outcome(race, 1 - seat)
            update(waiting, "race_outcome")
            signals.race_outcome_added.send(Result, result=waiting)
    if race.reason:
        result.race_outcome = _outcome(race, seat)
    if not other.is_playing:
        race.closed = Race.Closed.FINISHED
    save_race(race)


def _decide(seat: int, game: Game, other: Game) -> tuple[int | None, str] | None:
    """The winning seat and why, now that this seat's game has ended. None while it is open."""
    if game.status == Game.Status.WON:
        return seat, Race.Reason.CLEARED
    if game.status == Game.Status.RESIGNED:
        return 1 - seat, Race.Reason.RESIGNED
    if other.is_playing:
        return None
    if game.cleared != other.cleared:
        return seat if game.cleared > other.cleared else 1 - seat, Race.Reason.MORE_CARDS
    if game.cleared == 0 or game.cleared_ms == other.cleared_ms:
        return None, Race.Reason.DRAW
    return seat if game.cleared_ms < other.cleared_ms else 1 - seat, Race.Reason.FIRST_TO_COUNT


def _outcome(race: Race, seat: int) -> str:
    if race.winner is None:
        return Result.RaceOutcome.DRAWN
    return Result.RaceOutcome.WON if race.winner == seat else Result.RaceOutcome.LOST

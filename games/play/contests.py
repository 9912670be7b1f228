"""Decides a game against a ghost, once, as it ends. Every screen reads what is stored."""

from typing import NamedTuple

from games.models import Game, Race, Result


class Point(NamedTuple):
    ms: int
    cleared: int


def decide(game: Game) -> tuple[str, str]:
    """Its outcome and the reason, which are empty if it had no ghost.

    As in a race, the most cards win, and then the first to reach that count.
    """
    if (ghost := _finish_of_ghost(game)) is None:
        return "", ""
    own = Point(game.cleared_ms, game.cleared)
    is_ahead = (own.cleared, -own.ms) > (ghost.cleared, -ghost.ms)
    run = game.run if game.status in (Game.Status.RESIGNED, Game.Status.EXPIRED) else None
    # Leaving the computer or a recording loses, unless it had stopped and been passed by then.
    if run and (not is_ahead or (game.time_ms or 0) < run["time_ms"]):
        return Result.RaceOutcome.LOST, Race.Reason.RESIGNED
    if own == ghost:
        return Result.RaceOutcome.DRAWN, Race.Reason.DRAW
    reason = Race.Reason.FIRST_TO_COUNT if own.cleared == ghost.cleared else Race.Reason.MORE_CARDS
    return Result.RaceOutcome.WON if is_ahead else Result.RaceOutcome.LOST, reason


def _finish_of_ghost(game: Game) -> Point | None:
    if game.run:
        return Point(*game.run["points"][-1])
    rival = game.challenge
    return Point(rival.cleared_ms, rival.cleared) if rival else None

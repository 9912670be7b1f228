"""Decides a game against a ghost, once, as it ends. Every screen reads what is stored."""

from typing import NamedTuple

from games import engine
from games.models import Game, Race, Result

# How long the computer takes over 28 cards, in seconds. One tap a card is quicker than pairing.
PACES = {
    "gentle": {"thirteens": 300, "neighbours": 160},
    "steady": {"thirteens": 180, "neighbours": 100},
    "swift": {"thirteens": 90, "neighbours": 60},
}


_PACED_CARDS = 28


class Point(NamedTuple):
    ms: int
    cleared: int


def computer_finish(pace: str, rules: str) -> Point:
    parsed = engine.Rules.parse(rules)
    card_ms = PACES[pace][parsed.matching] * 1000 / _PACED_CARDS
    return Point(round(card_ms * parsed.to_clear), parsed.to_clear)


def decide(game: Game) -> tuple[str, str]:
    """Its outcome and the reason, which are empty if it had no ghost.

    As in a race, the most cards win, and then the first to reach that count.
    """
    if (ghost := _finish_of_ghost(game)) is None:
        return "", ""
    own = Point(game.cleared_ms, game.cleared)
    is_ahead = (own.cleared, -own.ms) > (ghost.cleared, -ghost.ms)
    run = game.recording if game.status in (Game.Status.RESIGNED, Game.Status.EXPIRED) else None
    # Leaving a recording loses, unless it had stopped and been passed by then.
    if run and (not is_ahead or (game.time_ms or 0) < run["time_ms"]):
        return Result.RaceOutcome.LOST, Race.Reason.RESIGNED
    if own == ghost:
        return Result.RaceOutcome.DRAWN, Race.Reason.DRAW
    reason = Race.Reason.FIRST_TO_COUNT if own.cleared == ghost.cleared else Race.Reason.MORE_CARDS
    return Result.RaceOutcome.WON if is_ahead else Result.RaceOutcome.LOST, reason


def _finish_of_ghost(game: Game) -> Point | None:
    if game.is_against_computer:
        return computer_finish(game.pace, game.deal.rules)
    if game.recording:
        return Point(*game.recording["points"][-1])
    rival = game.challenge
    return Point(rival.cleared_ms, rival.cleared) if rival else None

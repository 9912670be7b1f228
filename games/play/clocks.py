"""Notices a server clock that ran backwards during a game, whose time then ranks nowhere."""

from collections.abc import Iterable
from itertools import pairwise

from core import sql
from games.models import Game

# The clocks of two hosts that serve one game may differ by this much.
TOLERANCE_MS = 1000


def ran_back(earlier_ms: int, at_ms: int) -> bool:
    """Both are times since a game's start."""
    return at_ms < max(0, earlier_ms - TOLERANCE_MS)


def ran_back_among(times_ms: Iterable[int]) -> bool:
    return any(ran_back(*pair) for pair in pairwise(times_ms))


def mark(game: Game) -> None:
    game.clock_ran_back = True
    sql.update(Game, game.pk, {"clock_ran_back": True})

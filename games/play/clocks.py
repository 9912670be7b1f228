"""Notices a server clock that ran backwards during a game, whose time then ranks nowhere."""

from collections.abc import Iterable
from itertools import pairwise

from core import sql
from games.models import Game

# The clocks of two hosts that serve one game may differ by this much.
TOLERANCE_MS = 1000

_MARK_STORED = """
    UPDATE games_game SET clock_ran_back = TRUE
    WHERE user_id IN {} AND status = 'won' AND NOT clock_ran_back AND (time_ms = 0 OR EXISTS (
        SELECT 1 FROM games_move move
        JOIN games_move next ON next.game_id = move.game_id AND next.seq = move.seq + 1
        WHERE move.game_id = games_game.id AND next.at_ms < move.at_ms - %s
    ))
"""


def ran_back(earlier_ms: int, at_ms: int) -> bool:
    """Both are times since a game's start."""
    return at_ms < max(0, earlier_ms - TOLERANCE_MS)


def ran_back_among(times_ms: Iterable[int]) -> bool:
    return any(ran_back(*pair) for pair in pairwise(times_ms))


def mark(game: Game) -> None:
    game.clock_ran_back = True
    sql.update(Game, game.pk, {"clock_ran_back": True})


def mark_stored(user_ids: list[int]) -> None:
    """Find such wins among those of a version that kept no note, and stored a time below 0 as 0."""
    sql.run(_MARK_STORED.format(sql.marks(user_ids)), *user_ids, TOLERANCE_MS)

"""Deals of a chosen difficulty. The solver's processes import this, so it uses no Django."""

from random import Random

from games.engine import RULE_SETS, Position, shuffle
from games.solver import dealing

DIFFICULTIES = ("easy", "medium", "hard")
# For a browser that deals offline: the least ease of each, and what it stays under.
_BOUNDS = (2.0, *dealing.MIN_EASE[1::2])
EASES = {name: (_BOUNDS[at + 1], _BOUNDS[at]) for at, name in enumerate(DIFFICULTIES)}


def deal_of_difficulty(difficulty: str) -> dealing.GradedDeal:
    """A winnable classic deal. Each difficulty holds about a third of them."""
    classic = RULE_SETS["classic"]
    while True:
        seed, moves = dealing.winnable_deal(classic)
        ease = dealing.measure_ease(Position.deal(shuffle(seed), classic), Random(seed))
        if dealing.difficulty(ease) == difficulty:
            return dealing.GradedDeal(seed, moves, ease)

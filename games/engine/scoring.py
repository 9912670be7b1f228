"""What a position scores."""

from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.engine.position import Position

POINTS_PER_CARD = 10
PAR_BONUS = {1: 50, 2: 35, 3: 20}


def score(position: "Position") -> int:
    remaining = position.left.bit_count()
    if position.rules.scoring == "par":
        return PAR_BONUS.get(position.won_on_pass or 0, 0) - remaining
    if position.rules.scoring == "runs":
        return POINTS_PER_CARD * sum(run * (run + 1) // 2 for run in runs(position))
    return POINTS_PER_CARD * (len(position.cards) - remaining)


def runs(position: "Position") -> list[int]:
    """The length of each run: cards played onto the waste with no draw between them."""
    size = position.rules.layout.size
    groups = groupby(position.discards, lambda at: at < size)
    return [len(list(cards)) for played, cards in groups if played]

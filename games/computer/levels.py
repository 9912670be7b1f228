"""The computer's levels. Their ratings are from ``benchmarks/ratings``, where they race."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    rating: int
    """Under ``classic``. It never changes, and so anchors everyone else's."""
    removal_ms: int
    """How long it typically takes to find and play a pair."""
    draw_ms: int
    misses: float
    """The chance that it overlooks a removal, and draws."""
    care: float
    """The chance that it thinks a removal through, and does not take the first that it sees."""


LEVELS = {
    level.name: level
    for level in (
        Level("novice", 1200, 9000, 2200, 0.22, 0.0),
        Level("gentle", 1370, 6200, 1600, 0.17, 0.25),
        Level("casual", 1500, 4900, 1300, 0.13, 0.45),
        Level("steady", 1630, 3900, 1050, 0.1, 0.62),
        Level("brisk", 1800, 2900, 800, 0.07, 0.76),
        Level("swift", 2000, 2100, 600, 0.05, 0.87),
        Level("expert", 2170, 1750, 510, 0.04, 0.91),
        Level("master", 2370, 1400, 410, 0.03, 0.945),
    )
}


def nearest(rating: float) -> Level:
    return min(LEVELS.values(), key=lambda level: abs(level.rating - rating))

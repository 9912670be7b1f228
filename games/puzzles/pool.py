"""The puzzles that anyone may be given: choosing one, and keeping enough of them."""

import threading
from collections import Counter
from random import Random, choice
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, OuterRef

from core import limits
from core.waiting import make_way
from games.analysis import composing
from games.deals import solver_pool
from games.puzzles.models import Attempt, Puzzle

# A puzzle suits a player if its rating is this near the one wanted. The few nearest take turns.
NEAR, NEAREST = 150, 5
# How many are generated at most: while a player waits for one that suits, and in a worker's round.
TRIES_AT_ONCE, TRIES_AHEAD = 6, 30
# Mining stops at this many times the pool's size.
MINED_SURPLUS = 10

_generating = threading.Lock()


class Aim(NamedTuple):
    rating: float
    least: float

    def miss(self, rating: float) -> float:
        return abs(rating - self.rating) + (composing.HARDEST if rating < self.least else 0)

    def suits(self, rating: float) -> bool:
        return self.miss(rating) <= NEAR


def choose(user_id: int, wanted: float, address: str, least: float = 0) -> Puzzle:
    """One that is new to a player, near a rating and, if possible, no easier than ``least``.

    Call it outside a transaction: if the pool has none, it waits for the solver to make one.
    """
    aim = Aim(max(wanted, least), least)
    # Play can carry a puzzle's rating beyond those that generated ones start with.
    feasible = Aim(max(least, composing.EASIEST, min(wanted, composing.HARDEST)), least)
    for each in dict.fromkeys([aim, feasible]):
        if suiting := [puzzle for puzzle in _nearest(user_id, each) if each.suits(puzzle.rating)]:
            return choice(suiting)
    # Of a class that asks together, one generates it and the rest wait.
    make_way()
    with _generating:
        return _find_or_generate(user_id, feasible, address)


def top_up() -> None:
    """Generate one batch, if some band of difficulty has too few puzzles that are new to all."""
    counts, size = fresh_counts(), settings.PUZZLE_POOL_SIZE
    if all(counts[band] >= size for band in range(composing.BANDS)):
        return
    for composed in solver_pool.AHEAD.run(composing.generate_batch, TRIES_AHEAD):
        band = composing.band_of(composed.difficulty)
        if counts[band] < size:
            counts[band] += 1
            store(composed)


def has_room_for(mined: composing.Composed) -> bool:
    most: int = MINED_SURPLUS * settings.PUZZLE_POOL_SIZE
    return fresh_counts()[composing.band_of(mined.difficulty)] < most


def fresh_counts() -> Counter[int]:
    difficulties = Puzzle.objects.filter(fresh=True).values_list("difficulty", flat=True)
    return Counter(map(composing.band_of, difficulties))


def store(composed: composing.Composed) -> Puzzle:
    return Puzzle.objects.create(
        cards=" ".join(map(str, composed.cards)),
        moves=" ".join(map(str, composed.moves)),
        theme=composed.theme,
        difficulty=composed.difficulty,
        rating=composed.difficulty,
        in_pool=True,
        fresh=True,
    )


def _nearest(user_id: int, aim: Aim) -> list[Puzzle]:
    met = Attempt.objects.filter(user=user_id, puzzle=OuterRef("pk"))
    new = Puzzle.objects.filter(~Exists(met), in_pool=True)
    above = new.filter(rating__gte=aim.rating).order_by("rating")[:NEAREST]
    below = new.filter(rating__lt=aim.rating).order_by("-rating")[:NEAREST]
    return sorted([*above, *below], key=lambda puzzle: aim.miss(puzzle.rating))[:NEAREST]


def _find_or_generate(user_id: int, aim: Aim, address: str) -> Puzzle:
    found = next(iter(_nearest(user_id, aim)), None)
    if found and aim.suits(found.rating):
        return found
    limits.SOLVER_WORK.spend(address)
    made = [solver_pool.AWAITED.run(composing.generate, Random())]
    while len(made) < TRIES_AT_ONCE and not aim.suits(made[-1].difficulty):
        made.append(solver_pool.AWAITED.run(composing.generate, Random()))
    best = min(made, key=lambda each: aim.miss(each.difficulty))
    return found if found and aim.miss(found.rating) <= aim.miss(best.difficulty) else store(best)

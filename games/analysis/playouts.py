"""Measures a ``classic`` position by how often imperfect players win it."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import NamedTuple

from games.analysis.choices import Choices, Removal

# How often the careful player sees that a pair would lose, and takes a sound one instead.
NOTICES = 0.6


def _count_first(removal: Removal) -> int:
    """An owed pair, a stock partner that is not short, any other pair, and only then the rest."""
    return (3 if removal.owes else 1) if removal.from_stock else (0 if removal.owes else 2)


STRATEGIES = ("count-first", "pyramid-first", "stock-first")
# Each takes a free King, and else a removal at random from those that it ranks lowest.
PLAYERS: dict[str, Callable[[Removal], int]] = {
    "count-first": _count_first,
    "pyramid-first": lambda removal: removal.from_stock,
    "stock-first": lambda removal: not removal.from_stock,
    "random": lambda removal: 0,
    "careful": lambda removal: 0,
}


Trap = tuple[int, Removal]
"""A state, and a removal that loses it."""


class Playouts(NamedTuple):
    share: float
    """Of the playouts, those that were won."""
    traps: Counter[Trap]
    """How often each mistake was made."""


def play_out(choices: Choices, start: int, player: str, count: int, random: Random) -> Playouts:
    """Play from a state that can be won, until it is lost or no pair is owed."""
    favourites, traps = cache(partial(_favourites, choices, player)), Counter[Trap]()
    for _ in range(count):
        left = start
        while removals := favourites(left):
            removal = random.choice(removals)
            if choices.loses(left, removal):
                if player != "careful" or random.random() >= NOTICES:
                    traps[left, removal] += 1
                    break
                removal = sound_removal(choices, left, random)
            left ^= removal.taken
    return Playouts(1 - traps.total() / count, traps)


def strategy_wins(choices: Choices, left: int, strategy: str) -> bool:
    """With ties broken as for win rates: from the peak down, and left to right."""
    while removals := _favourites(choices, strategy, left):
        left ^= removals[0].taken
    return not choices.owing(left)


def sound_removal(choices: Choices, left: int, random: Random) -> Removal:
    return random.choice([each for each in choices.removals(left) if not choices.loses(left, each)])


def removals_until_safe(choices: Choices, left: int, random: Random) -> int:
    """How long one game without a mistake goes on before its finish can be played out."""
    count = 0
    while not choices.is_safe(left):
        left ^= sound_removal(choices, left, random).taken
        count += 1
    return count


def _favourites(choices: Choices, player: str, left: int) -> list[Removal]:
    removals, rank = choices.removals(left) if choices.owing(left) else [], PLAYERS[player]
    kings = [each for each in removals if each.taken.bit_count() == 1]
    best = min(map(rank, removals), default=0)
    return kings[:1] or [each for each in removals if rank(each) == best]

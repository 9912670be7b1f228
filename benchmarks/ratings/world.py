"""Simulated players of known skill, and the computer, who race on real deals.

A player has a pace and some care: the chance, at each removal, of choosing among those that keep
the win rather than among all. So a deal's luck reaches a race just as it does on the site.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple

import numpy as np

from games.computer import playing
from games.computer.levels import Level
from games.engine import Position, Rules, shuffle
from games.solver.counting import ALL_OF, ONE_OF, CountingGame
from leaderboard.ratings import skill

CARES = (0.0, 0.3, 0.5, 0.7, 0.85, 0.95)
RUNS_PER_CARE, RUNS_PER_LEVEL = 12, 3
RACE_MS = 600_000
# Of the logarithm of a player's seconds a card, and of one game's beside their usual.
PACE_SPREAD, FORM_SPREAD = 0.3, 0.2
# The middle player clears a deal in three minutes.
MS_PER_CARD = 180_000 / 28

Run = tuple[int, float]  # Cards cleared and time taken, negated, so that the greater wins.


class Deal(NamedTuple):
    position: Position
    cleared: list[list[int]]
    """For each care, the cards cleared in some runs."""


class Player(NamedTuple):
    care: int
    pace: float


def winnable_deals(random: Random) -> Iterator[Deal]:
    while True:
        position = Position.deal(shuffle(f"{random.getrandbits(256):064x}", 1), Rules())
        if cleared := _play_out(CountingGame(position), random):
            yield Deal(position, cleared)


def _play_out(game: CountingGame, random: Random) -> list[list[int]] | None:
    @cache
    def choices(shape: int, supply: int) -> list[tuple[int, int]]:
        steps = [s for s in game.steps(shape) if not s.partner or supply & ALL_OF[s.partner]]
        return [(shape ^ step.taken, supply - ONE_OF[step.partner]) for step in steps]

    @cache
    def can_win(shape: int, supply: int) -> bool:
        return not shape or any(can_win(*each) for each in choices(shape, supply))

    def run(care: float) -> int:
        state, is_lost = (game.shape, game.supply), False
        while options := choices(*state):
            if not is_lost and random.random() < care:
                safe = next((o for o in random.sample(options, len(options)) if can_win(*o)), None)
                is_lost, options = safe is None, [safe] if safe else options
            state = random.choice(options)
        return game.shape.bit_count() - state[0].bit_count()

    if not can_win(game.shape, game.supply):
        return None
    return [[run(care) for _ in range(RUNS_PER_CARE)] for care in CARES]


class World:
    def __init__(self, players: int, deals: int, seed: int) -> None:
        self.random = random = Random(seed)
        self.deals = [deal for deal, _ in zip(winnable_deals(random), range(deals), strict=False)]
        self.players = [
            Player(random.randrange(len(CARES)), random.lognormvariate(0, PACE_SPREAD))
            for _ in range(players)
        ]
        self._played: dict[tuple[str, int, int], Run] = {}
        self.strength = [self._share_won(player) for player in self.players]

    def race(self, one: Player, other: Player) -> bool:
        deal = self.random.choice(self.deals)
        return self.run(one, deal) > self.run(other, deal)

    def run(self, player: Player, deal: Deal) -> Run:
        cleared = self.random.choice(deal.cleared[player.care])
        form = self.random.lognormvariate(0, FORM_SPREAD)
        return cleared, -cleared * MS_PER_CARD * player.pace * form

    def computer_run(self, level: Level, deal: Deal) -> Run:
        """One of a few that it has played on this deal."""
        key = (level.name, id(deal), self.random.randrange(RUNS_PER_LEVEL))
        if key not in self._played:
            ms, cleared = playing.play(deal.position, level, self.random, RACE_MS)["points"][-1]
            self._played[key] = cleared, -ms
        return self._played[key]

    def _share_won(self, player: Player) -> float:
        """True skill: the share of races won against everyone."""
        return fmean(self.race(player, rival) for rival in self.players)


def order_agreement(world: World, ratings: list[float]) -> float:
    """Spearman's correlation of ratings with true skill."""
    ranks = [np.argsort(np.argsort(each)) for each in (ratings, world.strength)]
    return correlation(ranks[0].tolist(), ranks[1].tolist())


def prediction(world: World, chance: Callable[[int, int], float]) -> tuple[float, float]:
    """Over new races between any two: how often the favourite wins, and the log loss."""
    given = []
    for _ in range(20_000):
        one, other = world.random.sample(range(len(world.players)), 2)
        won = world.race(world.players[one], world.players[other])
        given.append(chance(one, other) if won else chance(other, one))
    return fmean(each > 0.5 for each in given), -fmean(map(math.log, given))


def odds(gap: float) -> float:
    """The chance that the ratings' model gives one settled player over another."""
    return 1 / (1 + math.exp(-gap / skill.SCALE))


def by_true_skill(world: World) -> Callable[[int, int], float]:
    ratios = [share / (1 - share) for share in world.strength]
    return lambda one, other: ratios[one] / (ratios[one] + ratios[other])

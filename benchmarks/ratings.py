"""Rates a thousand simulated players of known skill, who race on real deals.

A player has a pace and some care: the chance, at each removal, of choosing among those that keep
the win rather than among all. So a deal's luck reaches a race just as it does on the site.
"""

import argparse
import math
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple

import numpy as np
from openskill.models import BradleyTerryFull
from rich.console import Console
from rich.table import Table

from games.engine import Position, Rules, shuffle
from games.solver.counting import ALL_OF, ONE_OF, CountingGame
from leaderboard.ratings import skill
from social.matching import pairing

CHECKPOINTS = (10, 30, 100)
CARES = (0.0, 0.3, 0.5, 0.7, 0.85, 0.95)
RUNS_PER_CARE = 12
# Of the logarithm of a player's seconds a card, and of one game's beside their usual.
PACE_SPREAD, FORM_SPREAD = 0.3, 0.2
# How many are in the queue together.
QUEUE = 4

Deal = list[list[int]]  # For each care, the cards cleared in some runs.
Run = tuple[int, float]  # Cards cleared and time taken, negated, so that the greater wins.


class Player(NamedTuple):
    care: int
    pace: float


def winnable_deals(random: Random) -> Iterator[Deal]:
    while True:
        cards = shuffle(f"{random.getrandbits(256):064x}", 1)
        if deal := _play_out(CountingGame(Position.deal(cards, Rules())), random):
            yield deal


def _play_out(game: CountingGame, random: Random) -> Deal | None:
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
        self.strength = [self._share_won(player) for player in self.players]

    def race(self, one: Player, other: Player) -> bool:
        deal = self.random.choice(self.deals)
        return self._run(one, deal) > self._run(other, deal)

    def _run(self, player: Player, deal: Deal) -> Run:
        time = player.pace * self.random.lognormvariate(0, FORM_SPREAD)
        return self.random.choice(deal[player.care]), -time

    def _share_won(self, player: Player) -> float:
        """True skill: the share of races won against everyone."""
        return fmean(self.race(player, rival) for rival in self.players)


def season(world: World, model: BradleyTerryFull) -> Iterator[list[skill.Skill]]:
    """Everyone races once a round, and the ratings are given at each checkpoint."""
    random, count = world.random, len(world.players)
    skills = [skill.Skill(model.mu, model.sigma)] * count
    for races in range(1, CHECKPOINTS[-1] + 1):
        order = random.sample(range(count), count)
        for at in range(0, count, QUEUE):
            queue = [pairing.Seeker(each, skills[each].mu, 1) for each in order[at : at + QUEUE]]
            for pair in pairing.pairs(queue):
                won = world.race(world.players[pair[0]], world.players[pair[1]])
                winner, loser = pair if won else pair[::-1]
                skills[winner], skills[loser] = (
                    skill.after(skills[winner], skills[loser], "won", model),
                    skill.after(skills[loser], skills[winner], "lost", model),
                )
        if races in CHECKPOINTS:
            yield list(skills)


def order_agreement(world: World, skills: list[skill.Skill]) -> float:
    """Spearman's correlation of ratings with true skill."""
    ranks = [np.argsort(np.argsort(each)) for each in ([s.mu for s in skills], world.strength)]
    return correlation(ranks[0].tolist(), ranks[1].tolist())


def prediction(world: World, chance: Callable[[int, int], float]) -> tuple[float, float]:
    """Over new races between any two: how often the favourite wins, and the log loss."""
    given = []
    for _ in range(20_000):
        one, other = world.random.sample(range(len(world.players)), 2)
        won = world.race(world.players[one], world.players[other])
        given.append(chance(one, other) if won else chance(other, one))
    return fmean(each > 0.5 for each in given), -fmean(map(math.log, given))


def by_rating(skills: list[skill.Skill]) -> Callable[[int, int], float]:
    """As a player would read them: 400 points are odds of ten to one."""
    return lambda one, other: 1 / (1 + 10 ** ((skills[other].mu - skills[one].mu) / 400))


def by_true_skill(world: World) -> Callable[[int, int], float]:
    odds = [share / (1 - share) for share in world.strength]
    return lambda one, other: odds[one] / (odds[one] + odds[other])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--grid", action="store_true", help="try other parameters too")
    options = parser.parse_args()
    world = World(options.players, options.deals, options.seed)
    won = [fmean(n == 28 for deal in world.deals for n in deal[at]) for at in (0, -1)]
    print(f"The least careful clear {won[0]:.0%} of deals, and the most {won[1]:.0%}.")
    favourite, loss = prediction(world, by_true_skill(world))
    print(f"Knowing true skill, the favourite wins {favourite:.1%}, with log loss {loss:.3f}.")

    trials = [(skill.START_SIGMA, skill.TAU)]
    if options.grid:
        trials += [(sigma, tau) for sigma in (60, 100, 150, 250) for tau in (2, 6, 12)]
    figures = (f"{name} at {CHECKPOINTS}" for name in ("Order", "Favourite", "Log loss", "Mean"))
    table = Table("Sigma", "Tau", *figures)
    for sigma, tau in trials:
        model = BradleyTerryFull(mu=skill.START, sigma=sigma, beta=skill.BETA, tau=tau)
        rows = []
        for skills in season(world, model):
            favourite, loss = prediction(world, by_rating(skills))
            order, mean = order_agreement(world, skills), fmean(each.mu for each in skills)
            rows.append((f"{order:.2f}", f"{favourite:.1%}", f"{loss:.3f}", f"{mean:.0f}"))
        table.add_row(f"{sigma:.0f}", f"{tau:.0f}", *map(" ".join, zip(*rows, strict=True)))
    Console(width=160).print(table)


if __name__ == "__main__":
    main()

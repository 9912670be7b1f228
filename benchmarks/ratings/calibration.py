"""Races the computer's levels against each other, and fits the ratings that explain the results."""

import time
from itertools import combinations
from statistics import fmean, median

from rich.table import Table

from benchmarks.ratings.world import RUNS_PER_LEVEL, World, odds
from games.computer.levels import LEVELS
from leaderboard.ratings import skill

# It is as good as the middle simulated player, whose rating is the one that all start with.
ANCHOR = "casual"


def report(world: World) -> Table:
    began = time.process_time()
    runs = {
        name: [[world.computer_run(level, deal) for _ in range(8)] for deal in world.deals]
        for name, level in LEVELS.items()
    }
    ms_a_game = 1000 * (time.process_time() - began) / len(world.deals) / len(LEVELS)
    shares = {
        (one, other): fmean(
            own > rival
            for owns, rivals in zip(runs[one], runs[other], strict=True)
            for own in owns
            for rival in rivals
        )
        for one, other in combinations(LEVELS, 2)
    }
    fitted = _fit(shares)
    table = Table(
        *("Level", "Rating", "Fitted", "Clears", "Median clear", "Beats players"),
        title=f"The computer, at {ms_a_game / RUNS_PER_LEVEL:.1f} ms of CPU a game",
    )
    for name, level in LEVELS.items():
        played = [run for deal in runs[name] for run in deal]
        clears = [-ms / 1000 for cleared, ms in played if cleared == 28]
        beats = fmean(
            world.computer_run(level, deal) > world.run(player, deal)
            for player in world.players
            for deal in world.random.sample(world.deals, 5)
        )
        figures = (f"{len(clears) / len(played):.0%}", f"{median(clears):.0f} s", f"{beats:.0%}")
        table.add_row(name, str(level.rating), f"{fitted[name]:.0f}", *figures)
    return table


def _fit(shares: dict[tuple[str, str], float]) -> dict[str, float]:
    """The ratings at which each level's expected score is the one that it made."""
    ratings = dict.fromkeys(LEVELS, 0.0)
    for _ in range(2000):
        for (one, other), share in shares.items():
            surprise = 10 * (share - odds(ratings[one] - ratings[other]))
            ratings[one] += surprise
            ratings[other] -= surprise
    return {name: each - ratings[ANCHOR] + skill.START for name, each in ratings.items()}

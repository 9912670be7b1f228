"""Measures the CPU that the coach takes over games that the computer has won.

python -m benchmarks.coach [--games N]
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from time import process_time

from games import solver
from games.analysis.coaching import FINISH_BUDGET, coach
from games.computer import playing
from games.computer.levels import LEVELS
from games.engine import Move, Position, Rules, shuffle


def coaching_seconds(rules: Rules, random: Random) -> Iterator[float]:
    solve = partial(solver.solve, shortest=True, budget=FINISH_BUDGET)
    while True:
        dealt = Position.deal(shuffle(random.randbytes(32).hex(), rules.packs), rules)
        run = playing.play(dealt, LEVELS["steady"], random)
        if run["status"] == "won":
            moves, began = [Move.parse(move) for move in run["moves"]], process_time()
            coach(dealt, moves, run["times"], len(moves), solve)
            yield process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args().games
    for name in ("classic", "tri-peaks", "golf"):
        # The first loads the compiled search.
        costs = list(islice(coaching_seconds(Rules.parse(name), Random(1)), 1, games + 1))
        print(f"{name}: {median(costs):.3f} CPU seconds at the median, {max(costs):.3f} at most")


if __name__ == "__main__":
    main()

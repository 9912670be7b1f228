"""Times the solver under ``microsoft`` rules, beside another solver if one is given.

    python -m benchmarks.solver DECKS [--peer COMMAND] [--decks N]

The peer reads a deck a line, written like ``6d 5h Ah``, and answers each with a line: the fewest
moves, or ``none``. The two take each deck in turn, so they share whatever else loads the machine.
Start-up is left out for both, and any disagreement fails the run.
"""

import argparse
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import psutil

from games.decks import read_decks
from games.engine import RULE_SETS, Card, Position
from games.solver import solve

# Earlier comparisons with the peer used this many of its published decks.
FIRST_FEW = 97
PEER, MIN_LENGTH, VERDICT = "peer, shortest line", "ours, shortest line", "ours, verdict"


class Timed(NamedTuple):
    seconds: float
    moves: int | None


class Peer:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def solve(self, cards: Sequence[Card]) -> Timed:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        start = self._cpu_seconds()
        print(*(str(card).capitalize() for card in cards), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline().strip()
        return Timed(self._cpu_seconds() - start, None if answer == "none" else int(answer))

    def _cpu_seconds(self) -> float:
        times = psutil.Process(self._process.pid).cpu_times()
        return times.user + times.system


def ours(cards: Sequence[Card], *, shortest: bool) -> Timed:
    start = time.process_time()
    solution = solve(Position.deal(cards, RULE_SETS["microsoft"]), shortest=shortest)
    seconds = time.process_time() - start
    if solution.verdict == "unknown" or (shortest and solution.moves and not solution.shortest):
        sys.exit(f"The budget ran out on {' '.join(map(str, cards))}")
    return Timed(seconds, len(solution.moves) if solution.moves else None)


def time_deck(cards: Sequence[Card], peer: Peer | None) -> dict[str, float]:
    runs = {PEER: peer.solve(cards)} if peer else {}
    runs[MIN_LENGTH] = ours(cards, shortest=True)
    if len({run.moves for run in runs.values()}) > 1:
        sys.exit(f"The solvers disagree on {' '.join(map(str, cards))}: {runs}")
    runs[VERDICT] = ours(cards, shortest=False)
    return {name: run.seconds * 1000 for name, run in runs.items()}


def print_table(timings: list[dict[str, float]]) -> None:
    print(
        f"\n{f'{len(timings)} decks, CPU ms':22}{'mean':>10}{'median':>10}{'most':>10}{'speed':>8}"
    )
    columns = {name: [timing[name] for timing in timings] for name in timings[0]}
    for name, times in columns.items():
        speed = f"{fmean(columns[PEER]) / fmean(times):7.0f}x" if PEER in columns else ""
        print(f"{name:22}{fmean(times):10.2f}{median(times):10.2f}{max(times):10.1f}{speed}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("file", type=Path, metavar="DECKS")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--decks", type=int, metavar="N", help="stop after this many")
    options = parser.parse_args()
    with options.file.open("rb") as stream:
        decks = [deck.cards for deck in islice(read_decks(stream), options.decks)]
    with ExitStack() as stack:
        peer = None
        if options.peer:
            pipe, command = subprocess.PIPE, shlex.split(options.peer)
            peer = Peer(
                stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
            )
        for cards in decks[:3]:
            time_deck(cards, peer)
        timings = [time_deck(cards, peer) for cards in decks]
    if len(timings) > FIRST_FEW:
        print_table(timings[:FIRST_FEW])
    print_table(timings)


if __name__ == "__main__":
    main()

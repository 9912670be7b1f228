"""Times the solver on a file of decks under one rule set, or else on its own under every one.

    python -m benchmarks.solver [DECKS [--rules R] [--peer COMMAND]] [--decks N]

The peer reads a deck a line, written like ``6d 5h Ah``, and answers each with a line: the fewest
moves, ``won`` if it gives only a verdict, or ``none``. The two take each deck in turn, so they
share whatever else loads the machine. Start-up is left out, and any disagreement fails the run.
"""

import argparse
import resource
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

from games.decks import as_text, read_decks
from games.engine import RULE_SETS, Card, Position, Rules, shuffle
from games.solver import solve, warm_up

PEER, MIN_LENGTH, VERDICT = "peer", "ours, shortest line", "ours, verdict"
# Shortest lines for two packs always spend the whole budget, which a few deals show well enough.
MAX_DOUBLE_LINES = 5


class Timed(NamedTuple):
    seconds: float
    answer: str
    """As the peer would write it."""


class Peer:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def solve(self, cards: Sequence[Card]) -> Timed:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        start = self._cpu_seconds()
        print(*(str(card).capitalize() for card in cards), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline().strip()
        return Timed(self._cpu_seconds() - start, answer)

    def _cpu_seconds(self) -> float:
        times = psutil.Process(self._process.pid).cpu_times()
        return times.user + times.system


def search(position: Position, *, shortest: bool) -> tuple[Timed, bool]:
    """One search, and whether its budget ran out."""
    start = time.process_time()
    solution = solve(position, shortest=shortest)
    timed = Timed(time.process_time() - start, str(len(solution.moves or ()) or "none"))
    unproved = shortest and solution.moves is not None and not solution.shortest
    return timed, solution.verdict == "unknown" or unproved


def ours(cards: Sequence[Card], rules: Rules, *, shortest: bool) -> Timed:
    timed, unsettled = search(Position.deal(cards, rules), shortest=shortest)
    if unsettled:
        sys.exit(f"The budget ran out on {' '.join(map(str, cards))}")
    return timed


def time_deck(cards: Sequence[Card], rules: Rules, peer: Peer | None) -> dict[str, float]:
    runs = {PEER: peer.solve(cards)} if peer else {}
    runs[MIN_LENGTH] = ours(cards, rules, shortest=True)
    fewest = runs[MIN_LENGTH].answer
    if peer and runs[PEER].answer not in (fewest, fewest if fewest == "none" else "won"):
        sys.exit(f"The solvers disagree on {' '.join(map(str, cards))}: {runs}")
    runs[VERDICT] = ours(cards, rules, shortest=False)
    return {name: run.seconds * 1000 for name, run in runs.items()}


def print_table(timings: list[dict[str, float]]) -> None:
    print(
        f"\n{f'{len(timings)} decks, CPU ms':22}{'mean':>10}{'median':>10}{'most':>10}{'speed':>8}"
    )
    columns = {name: [timing[name] for timing in timings] for name in timings[0]}
    for name, times in columns.items():
        speed = f"{fmean(columns[PEER]) / fmean(times):7.0f}x" if PEER in columns else ""
        print(f"{name:22}{fmean(times):10.2f}{median(times):10.2f}{max(times):10.1f}{speed}")


def time_seeded_deals(rules: Rules, deals: int, *, shortest: bool) -> str:
    decks = (shuffle(f"{number:064x}", rules.packs) for number in range(deals))
    runs = [search(Position.deal(cards, rules), shortest=shortest) for cards in decks]
    times, unsettled = [1000 * timed.seconds for timed, _ in runs], sum(out for _, out in runs)
    return f"{fmean(times):10.2f}{max(times):9.0f}{f'{unsettled}/{deals}':>11}"


def time_rule_sets(deals: int) -> None:
    warm_up()
    print(f"{'CPU ms':12}{'verdict':>30}{'shortest line':>30}")
    print(" " * 12 + f"{'mean':>10}{'most':>9}{'unsettled':>11}" * 2)
    for name, rules in RULE_SETS.items():
        lines = deals if rules.packs == 1 else min(deals, MAX_DOUBLE_LINES)
        verdicts = time_seeded_deals(rules, deals, shortest=False)
        print(f"{name:12}{verdicts}{time_seeded_deals(rules, lines, shortest=True)}", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak >> (20 if sys.platform == 'darwin' else 10)} MiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("file", type=Path, nargs="?", metavar="DECKS")
    parser.add_argument("--rules", type=Rules.parse, default="microsoft", metavar="R")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--decks", type=int, metavar="N", help="stop after this many")
    options = parser.parse_args()
    if options.file is None:
        return time_rule_sets(options.decks or 300)
    with options.file.open("rb") as stream, as_text(stream) as text:
        decks = [deck.cards for deck in islice(read_decks(text, options.rules), options.decks)]
    with ExitStack() as stack:
        peer = None
        if options.peer:
            pipe, command = subprocess.PIPE, shlex.split(options.peer)
            peer = Peer(
                stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
            )
        for cards in decks[:3]:
            time_deck(cards, options.rules, peer)
        timings = [time_deck(cards, options.rules, peer) for cards in decks]
    print_table(timings)


if __name__ == "__main__":
    main()

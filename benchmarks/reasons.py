"""The share of losses whose review names cards, under each rule set, without proofs and with them.

    python -m benchmarks.reasons [--games N] [--matching thirteens|neighbours]

A game is on a winnable deal. Its player takes a removal at random whenever there is one, but in
every other game draws instead about one time in ten. Unwinnable deals are counted apart.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from games.analysis.impasses import find_impasse
from games.analysis.losing_move import find_turning
from games.analysis.obstacles import find_obstacle
from games.analysis.proofs import find_proof
from games.engine import RULE_SETS, Move, Position, Rules, shuffle
from games.solver import solve

# A dead end within this many pairs can be checked by trying each order.
FEW_PAIRS = 5
KINDS = {
    "thirteens": ("obstacle", "steps", "near end", "far end"),
    "neighbours": ("shortage", "unplayable", "rivals", "leftover"),
}
BUDGET = 200_000


def _deals(rules: Rules, random: Random) -> Iterator[Position]:
    while True:
        yield Position.deal(shuffle(random.randbytes(32).hex(), rules.packs), rules)


def _play(position: Position, random: Random, dawdling: float) -> list[Move]:
    moves = []
    while not position.is_won and not position.is_stuck:
        legal = position.legal_moves()
        removals = [move for move in legal if move.positions]
        moves.append(
            random.choice(removals) if removals and random.random() >= dawdling else legal[-1]
        )
        position = position.play(moves[-1])
    return moves


def losses(rules: Rules) -> Iterator[Position]:
    """Positions just after a losing move."""
    random, played = Random(str(rules)), count()
    for dealt in _deals(rules, random):
        if (solution := solve(dealt, budget=BUDGET)).moves:
            moves = _play(dealt, random, dawdling=next(played) % 2 / 10)
            until, lost_by, _ = find_turning(
                dealt, moves, solution, lambda position: solve(position, budget=BUDGET)
            )
            if until is not None and lost_by == until + 1:
                yield dealt.after(moves[:lost_by])


def unwinnable(rules: Rules, among: int) -> Iterator[Position]:
    deals = islice(_deals(rules, Random(str(rules))), among)
    return (dealt for dealt in deals if solve(dealt, budget=BUDGET).verdict == "unwinnable")


def kind_of_reason(lost: Position) -> str | None:
    if lost.rules.matching == "neighbours":
        return (impasse := find_impasse(lost)) and impasse.kind
    if find_obstacle(lost):
        return "obstacle"
    proof = find_proof(lost)
    if proof is None or proof.dead_end is None:
        return proof and "steps"
    return "near end" if proof.dead_end.most_pairs <= FEW_PAIRS else "far end"


def _row(name: str, positions: list[Position]) -> str:
    kinds: Counter[str | None] = Counter()
    seconds = []
    for lost in positions:
        start = time.process_time()
        kinds[kind_of_reason(lost)] += 1
        seconds.append(time.process_time() - start)
    total = len(positions)
    if not total:
        return f"{name:12}{total:6}"
    matching = positions[0].rules.matching
    shares = "".join(f"{kinds[kind] / total:11.0%}" for kind in KINDS[matching])
    times = f"{1000 * sum(seconds) / total:9.0f}{1000 * max(seconds):9.0f}"
    return f"{name:12}{total:6}{shares}{1 - kinds[None] / total:11.0%}{times}"


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=100, metavar="N")
    parser.add_argument("--matching", choices=KINDS, default="thirteens")
    asked = parser.parse_args()
    games, kinds = asked.games, (*KINDS[asked.matching], "any")
    sets = {name: rules for name, rules in RULE_SETS.items() if rules.matching == asked.matching}
    columns = "".join(f"{kind:>11}" for kind in kinds) + f"{'mean ms':>9}{'most ms':>9}"
    print(f"{'Losing moves':18}{columns}")
    for name, rules in sets.items():
        print(_row(name, list(islice(losses(rules), games))), flush=True)
    print(f"\n{'Unwinnable deals':18}{columns}")
    for name, rules in sets.items():
        print(_row(name, list(islice(unwinnable(rules, 5 * games), games))), flush=True)


if __name__ == "__main__":
    main()

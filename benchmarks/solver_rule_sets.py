"""Times the solver under every rule set, on the same seeded deals each run.

python -m benchmarks.solver_rule_sets [--deals N]
"""

import argparse
import resource
import sys
import time
from statistics import fmean

from games.engine import RULE_SETS, Position, Rules, shuffle
from games.solver import solve, warm_up

# Shortest lines for two packs always spend the whole budget, which a few deals show well enough.
MAX_DOUBLE_LINES = 5


def measure(rules: Rules, deals: int, *, shortest: bool) -> str:
    times, unsettled = [], 0
    for number in range(deals):
        position = Position.deal(shuffle(f"{number:064x}", rules.packs), rules)
        start = time.process_time()
        solution = solve(position, shortest=shortest)
        times.append((time.process_time() - start) * 1000)
        unproved = shortest and solution.moves is not None and not solution.shortest
        unsettled += solution.verdict == "unknown" or unproved
    return f"{fmean(times):10.2f}{max(times):9.0f}{f'{unsettled}/{deals}':>11}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, metavar="N")
    deals = parser.parse_args().deals
    warm_up()
    print(f"{'CPU ms':12}{'verdict':>30}{'shortest line':>30}")
    print(" " * 12 + f"{'mean':>10}{'most':>9}{'unsettled':>11}" * 2)
    for name, rules in RULE_SETS.items():
        lines = deals if rules.packs == 1 else min(deals, MAX_DOUBLE_LINES)
        verdicts = measure(rules, deals, shortest=False)
        print(f"{name:12}{verdicts}{measure(rules, lines, shortest=True)}", flush=True)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak >> (20 if sys.platform == 'darwin' else 10)} MiB")


if __name__ == "__main__":
    main()

"""Measures how many random deals are won."""

from collections.abc import Callable
from hashlib import sha256
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from games.engine import Rules
from games.solver.counting import is_counting_game
from games.solver.parallel import map_in_order
from games.solver.solving import DEFAULT_BUDGET

STRATEGIES = ("perfect", "count-first", "pyramid-first", "stock-first")
MAX_DEALS = 10**15

_Z = NormalDist().inv_cdf(0.975)


class WinRate(NamedTuple):
    deals: int
    won: int
    unknown: int
    buried: int
    """Deals in which some card's every partner lies among the cards that cover it. Pyramid only."""

    @property
    def rate(self) -> float:
        return self.won / self.deals

    @property
    def low(self) -> float:
        """The lower end of the 95% interval, were every unknown deal lost."""
        return _wilson_lower_bound(self.won, self.deals)

    @property
    def high(self) -> float:
        """The upper end of the 95% interval, were every unknown deal won."""
        return 1 - _wilson_lower_bound(self.deals - self.won - self.unknown, self.deals)


def win_rate(
    rules: Rules,
    deals: int,
    *,
    strategy: str = "perfect",
    seed: int = 0,
    jobs: int = 1,
    progress: Callable[[int], object] | None = None,
) -> WinRate:
    """Play random deals. ``progress`` is told the size of each batch as it ends.

    A deal depends only on the seed and its own number, so ``jobs`` cannot change the result.
    """
    if strategy not in STRATEGIES:
        raise ValueError(
            f"Unknown strategy {strategy[:30]!r}; choose from {', '.join(STRATEGIES)}."
        )
    runs = rules.matching == "neighbours"
    if runs and strategy != "perfect":
        raise ValueError(f"The {strategy} strategy is Pyramid's; {rules} takes only perfect.")
    if not 1 <= deals <= MAX_DEALS:
        raise ValueError(f"The number of deals is from 1 to {MAX_DEALS:,}, not {deals}.")
    key = int.from_bytes(sha256(str(seed).encode()).digest()[:8], signed=True)
    size = 20 if strategy == "perfect" and not is_counting_game(rules) else 50_000
    size = 500 if runs else size

    def play(first: int) -> WinRate:
        # Imported in the worker, so that the caller can be interrupted during a compile.
        from games.solver import kernels

        batch = range(first, min(first + size, deals))
        if not (kernels.fits_runs(rules) if runs else kernels.fits(rules)):
            raise ValueError("Win rates cannot be measured for this layout.")
        if runs:
            return WinRate(len(batch), kernels.play_run_deals(rules, key, batch), 0, 0)
        return WinRate(len(batch), *kernels.play_deals(rules, strategy, key, batch, DEFAULT_BUDGET))

    total = WinRate(0, 0, 0, 0)
    for part in map_in_order(play, range(0, deals, size), jobs):
        total = WinRate(*map(sum, zip(total, part, strict=True)))
        if progress:
            progress(part.deals)
    return total


def _wilson_lower_bound(hits: int, trials: int) -> float:
    if not hits:
        return 0.0
    spread = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return (hits + _Z**2 / 2 - spread) / (trials + _Z**2)

"""Finds the move after which a deal could no longer be won.

Every position before a winnable one was winnable, and every position after a lost one is lost,
so the two meet at one move and bisection finds it. An ``unknown`` verdict moves neither end.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from games.engine import Move, Position
from games.solver.solution import Solution

# Each one costs a whole budget of search.
MAX_UNKNOWNS = 3


class Turning(NamedTuple):
    """What was proved of a game. Both ends count the moves that had been played."""

    winnable_until: int | None
    """The last position proved winnable."""
    lost_by: int | None
    """The first position proved lost."""
    line: tuple[Move, ...] = ()
    """A win from ``winnable_until``."""


def find_turning(
    dealt: Position,
    moves: Sequence[Move],
    of_deal: Solution,
    solve: Callable[[Position], Solution],
) -> Turning:
    """Narrow down where a game turned, given what is already known of its deal."""
    positions = list(accumulate(moves, Position.play, initial=dealt))
    if positions[-1].is_won:
        # Par plays on after the pyramid is cleared, and nothing can lose it then.
        return Turning(next(seq for seq, here in enumerate(positions) if here.is_won), None)
    if of_deal.verdict == "unwinnable":
        return Turning(None, 0)

    lines = {} if of_deal.moves is None else {0: of_deal.moves}

    def can_win(seq: int) -> bool | None:
        solution = solve(positions[seq])
        if solution.moves is not None:
            lines[seq] = solution.moves
        return None if solution.verdict == "unknown" else seq in lines

    low, high = narrow(len(moves), can_win, is_winnable=bool(lines))
    line = lines.get(low, ())
    if low >= 0 and high == low + 1 <= len(moves):
        line = _with_other_partner(positions[low], moves[low], solve) or line
    return Turning(low if low >= 0 else None, high if high < len(positions) else None, line)


def narrow(last: int, can_win: Callable[[int], bool | None], is_winnable: bool) -> tuple[int, int]:
    """The most moves after which a game was proved winnable, and the fewest after which lost.

    With no such proof they are -1 and ``last + 1``. ``is_winnable`` is what is known of its start.
    """
    low, high = 0 if is_winnable else -1, last + 1
    unknown = set() if is_winnable else {0}
    while (
        len(unknown) <= MAX_UNKNOWNS and (seq := _next_to_try(low, high, last, unknown)) is not None
    ):
        match can_win(seq):
            case True:
                low = seq
            case False:
                high = seq
            case None:
                unknown.add(seq)
    return low, high


def _with_other_partner(
    position: Position, losing: Move, solve: Callable[[Position], Solution]
) -> tuple[Move, ...] | None:
    """A win that pairs one of the losing move's cards differently, which teaches the most."""
    for move in position.legal_moves():
        if move != losing and not set(move.positions).isdisjoint(losing.positions):
            rest = solve(position.play(move)).moves
            if rest is not None:
                return (move, *rest)
    return None


def _next_to_try(low: int, high: int, last: int, unknown: set[int]) -> int | None:
    untried = [seq for seq in range(low + 1, high) if seq not in unknown]
    if last in untried:
        return last
    # Later positions have fewer cards, so they are likelier to be settled within the budget.
    hardest = max((seq for seq in unknown if seq < high), default=low)
    choices = [seq for seq in untried if seq > hardest] or untried
    return choices[len(choices) // 2] if choices else None

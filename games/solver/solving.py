"""Chooses the search that suits a position."""

from collections.abc import Iterator

from games.engine import Move, Position
from games.solver import allowance
from games.solver.counting import is_counting_game
from games.solver.pairs import owed_pairs, solve_by_counting
from games.solver.plain import solve_plainly
from games.solver.plain_runs import solve_runs_plainly
from games.solver.solution import UNWINNABLE, Solution, winning

DEFAULT_BUDGET = 5_000_000
"""States a search may hold: about 200 MB, and a few seconds."""

# A state of the plain search takes about this many times the memory and time of a compiled one.
_PLAIN_COST = 20


def solve(position: Position, *, shortest: bool = False, budget: int | None = None) -> Solution:
    """Decide whether a position can be won, with a winning line if so.

    With ``shortest``, look for the shortest line; if the budget runs out first, the answer
    has any line that wins, and ``shortest=False``. ``budget`` is the most states that
    each search may hold. Verdicts under ``classic`` need no search, and no compiled code.
    Tri-Peaks and Golf are small enough to be settled always, whatever the budget.
    """
    budget = DEFAULT_BUDGET if budget is None else budget
    if budget < 1:
        raise ValueError(f"A budget is at least 1 state, not {budget}.")
    allowance.check()
    allowed = allowance.states(budget)
    solution = _solve(position, shortest, allowed)
    is_cut_short = solution.verdict == "unknown" or (
        shortest and solution.moves and not solution.shortest
    )
    if allowed < budget and is_cut_short:
        raise allowance.TooLong
    return solution


def _solve(position: Position, shortest: bool, budget: int) -> Solution:
    if position.is_won:
        return winning(position, (), shortest=True)
    if position.rules.matching == "neighbours":
        return _solve_runs(position, shortest, budget)
    return _shortest_line(position, budget) if shortest else _any_line(position, budget)


def _any_line(position: Position, budget: int) -> Solution:
    if is_counting_game(position.rules):
        return solve_by_counting(position)

    with allowance.loading_kernels():
        from games.solver import kernels

    if not kernels.fits(position.rules):
        return solve_plainly(position, budget // _PLAIN_COST)
    return kernels.find_line(position, shortest=False, budget=budget)


def _shortest_line(position: Position, budget: int) -> Solution:
    """With one-card draws A* proves a loss as fast as the greedy search, so it goes first."""
    if is_counting_game(position.rules) and owed_pairs(position) is None:
        return UNWINNABLE

    with allowance.loading_kernels():
        from games.solver import kernels

    if not kernels.fits(position.rules):
        return _any_line(position, budget)
    first = _any_line(position, budget) if position.rules.draw > 1 else None
    if first and not first.moves:
        return first
    best = kernels.find_line(position, shortest=True, budget=budget)
    return best if best.verdict != "unknown" else first or _any_line(position, budget)


def _solve_runs(position: Position, shortest: bool, budget: int) -> Solution:
    with allowance.loading_kernels():
        from games.solver import kernels

    if kernels.fits_runs(position.rules):
        return kernels.find_runs(position, shortest=shortest)
    return solve_runs_plainly(position, budget // _PLAIN_COST)


def solve_for_player(position: Position, budget: int | None = None) -> Solution:
    """As ``solve``, but where it is cheap to see to, the line wastes no draw."""
    solution = solve(position, shortest=position.rules.matching == "neighbours", budget=budget)
    if solution.moves and is_counting_game(position.rules):
        return winning(position, _soonest_removals(position))
    return solution


def _soonest_removals(position: Position) -> Iterator[Move]:
    """Take any pyramid card that keeps the deal alive, and draw only when there is none."""
    face_up = position.rules.layout.size

    def keeps_alive(move: Move) -> bool:
        return owed_pairs(position.play(move)) is not None

    while not position.is_won:
        legal = position.legal_moves()
        removals = (move for move in legal if move.positions and move.positions[0] < face_up)
        move = next(filter(keeps_alive, removals), legal[-1])
        yield move
        position = position.play(move)

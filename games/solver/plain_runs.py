"""A depth-first search of Tri-Peaks and Golf in plain Python, to deal before anything compiles."""

from games.engine import Move, Position
from games.engine.move import DRAW
from games.solver.counting import positions_in
from games.solver.solution import UNKNOWN, UNWINNABLE, Solution, winning


class _BudgetSpent(Exception):
    pass


def solve_runs_plainly(position: Position, budget: int) -> Solution:
    """The verdict, from a search of at most ``budget`` states."""
    search, size = _Search(position, budget), position.rules.layout.size
    shape = position.left & (1 << size) - 1
    free = sum(1 << at for at in position.free)
    try:
        won = search.wins(shape, free, position.waste[-1], position.cursor)
    except _BudgetSpent:
        return UNKNOWN
    return winning(position, reversed(search.line)) if won else UNWINNABLE


class _Search:
    def __init__(self, position: Position, budget: int) -> None:
        slots, ranks = position.rules.layout.slots, [card.rank for card in position.cards]
        self.line: list[Move] = []
        """The moves of the win, last first."""
        self._budget, self._ranks = budget, ranks
        self._fitting = [
            sum(1 << at for at in range(len(slots)) if ranks[at] in fitting)
            for fitting in position.rules.goes_on
        ]
        self._beneath = [
            [(1 << under, slot.covers) for under, slot in enumerate(slots) if slot.covers >> at & 1]
            for at in range(len(slots))
        ]
        self._lost_from: dict[tuple[int, int], int] = {}

    def wins(self, shape: int, free: int, top: int, cursor: int) -> bool:
        if not shape:
            return True
        state = shape, self._ranks[top]
        # With more cards to draw a player can do all that they could with fewer.
        if self._lost_from.get(state, cursor + 1) <= cursor:
            return False
        self._budget -= 1
        if self._budget < 0:
            raise _BudgetSpent
        for at in reversed([*positions_in(free & self._fitting[self._ranks[top]])]):
            rest = shape ^ 1 << at
            freed = sum([bit for bit, covers in self._beneath[at] if not rest & covers])
            if self.wins(rest, free & rest | freed, at, cursor):
                self.line.append(Move.removal(at))
                return True
        if cursor < len(self._ranks) and self.wins(shape, free, cursor, cursor + 1):
            self.line.append(DRAW)
            return True
        self._lost_from[state] = cursor
        return False

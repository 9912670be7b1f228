"""A depth-first search in plain Python, where the kernels do not fit or are not compiled."""

from collections.abc import Iterator

from games.engine import Move, Position, Rules
from games.engine.cards import KING
from games.solver.counting import CountingGame, positions_in
from games.solver.line import with_turns
from games.solver.solution import UNKNOWN, UNWINNABLE, Solution, winning

Pile = tuple[int, ...]


class _BudgetSpent(Exception):
    pass


def solve_plainly(position: Position, budget: int) -> Solution:
    """The verdict, from a search of at most ``budget`` states."""
    search = _Search(position, budget)
    waste, stock = without_kings(position, position.waste), without_kings(position, position.stock)
    try:
        won = search.wins(search.game.shape, waste + stock, len(waste), position.pass_number)
    except _BudgetSpent:
        return UNKNOWN
    if not won:
        return UNWINNABLE
    return winning(position, with_turns(position, search.removals[::-1]))


def without_kings(position: Position, pile: Pile) -> Pile:
    """With one-card draws a King only blocks, so the line takes each as it shows."""
    return tuple(at for at in pile if position.cards[at].rank != KING or position.rules.draw > 1)


def playable_slices(
    rules: Rules, size: int, drawn: int, pass_number: int
) -> Iterator[tuple[int, int, int]]:
    """Each slice of a pile of that size that turning it can make playable, and on which pass."""
    shown = set()
    while drawn not in shown:
        shown.add(drawn)
        if drawn:
            yield drawn - 1, drawn, pass_number
        if drawn < size:
            if rules.open_stock:
                yield drawn, drawn + 1, pass_number
                if drawn:
                    yield drawn - 1, drawn + 1, pass_number
            drawn = min(drawn + rules.draw, size)
        elif pass_number != rules.passes:
            drawn, pass_number = 0, pass_number + 1


class _Search:
    def __init__(self, position: Position, budget: int) -> None:
        self.game = CountingGame(position)
        self.removals: list[Move] = []
        """Those of the win, last first."""
        self._rules = position.rules
        self._budget = budget
        self._earliest_pass: dict[tuple[int, Pile, int], int] = {}

    def wins(self, shape: int, pile: Pile, drawn: int, pass_number: int) -> bool:
        rules, game = self._rules, self.game
        if not shape & (1 << rules.to_clear) - 1 and not (rules.clear_all and pile):
            return True
        state = shape, pile, drawn
        if self._earliest_pass.get(state, pass_number + 1) <= pass_number:
            return False
        self._earliest_pass[state] = pass_number if rules.passes else 0
        self._budget -= 1
        if self._budget < 0:
            raise _BudgetSpent
        # The face-up cards that go with pile cards of each total. Thirteen needs none.
        takers = {KING: [0]}
        for taken, partner in game.steps(shape):
            if partner:
                takers.setdefault(partner, []).append(taken)
            elif self.wins(shape ^ taken, pile, drawn, pass_number):
                return self._record(taken, ())
            elif taken.bit_count() == 1:
                return False
        for first, end, on_pass in playable_slices(rules, len(pile), drawn, pass_number):
            cards = pile[first:end]
            total = sum([game.ranks[at] for at in cards])
            if len(cards) == 2 and total != KING:
                continue
            for taken in takers.get(total, ()):
                if self.wins(shape ^ taken, pile[:first] + pile[end:], first, on_pass):
                    return self._record(taken, cards)
        return False

    def _record(self, taken: int, pile_cards: Pile) -> bool:
        self.removals.append(Move.removal(*positions_in(taken), *pile_cards))
        return True

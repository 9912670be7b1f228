"""The choices in a ``classic`` position, where any stock card can be had at any time.

A state is the engine's mask of the cards left. Two ranks *owe* a pair while the stock has too few
partners for their cards in the pyramid. No removal adds to a debt, and a card whose rank owes
nothing has a partner in the stock when it comes free. So only a rank that owes can be misplayed.
"""

from functools import cache
from typing import NamedTuple

from games.engine import Move, Position
from games.engine.cards import KING
from games.solver.counting import positions_in
from games.solver.pairs import owed_pairs


class Removal(NamedTuple):
    taken: int
    """A bit mask of the cards that go."""
    from_stock: bool
    owes: bool

    @property
    def move(self) -> Move:
        return Move.removal(*positions_in(self.taken))


class Choices:
    """Answers for any state of one deck, and remembers its answers."""

    def __init__(self, position: Position) -> None:
        self._position, layout = position, position.rules.layout
        self.pyramid = (1 << layout.size) - 1
        self._ranks = [card.rank for card in position.cards]
        self._covers = [slot.covers for slot in layout.slots]
        self._of_rank = [0] * (KING + 1)
        for at, rank in enumerate(self._ranks):
            self._of_rank[rank] |= 1 << at
        self.removals = cache(self._find_removals)
        self.can_win = cache(self._can_win)
        self.is_safe = cache(self._is_safe)

    def at(self, left: int) -> Position:
        return self._position._replace(left=left)

    def owing(self, left: int) -> int:
        """A mask of the pyramid's cards whose ranks owe a pair."""
        shape, stock, owing = left & self.pyramid, left & ~self.pyramid, 0
        for low in range(1, KING // 2 + 1):
            lows, highs = self._of_rank[low], self._of_rank[KING - low]
            if (shape & lows).bit_count() > (stock & highs).bit_count():
                owing |= shape & (lows | highs)
        return owing

    def loses(self, left: int, removal: Removal) -> bool:
        """Of a removal from a state that can be won."""
        return removal.owes and not self.can_win(left ^ removal.taken)

    def has_trap(self, left: int) -> bool:
        return any(self.loses(left, each) for each in self.removals(left))

    def _find_removals(self, left: int) -> list[Removal]:
        """Those that take a pyramid card. Of like cards in the stock, the first stands for all."""
        owing, found = self.owing(left), []
        free = sum(
            1 << at for at in positions_in(left & self.pyramid) if not left & self._covers[at]
        )
        for at in positions_in(free):
            card, partners = 1 << at, left & self._of_rank[KING - self._ranks[at]]
            owes = bool(card & owing)
            if self._ranks[at] == KING:
                found.append(Removal(card, False, False))
            if stock := partners & ~self.pyramid:
                found.append(Removal(card | stock & -stock, True, owes))
            for other in positions_in(partners & free & -card):
                found.append(Removal(card | 1 << other, False, owes))
        return found

    def _can_win(self, left: int) -> bool:
        return owed_pairs(self.at(left)) is not None

    def _is_safe(self, left: int) -> bool:
        """Whether every way of playing on wins."""
        if not self.owing(left):
            return True
        removals = self.removals(left)
        # A harmless removal only uncovers cards, so every mistake can still be made after it.
        removals = [each for each in removals if not each.owes][:1] or removals
        return bool(removals) and all(self.is_safe(left ^ each.taken) for each in removals)

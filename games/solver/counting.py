"""The counting game, in plain Python: any stock card may be played at any time.

With unlimited passes and one-card draws every stock card comes round again, so only how many of
each rank are left matters, and this game is the real one. Under other rules it is easier than
the real one, so a position that is lost here is lost there.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from games.engine import Position, Rules
from games.engine.cards import KING

# A supply packs how many stock and waste cards there are of each rank into one number.
ONE_OF = (0, *(1 << 4 * rank for rank in range(1, KING + 1)))
ALL_OF = tuple(15 * one for one in ONE_OF)


class Step(NamedTuple):
    """A removal from the face-up cards."""

    taken: int
    """A bit mask of the face-up cards that go."""
    partner: int
    """The rank that must come from the stock, or 0 for none."""


def is_counting_game(rules: Rules) -> bool:
    """Whether the order of the stock cannot change a verdict."""
    only_the_pyramid = not rules.clear_all and not rules.layout.columns
    return rules.passes is None and rules.draw == 1 and only_the_pyramid


def positions_in(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


class CountingGame:
    """One deal's counting game. A *shape* is a bit mask of the face-up cards that are left."""

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.ranks = [card.rank for card in position.cards]
        self.shape = position.left & ((1 << rules.layout.size) - 1)
        self.supply = sum(ONE_OF[self.ranks[at]] for at in position.stock + position.waste)
        self._covers = [(1 << at, slot.covers) for at, slot in enumerate(rules.layout.slots)]
        self._overlap = rules.overlap
        self.steps = cache(self._find_steps)

    def _find_steps(self, shape: int) -> list[Step]:
        """Pairs inside the shape, then pairs with the stock; or a free King, which never hurts."""
        ranks = self.ranks
        free = [bit for bit, covers in self._covers if shape & bit and not shape & covers]
        wanting: dict[int, list[int]] = {}
        inside, with_stock = [], []
        for bit in free:
            rank = ranks[bit.bit_length() - 1]
            if rank == KING:
                return [Step(bit, 0)]
            if rank in wanting:
                inside += [Step(bit | other, 0) for other in wanting[rank]]
            wanting.setdefault(KING - rank, []).append(bit)
            with_stock.append(Step(bit, KING - rank))
        if self._overlap:
            for rank, (bit, covers) in zip(ranks, self._covers, strict=False):
                if shape & covers in wanting.get(rank, ()):
                    inside.append(Step(bit | shape & covers, 0))
        return inside + with_stock

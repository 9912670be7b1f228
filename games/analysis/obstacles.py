"""Simple proofs that a position is lost: ones that a player can check by looking at the table.

They assume that any stock card can be had at any time, so they hold under every set of rules.
"""

from itertools import combinations
from typing import NamedTuple

from games.engine import Position
from games.engine.cards import KING
from games.solver.counting import positions_in
from games.solver.pairs import blockers_in


class Shortage(NamedTuple):
    """Cards of one rank that have fewer possible partners than they need."""

    needy: tuple[int, ...]
    within_reach: tuple[int, ...]
    on_top: tuple[int, ...]
    """The other partners that cover one of the needy cards."""
    beneath: tuple[int, ...]
    """The rest, which the needy cards cover."""


class Deadlock(NamedTuple):
    """Two cards of which neither can go first: every possible partner lies under one of them."""

    cards: tuple[int, ...]
    partners: tuple[int, ...]


def find_obstacle(position: Position) -> Shortage | Deadlock | None:
    """The smallest obstacle, if there is a simple one."""
    table = _Table(position)
    shortages = (table.shortage(rank) for rank in range(1, KING))
    found = [shortage for shortage in shortages if shortage]
    if found:
        return min(found, key=lambda shortage: (len(shortage.needy), len(shortage.beneath)))
    return table.deadlock()


class _Table:
    def __init__(self, position: Position) -> None:
        self.rules = rules = position.rules
        self.slots = slots = rules.layout.slots
        self.ranks = {
            at: card.rank for at, card in enumerate(position.cards) if position.left >> at & 1
        }
        # For each card, everything that must go before it is free.
        self.over: dict[int, set[int]] = {at: set() for at in range(len(position.cards))}
        for at, blockers in enumerate(blockers_in(rules.layout)):
            self.over[at].update(positions_in(blockers))
        goal = range(min(rules.to_clear, len(slots)))
        self.partners = {
            at: {other for other in self._of_rank(KING - rank) if self._can_meet(at, other)}
            for at, rank in self.ranks.items()
            if at in goal and rank != KING
        }

    def shortage(self, rank: int) -> Shortage | None:
        cards = [at for at in self._of_rank(rank) if at in self.partners]
        for size in range(1, len(cards) + 1):
            for needy in combinations(cards, size):
                reach = self._partners_of(needy)
                if len(reach) < size:
                    others = [at for at in self._of_rank(KING - rank) if at not in reach]
                    on_top = tuple(at for at in others if any(at in self.over[n] for n in needy))
                    beneath = tuple(at for at in others if at not in on_top)
                    return Shortage(needy, reach, on_top, beneath)
        return None

    def deadlock(self) -> Deadlock | None:
        # Under overlap a card can go together with one beneath it, which spoils the argument.
        if self.rules.overlap:
            return None
        waiting = [at for at, some in self.partners.items() if all(self.over[p] for p in some)]
        for cards in combinations(waiting, 2):
            partners = self._partners_of(cards)
            if all(not self.over[at].isdisjoint(cards) for at in partners):
                return Deadlock(cards, partners)
        return None

    def _of_rank(self, rank: int) -> list[int]:
        return [at for at, own in self.ranks.items() if own == rank]

    def _partners_of(self, cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted({partner for at in cards for partner in self.partners[at]}))

    def _can_meet(self, first: int, second: int) -> bool:
        under, cover = sorted((first, second))
        if cover not in self.over[under]:
            return True
        return self.rules.overlap and bool(self.slots[under].covers >> cover & 1)

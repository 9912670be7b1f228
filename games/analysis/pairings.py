"""Which pairs could still be made, and why some that look possible are not.

Every argument plays an easier game, in which a card that has gone can be used again. What
cannot be done there cannot be done at all. On the last pass that game keeps the order of the
stock: a card that has been drawn can be played only once all drawn after it have gone.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from games.engine import Position
from games.engine.cards import KING
from games.solver.counting import positions_in
from games.solver.pairs import blockers_in

Pair = tuple[int, int]
"""Two positions, the lower first."""


class Lack(NamedTuple):
    """Cards of one rank, and the only partners that they have."""

    cards: tuple[int, ...]
    partners: tuple[int, ...]


class Bar(NamedTuple):
    """Why no win has a certain pair in it."""

    lack: Lack
    """Cards that would have to go before the pair, and have too few partners."""
    is_claim: bool = False
    """They need not go first, but have no partner to spare, and one of the pair is theirs."""
    wait: tuple[int, ...] = ()
    """Cards in the pair's way that cannot all go until the stock is drawn as far as ``until``."""
    until: int = 0


class Pairings:
    def __init__(self, position: Position) -> None:
        rules = position.rules
        self._size, self._end = rules.layout.size, rules.deck_size
        self.ranks = [card.rank for card in position.cards]
        # A King needs no partner, so it holds nothing up.
        left = _mask(at for at in positions_in(position.left) if self.ranks[at] != KING)
        self._goal = left & (1 << rules.to_clear) - 1
        self._pile = left >> self._size << self._size
        self._in_order = position.pass_number == rules.passes
        stock = [at for at in position.stock if left >> at & 1]
        # The last card drawn, at each moment from now on.
        self._moments = [position.cursor - 1, *stock] if self._in_order else [self._end]
        over = [mask & left for mask in blockers_in(rules.layout)]
        self._over = over + [0] * (self._end - self._size)
        self.needs: dict[Pair, int] = {}
        """For each pair that the rules allow, the cards that must go before it."""
        for low, high in combinations(positions_in(left), 2):
            if self.ranks[low] + self.ranks[high] == KING and self._can_meet(position, low, high):
                last = high - 1 if low >= self._size else self._moments[0]
                on_top = self._drawn_onto(low if low >= self._size else high, last)
                needs = self._over[low] | self._over[high] | on_top
                self.needs[low, high] = needs & ~(1 << high)

    def lacks(self, pairs: Collection[Pair], among: set[int] | None = None) -> Iterator[Lack]:
        """Cards that must go for a win, and have too few partners in these pairs."""
        return self._lacks(self._goal if among is None else self._goal & _mask(among), pairs)

    def is_hopeless(self, cards: tuple[int, ...]) -> bool:
        """Whether cards that must go for a win lack partners even if nothing else is asked."""
        partners = _partners(cards, self._soonest(self.needs))
        return not _mask(cards) & ~self._goal and len(partners) < len(cards)

    def bar(self, pair: Pair, pairs: Collection[Pair]) -> Bar | None:
        """Why a win that makes none but these pairs cannot make this one."""
        return self._claim(pair, pairs) or self._block(pair, pairs)

    def _claim(self, pair: Pair, pairs: Collection[Pair]) -> Bar | None:
        for card, partner in (pair, pair[::-1]):
            for rival in positions_in(self._goal & ~(1 << card)):
                if self.ranks[rival] == self.ranks[card] and _partners([rival], pairs) == (
                    partner,
                ):
                    return Bar(Lack((rival,), (partner,)), is_claim=True)
        return None

    def _block(self, pair: Pair, pairs: Collection[Pair]) -> Bar | None:
        low, high = pair
        needs = self.needs[pair]
        if not needs:
            return None
        soonest = self._soonest(other for other in pairs if low not in other and high not in other)

        def lack_by(cards: int, moment: int) -> Lack | None:
            in_time = [other for other, when in soonest.items() if when <= moment]
            return min(self._lacks(cards, in_time), key=_plainness, default=None)

        # Two cards of the pile can pair only before the later one is drawn.
        both_in_pile = self._in_order and low >= self._size
        if lack := lack_by(needs, high - 1 if both_in_pile else self._end):
            return Bar(lack)
        if both_in_pile or high < self._size or not self._in_order:
            return None
        # Waiting for a partner draws more cards onto this one, and those need partners too.
        wait: set[int] = set()
        until = max(high, self._moments[0])
        while lack := lack_by(needs, until):
            while still := lack_by(needs, until := until + 1):
                lack = still
            wait.update(lack.cards)
            needs |= self._drawn_onto(high, until)
            if wall := lack_by(needs, self._end):
                return Bar(wall, wait=tuple(sorted(wait)), until=until)
        return None

    def _soonest(self, pairs: Iterable[Pair]) -> dict[Pair, int]:
        """Go through the stock, making every pair as soon as it can be made. Gives when."""
        soonest: dict[Pair, int] = {}
        waiting, gone = list(pairs), 0
        for moment in self._moments:
            while made := [pair for pair in waiting if self._is_open(pair, moment, gone)]:
                soonest |= dict.fromkeys(made, moment)
                waiting = [pair for pair in waiting if pair not in soonest]
                gone |= _mask({at for pair in made for at in pair})
        return soonest

    def _is_open(self, pair: Pair, moment: int, gone: int) -> bool:
        low, high = pair
        if high > moment or self.needs[pair] & ~gone:
            return False
        if self._in_order and low >= self._size:
            return high == moment
        return not self._drawn_onto(high, moment) & ~gone

    def _drawn_onto(self, at: int, moment: int) -> int:
        """The cards that lie on one of the pile's by then, unless they have gone."""
        if not self._in_order or at < self._size:
            return 0
        return self._pile & (2 << moment) - 1 & -(2 << at)

    def _can_meet(self, position: Position, low: int, high: int) -> bool:
        rules = position.rules
        if low >= self._size:
            return rules.open_stock and not (self._in_order and high < position.cursor)
        if self._over[low] >> high & 1:
            return rules.overlap and bool(rules.layout.slots[low].covers >> high & 1)
        return True

    def _lacks(self, cards: int, pairs: Collection[Pair]) -> Iterator[Lack]:
        """The smallest of each rank."""
        partners = dict.fromkeys(positions_in(cards), 0)
        of_rank: dict[int, list[int]] = {}
        for pair in pairs:
            for card, partner in (pair, pair[::-1]):
                if card in partners:
                    partners[card] |= 1 << partner
        for at in partners:
            of_rank.setdefault(self.ranks[at], []).append(at)
        for alike in of_rank.values():
            sizes = range(1, len(alike) + 1)
            for group in (group for size in sizes for group in combinations(alike[::-1], size)):
                reach = 0
                for at in group:
                    reach |= partners[at]
                if reach.bit_count() < len(group):
                    yield Lack(group[::-1], tuple(positions_in(reach)))
                    break


def _plainness(lack: Lack) -> tuple[int, int]:
    """Few cards, and near the base, where less has to happen before they are reached."""
    return len(lack.cards), -lack.cards[0]


def _partners(cards: Collection[int], pairs: Iterable[Pair]) -> tuple[int, ...]:
    return tuple(sorted({sum(pair) - at for pair in pairs for at in cards if at in pair}))


def _mask(positions: Iterable[int]) -> int:
    return sum(1 << at for at in positions)

"""Settles the counting game in plain Python, by choosing the pairs owed inside the pyramid.

``kernels/pairing.py`` has the argument, and the same search compiled. This one is here so that
``classic`` is dealt and judged without Numba.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from games.engine import Move, Position
from games.engine.cards import KING
from games.engine.layout import Layout
from games.engine.move import DRAW, RECYCLE
from games.solver.counting import positions_in
from games.solver.solution import UNWINNABLE, Solution, winning


def solve_by_counting(position: Position) -> Solution:
    """The exact verdict under rules for which ``is_counting_game`` holds."""
    pairs = owed_pairs(position)
    return UNWINNABLE if pairs is None else winning(position, _line(position, pairs))


def owed_pairs(position: Position) -> list[int] | None:
    """Masks of the pairs to make inside the pyramid, or ``None`` if every choice deadlocks."""
    rules, ranks = position.rules, [card.rank for card in position.cards]
    shape, slots = position.left & ((1 << rules.layout.size) - 1), rules.layout.slots
    above = blockers_in(rules.layout)
    of_rank = [0] * (KING + 1)
    for at in positions_in(shape):
        of_rank[ranks[at]] |= 1 << at
    supply = Counter(ranks[at] for at in position.stock + position.waste)
    # One entry for each pair owed: the lower of its two ranks.
    owed: list[int] = []
    for low in range(1, KING // 2 + 1):
        over = (of_rank[rank].bit_count() - supply[KING - rank] for rank in (low, KING - low))
        owed += [low] * max(over)
    chosen: dict[int, int] = {}

    def waits_for(first: int, second: int) -> int:
        blockers, pair = above[first] | above[second], 1 << first | 1 << second
        if rules.overlap and (slots[first].covers | slots[second].covers) & pair:
            blockers &= ~pair
        known = 0
        while blockers != known:
            known = blockers
            for other, its_blockers in chosen.items():
                if other & blockers:
                    blockers |= its_blockers
        return blockers

    def choose(unpaired: int) -> bool:
        if len(chosen) == len(owed):
            return True
        low = owed[len(chosen)]
        for first in positions_in(unpaired & of_rank[low]):
            # Once passed over, a card stays out, so no set of pairs is tried in two orders.
            unpaired ^= 1 << first
            for second in positions_in(unpaired & of_rank[KING - low]):
                pair, blockers = 1 << first | 1 << second, waits_for(first, second)
                if not blockers & pair:
                    chosen[pair] = blockers
                    if choose(unpaired & ~pair):
                        return True
                    del chosen[pair]
        return False

    return list(chosen) if choose(shape) else None


@cache
def blockers_in(layout: Layout) -> list[int]:
    """For each position, a mask of all the cards that must go before it is free."""
    masks = [slot.covers for slot in layout.slots]
    for at in reversed(range(layout.size)):
        for cover in positions_in(masks[at]):
            masks[at] |= masks[cover]
    return masks


def _line(position: Position, pairs: list[int]) -> Iterator[Move]:
    """Kings and owed pairs go when they can, and other cards with the nearest partner."""
    ranks, slots = [card.rank for card in position.cards], position.rules.layout.slots
    shape = position.left & ((1 << len(slots)) - 1)
    pile, drawn = [*position.waste, *position.stock], len(position.waste)
    covers = dict.fromkeys(pairs + [1 << at for at in positions_in(shape) if ranks[at] == KING], 0)
    for group in covers:
        for at in positions_in(group):
            covers[group] |= slots[at].covers & ~group
    singles = shape & ~sum(covers)
    while shape:
        if taken := next((each for each in covers if shape & each and not shape & covers[each]), 0):
            shape ^= taken
            yield Move.removal(*positions_in(taken))
            continue
        free = (at for at in positions_in(shape & singles) if not shape & slots[at].covers)
        wanting = {KING - ranks[at]: at for at in free}
        while not drawn or ranks[pile[drawn - 1]] not in wanting:
            yield RECYCLE if drawn == len(pile) else DRAW
            drawn = (drawn + 1) % (len(pile) + 1)
        drawn -= 1
        partner = pile.pop(drawn)
        shape ^= 1 << wanting[ranks[partner]]
        yield Move.removal(wanting[ranks[partner]], partner)

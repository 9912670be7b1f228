"""The counting game, in which any pile card may be played at any time, solved without moves.

Of each two ranks that make 13, the pile can supply only so many partners; the rest are pairs that
are *owed*, and must be made inside the shape. Any other card can go the moment that it is free. So
the game is won exactly when the owed pairs can be chosen with none waiting, through its covers and
their partners, on itself. Few pairs are owed, so this takes a fraction of a microsecond.
"""

import numba

from games.engine.cards import KING
from games.solver.kernels.jit import count, inlined, lowest, recursive
from games.solver.kernels.lookups import partners_for, pile_tally
from games.solver.kernels.memo import recall, remember
from games.solver.kernels.records import INT, TABLE_TYPE, Table
from games.solver.kernels.tallies import excess, first_field, mirrored, pairs_holding, tally


@inlined
def pairs_owed(table: Table, shape: int, pile: int) -> int:
    """The tally of pairs that must be made inside the shape. It needs no lookup tables."""
    wanted = mirrored(tally(shape, table.in_shape))
    return pairs_holding(excess(wanted, tally(pile, table.in_pile)))


@inlined
def _waits_for(table: Table, first: int, second: int, chosen: int) -> int:
    """The cards that must go before a pair can, given the first ``chosen`` pairs."""
    pair = 1 << first | 1 << second
    blockers: int = table.blockers[first] | table.blockers[second]
    if table.overlap and (table.covers[first] | table.covers[second]) & pair:
        blockers &= ~pair
    known = 0
    while blockers != known and not blockers & pair:
        known = blockers
        for index in range(chosen):
            if table.pair_cards[index] & blockers:
                blockers |= table.pair_blockers[index]
    return blockers


@recursive(numba.boolean(TABLE_TYPE, INT, INT, INT))
def can_pair(table: Table, unpaired: int, owed: int, chosen: int) -> bool:
    """Whether the pairs owed can be found among ``unpaired``, on top of ``chosen`` earlier ones."""
    if not owed:
        return True
    low, pairs, one = first_field(owed)
    lows = unpaired & table.in_shape[low]
    while count(lows) >= pairs:
        first = lowest(lows)
        lows &= lows - 1
        unpaired ^= 1 << first
        highs = unpaired & table.in_shape[KING - low]
        while highs:
            second = lowest(highs)
            highs &= highs - 1
            pair = 1 << first | 1 << second
            blockers = _waits_for(table, first, second, chosen)
            if not blockers & pair:
                table.pair_cards[chosen] = pair
                table.pair_blockers[chosen] = blockers
                if can_pair(table, unpaired & ~pair, owed - one, chosen + 1):
                    return True
    return False


@inlined
def wins_by_counting(table: Table, shape: int, pile: int) -> bool:
    """Whether the counting game is won. It is easier than any real one, so if not, none is."""
    wanted, supply = partners_for(table, shape), pile_tally(table, pile)
    if table.clear_all and not table.open_stock and excess(supply, wanted):
        # Pile cards cannot pair with each other, so each needs a face-up partner.
        return False
    owed = pairs_holding(excess(wanted, supply))
    if not owed:
        return True
    answer = recall(table, shape, owed)
    if answer < 0:
        answer = remember(table, shape, owed, 1 if can_pair(table, shape, owed, 0) else 0)
    return answer == 1

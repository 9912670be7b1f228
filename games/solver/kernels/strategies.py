"""Three simple strategies, which look no further than the next removal.

Each takes free Kings first. Then it scans the free cards from the peak down, left to right, for a
pair among the ranks that it holds to be *short*; else for a stock partner of another rank; else
for any pair; else for any stock partner. They differ only in which ranks they hold to be short.
"""

from games.engine.cards import KING
from games.solver.kernels.jit import inlined, kernel, lowest
from games.solver.kernels.moves import (
    find_offers,
    free_cards,
    partners,
    wanted_by,
    without_free_kings,
)
from games.solver.kernels.pairing import pairs_owed
from games.solver.kernels.records import Table
from games.solver.kernels.tallies import pairs_with

COUNT_FIRST, PYRAMID_FIRST, STOCK_FIRST = 1, 2, 3


@inlined
def _short_cards(table: Table, strategy: int, shape: int, pile: int) -> int:
    if strategy != COUNT_FIRST:
        return shape if strategy == PYRAMID_FIRST else 0
    owed, short = pairs_owed(table, shape, pile), 0
    for rank in range(1, KING):
        if pairs_with(owed, rank):
            short |= table.in_shape[rank]
    return short


@kernel
def _first_pair(table: Table, shape: int, free: int, among: int) -> int:
    while among:
        others = partners(table, shape, free, lowest(among))
        if others:
            return among & -among | others & -others
        among &= among - 1
    return 0


@kernel
def strategy_wins(table: Table, strategy: int, shape: int, pile: int) -> bool:
    """Play a deal out. A stock partner is the nearest that the passes left can reach."""
    table.lazy_kings = 0
    if table.draw == 1:
        pile &= ~table.in_pile[KING]
    cursor = passes = 0
    while True:
        shape = without_free_kings(table, shape)
        if not shape and not (table.clear_all and pile):
            return True
        free = free_cards(table, shape)
        short = _short_cards(table, strategy, shape, pile)
        offers = find_offers(table, pile, cursor, passes, wanted_by(table, free))
        served = 0
        for number in range(offers):
            served |= free & table.in_shape[table.offers[number].partner]
        pair = _first_pair(table, shape, free, free & short)
        if not pair and not served & ~short:
            pair = _first_pair(table, shape, free, free)
        if pair:
            shape ^= pair
            continue
        if not offers:
            return False
        # With nothing to serve, the nearest offer is a King or a pair within the pile.
        number = 0
        if served:
            at = lowest(served & ~short if served & ~short else served)
            shape ^= 1 << at
            while table.offers[number].partner != table.ranks[at]:
                number += 1
        offer = table.offers[number]
        pile, cursor, passes = offer.pile, offer.cursor, offer.passes

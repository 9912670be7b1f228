"""Lower bounds on the moves left, which steer the search for a shortest line.

Face-up Kings cost every winning line the same, so they are counted nowhere.
"""

from typing import NamedTuple

from games.engine.cards import KING
from games.solver.kernels.jit import below, count, inlined, lowest, recursive
from games.solver.kernels.lookups import partners_for, pile_tally
from games.solver.kernels.memo import MOST_PAIRS, MOST_PAIRS_BY_RANK, recall, remember
from games.solver.kernels.moves import draws_for, free_cards, partners, stranded, without_free_kings
from games.solver.kernels.pairing import can_pair
from games.solver.kernels.records import INT, TABLE_TYPE, Node, Table
from games.solver.kernels.reuse import begin_reuse, play_pass, suits_reuse
from games.solver.kernels.tallies import (
    GUARDS,
    LOW_RANKS,
    excess,
    least,
    mirrored,
    one_of,
    pairs_among,
    total,
)

HOPELESS = 1 << 20
"""The bound where no line wins."""


class Route(NamedTuple):
    """The way through the pile that every winning line must go, at least."""

    this_pass: int
    """The cards that must leave the stock before a recycle, by a draw or a removal."""
    recycles: int
    next_pass: int
    """The cards that must leave it after one."""
    useful: int
    """The cards of either that a face-up card might take from the top of an open stock."""


@recursive(INT(TABLE_TYPE, INT))
def _most_pairs(table: Table, shape: int) -> int:
    """The most pairs that can be made inside a shape, were any card able to go alone."""
    most = recall(table, shape, MOST_PAIRS)
    if most >= 0:
        return most
    most = 0
    free = untried = free_cards(table, shape)
    while untried:
        at = lowest(untried)
        untried &= untried - 1
        rest = shape ^ 1 << at
        most = max(most, _most_pairs(table, without_free_kings(table, rest)))
        others = partners(table, shape, free, at)
        while others:
            paired = without_free_kings(table, rest ^ others & -others)
            most = max(most, 1 + _most_pairs(table, paired))
            others &= others - 1
    return remember(table, shape, MOST_PAIRS, most)


@inlined
def _most_pairs_by_rank(table: Table, shape: int) -> int:
    """A tally of the most pairs that each two ranks could make inside a shape."""
    pairs = recall(table, shape, MOST_PAIRS_BY_RANK)
    if pairs >= 0:
        return pairs
    pairs = 0
    for low in range(1, LOW_RANKS + 1):
        most = 0
        while can_pair(table, shape, most + one_of(low), 0):
            most += one_of(low)
        pairs += most
    return remember(table, shape, MOST_PAIRS_BY_RANK, pairs)


@inlined
def fewest_removals(table: Table, shape: int, pile: int) -> int:
    """Each face-up card takes a removal, and only a pair inside the shape shares one."""
    cards = count(shape & ~table.in_shape[KING])
    if table.clear_all:
        return (cards + count(pile) + count(pile & table.in_pile[KING])) // 2
    return cards - _most_pairs(table, shape)


@inlined
def _first_holding(table: Table, cards: int, needed: int) -> int:
    """The fewest of some pile cards, in drawing order, that hold a tally. All, if they do not."""
    rest, surplus = cards, GUARDS - needed
    while rest and ~surplus & GUARDS:
        surplus += table.pile_ones[lowest(rest)]
        rest &= rest - 1
    return cards ^ rest


@inlined
def _route_by_counting(table: Table, stock: int, waste: int, stuck: int, needed: int) -> Route:
    """The way to a tally of cards that the shape cannot do without.

    What the waste cannot give must be drawn to, and what is stranded must be drawn to after a
    recycle. The stranded cards before it will still be there.
    """
    beyond_waste = excess(needed, pile_tally(table, waste))
    beyond_stock = excess(beyond_waste, pile_tally(table, stock))
    if table.clear_all:
        this_pass, next_pass = stock, stuck
    elif beyond_stock:
        this_pass, next_pass = stock, _first_holding(table, stuck, beyond_stock)
    else:
        this_pass, next_pass = _first_holding(table, stock, beyond_waste), 0
    return Route(this_pass, 1 if next_pass else 0, next_pass, this_pass | next_pass)


@inlined
def _extend_by_reuse(table: Table, route: Route, node: Node, stock: int, waste: int) -> Route:
    """A route made to go as far as the reuse game does, within two passes.

    Of the second pass, only the cards count that no line can have removed on the first.
    """
    first = play_pass(table, begin_reuse(table, node.shape), waste, stock)
    this_pass = route.this_pass | first.passed
    useful = this_pass & ~first.unwanted
    if not first.shape:
        return Route(this_pass, route.recycles, route.next_pass, useful | route.next_pass)
    if node.passes == table.last_pass:
        return Route(this_pass, 1, 0, useful)
    second = play_pass(table, first, 0, node.pile)
    next_pass = route.next_pass | second.passed & ~first.taken
    useful |= next_pass & ~second.unwanted
    return Route(this_pass, 2 if second.shape else 1, next_pass, useful)


@inlined
def _cost(table: Table, route: Route, passes: int, removals: int, wanted: int, inside: int) -> int:
    """The fewest moves of a line that goes a route: its draws and recycles, and the removals.

    A card can also leave an open stock by a removal. That is still a move of its own, and clears
    one face-up partner at most. The face-up cards that no such move clears take further moves:
    one each, less one for each pair that they can make ``inside`` the shape.
    """
    if 0 <= table.last_pass < passes + route.recycles:
        return HOPELESS
    turns = draws_for(table, count(route.this_pass)) + route.recycles
    turns += draws_for(table, count(route.next_pass))
    if not table.open_stock:
        return turns + removals
    unserved = excess(wanted, pile_tally(table, route.useful))
    further = total(unserved - least(pairs_among(unserved), inside))
    return turns + max(further, removals - total(wanted - unserved))


@inlined
def fewest_moves(table: Table, node: Node, enough: int) -> tuple[int, bool]:
    """How many more moves a win needs at least, and whether that is the best bound to be had.

    The reuse game takes most of the time, so it is put off while counting shows that more than
    ``enough`` are needed.
    """
    removals = fewest_removals(table, node.shape, node.pile)
    if table.open_stock and (table.clear_all or table.draw > 1):
        return removals, True
    wanted, inside = partners_for(table, node.shape), _most_pairs_by_rank(table, node.shape)
    stock = node.pile & ~below(node.cursor)
    stuck = stranded(table, node.shape, node.pile, node.cursor)
    waste = node.pile ^ stock ^ stuck
    route = _route_by_counting(table, stock, waste, stuck, wanted - inside - mirrored(inside))
    moves = _cost(table, route, node.passes, removals, wanted, inside)
    if moves > enough or not suits_reuse(table):
        return moves, not suits_reuse(table)
    route = _extend_by_reuse(table, route, node, stock, waste)
    return _cost(table, route, node.passes, removals, wanted, inside), True

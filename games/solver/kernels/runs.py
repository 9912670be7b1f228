"""The search of Tri-Peaks and Golf: every run that each draw allows, one draw after another.

A win plays every card, so the shortest is the one with the fewest draws. A player may draw at any
time, so whatever can be done after playing a card from a shape late can be done after playing it
early. The sweep meets each such play at its earliest, and so makes it only once.
"""

from typing import Any, TypeAlias

import numba
import numpy as np

from games.engine.cards import KING
from games.solver.kernels.jit import count, entry_point, inlined, kernel, lowest
from games.solver.kernels.records import BITS, INT, Node, Nodes, Table

NO_WIN = -1

# A shape, and how it was reached. The start is node 0.
RUN_NODE = np.dtype(
    [
        ("shape", "i8"),
        ("free", "i8"),
        ("number", "i4"),  # The sum of its cards' weights, which no other shape has.
        ("parent", "i4"),
        ("link", "i4"),  # The next of the shapes that wait for a draw.
        ("card", "i1"),  # The position played.
        ("cursor", "i1"),  # The next position to draw, when it was played.
        ("fresh", "i2"),  # A mask of the ranks that this node is the first to offer its shape.
    ],
    align=True,
)

RUN_TABLE = np.dtype(
    [
        # The rules.
        ("laid_out", "i8"),
        ("deck_size", "i8"),
        ("queen_on_king", "i8"),  # This and the next are 0 or 1.
        ("wrap", "i8"),
        ("goes_on", "i8", KING + 1),  # A mask of the ranks that may be played on each.
        ("beneath", "i8", (BITS, 2)),  # The bits of the two cards that each lies on, or 0.
        ("covers", "i8", (BITS, 2)),  # The cards that lie on those two.
        ("weights", "i8", BITS),
        # The deal.
        ("ranks", "i1", 2 * BITS),
        ("in_shape", "i8", KING + 2),  # The cards of each rank.
        # The search.
        ("in_stock", "i8", KING + 1),  # How many of each rank may still be drawn.
        ("nodes_used", "i8"),
        ("line", "i1", (BITS, 2)),  # The card and cursor of each play of the win, last first.
    ],
    align=True,
)

# By a shape's number, a mask of the ranks offered to it so far, with _MET. All 0 between sweeps.
Offered: TypeAlias = Any
_MET = 1

RUN_TYPES = numba.from_dtype(RUN_TABLE), numba.from_dtype(RUN_NODE)[::1], numba.int16[::1]

# A narrow sweep gives up on shapes that are this many cards behind the best.
_NARROW = 2
_EXHAUSTIVE = BITS


@inlined
def _has_enough_neighbours(table: Table, shape: int, top: int) -> bool:
    """Whether every card can have a card of its own to go on, were nothing covered.

    Going up from the Ace, each rank first uses what is left of the rank below, which no later
    rank can use, and then the rank above. With wrap, Kings and Aces are counted at both ends,
    which can only let more shapes through.
    """
    kings = count(shape & table.in_shape[KING]) + table.in_stock[KING] + (top == KING)
    needed = count(shape & table.in_shape[1])
    aces = needed + table.in_stock[1] + (top == 1)
    lower, level, short = kings * table.wrap, aces, 0
    for rank in range(2, KING):
        held = count(shape & table.in_shape[rank])
        higher = held + table.in_stock[rank] + (top == rank) - max(needed - lower, 0)
        lower, level, needed, short = level, higher, held, short | higher
    higher = kings * table.queen_on_king - max(needed - lower, 0)
    last = level + aces * table.wrap - count(shape & table.in_shape[KING])
    enough: bool = short | higher | last >= 0
    return enough


@inlined
def _cards_of(table: Table, ranks: int) -> int:
    """The cards of a mask of at most two ranks."""
    higher = ranks & ranks - 1
    cards: int = table.in_shape[lowest(ranks | 2 << KING)]
    cards |= table.in_shape[lowest(higher | 2 << KING)]
    return cards


@inlined
def _play_each(table: Table, nodes: Nodes, offered: Offered, parent: int, cursor: int) -> None:
    """Play each free card of a node's fresh ranks, and add the nodes that lead somewhere new."""
    node = nodes[parent]
    cards = node.free & _cards_of(table, node.fresh)
    while cards:
        at = lowest(cards)
        cards &= cards - 1
        shape, free, rank = node.shape ^ 1 << at, node.free ^ 1 << at, table.ranks[at]
        for side in range(2):
            free |= table.beneath[at, side] * (not shape & table.covers[at, side])
        number = node.number - table.weights[at]
        known = offered[number]
        fresh = (table.goes_on[rank] | _MET) & ~known
        if known and not free & _cards_of(table, fresh):
            continue
        if _has_enough_neighbours(table, shape, rank):
            offered[number] = known | fresh
            child = nodes[table.nodes_used]
            table.nodes_used += 1
            child.shape, child.free, child.number, child.parent = shape, free, number, parent
            child.card, child.cursor, child.fresh, child.link = at, cursor, fresh & ~_MET, not known


@inlined
def _offer(table: Table, offered: Offered, node: Node, top: int) -> bool:
    """Offer a waiting shape a new top card. False if the shape can no longer be cleared."""
    fresh = table.goes_on[top] & ~offered[node.number]
    offered[node.number] |= fresh
    node.fresh = fresh
    return not node.free & _cards_of(table, fresh) or _has_enough_neighbours(table, node.shape, top)


@kernel
def _sweep(
    table: Table, nodes: Nodes, offered: Offered, top: int, cursor: int, end: int, lag: int
) -> int:
    """The first node with no cards that is reached without drawing ``end``, or ``NO_WIN``."""
    for rank in range(KING + 1):
        table.in_stock[rank] = 0
    for at in range(cursor, end):
        table.in_stock[table.ranks[at]] += 1
    table.nodes_used, waiting, fewest = 1, 0, count(nodes[0].shape)
    nodes[0].link, offered[nodes[0].number] = -1, _MET
    while True:
        index, waiting, played = waiting, -1, table.nodes_used
        # First the shapes that waited for this card, then those that the runs lead to.
        while index >= 0 or played < table.nodes_used:
            current = index if index >= 0 else played
            node = nodes[current]
            if index >= 0:
                index, waits = node.link, True
                if count(node.shape) > fewest + lag or not _offer(table, offered, node, top):
                    continue
            else:
                played, waits = played + 1, node.link != 0
                fewest = min(fewest, count(node.shape))
                if not fewest:
                    return current
            if waits:
                node.link, waiting = waiting, current
            _play_each(table, nodes, offered, current, cursor)
        if cursor >= end or waiting < 0:
            return NO_WIN
        top, cursor = table.ranks[cursor], cursor + 1
        table.in_stock[top] -= 1


@inlined
def _set_start(table: Table, start: Node, shape: int) -> None:
    for rank in range(KING + 1):
        table.in_shape[rank] = 0
    start.shape, start.free, start.number = shape, shape, 0
    for at in range(table.laid_out):
        table.in_shape[table.ranks[at]] |= 1 << at
        if shape >> at & 1:
            start.free &= ~(table.beneath[at, 0] | table.beneath[at, 1])
            start.number += table.weights[at]


@entry_point(*RUN_TYPES, INT, INT, INT, numba.boolean)
def search_runs(
    table: Table, nodes: Nodes, offered: Offered, shape: int, top: int, cursor: int, shortest: bool
) -> bool:
    """Whether the shape can be cleared. If so, the table has the line.

    A narrow sweep wins most deals at little cost. The exhaustive one then needs only the stock
    that a shorter line would draw, and with so few cards to go on, most shapes are soon dropped.
    """
    _set_start(table, nodes[0], shape)
    end, won = table.deck_size, False
    for lag in (_NARROW, _EXHAUSTIVE):
        index = _sweep(table, nodes, offered, top, cursor, end, lag)
        for used in range(table.nodes_used):
            offered[nodes[used].number] = 0
        if index != NO_WIN:
            end, won = nodes[index].cursor - 1, True
            for play in range(count(shape)):
                table.line[play, 0], table.line[play, 1] = nodes[index].card, nodes[index].cursor
                index = nodes[index].parent
            if not shortest or end < cursor:
                break
    return won

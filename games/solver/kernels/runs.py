"""The search of Tri-Peaks and Golf: every run that each draw allows, one draw after another.

A win plays every card, so the shortest is the one with the fewest draws. A player may draw at any
time, so whatever can follow playing a card from a shape late can follow playing it early. A sweep
meets each such play at its earliest, and so makes it only once.

Which plays are worth keeping is close to random, so the inner loops do not branch on it: they
write an entry either way, and count it only if it is wanted.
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
        ("tally", "i8"),  # How many cards it has of each rank, in four bits a rank.
        ("to_play", "i8"),  # The free cards that fit the top card and have not been tried.
        ("number", "u4"),  # The sum of its cards' weights, which no other shape has.
        ("parent", "u4"),
        ("card", "u1"),  # The position played.
        ("cursor", "u1"),  # The next position to draw, when it was played.
    ],
    align=True,
)

RUN_TABLE = np.dtype(
    [
        # The rules.
        ("laid_out", "i8"),
        ("deck_size", "i8"),
        ("goes_on", "i8", KING + 1),  # A mask of the ranks that may be played on each.
        ("one_of", "i8", KING + 1),  # A card's tally. With wrap, King is also 0 and Ace also 14.
        ("bearers", "i8"),  # The part of a tally that holds ranks on which something goes.
        ("beneath", "i8", (BITS, 2)),  # The bits of the two cards that each lies on, or 0.
        ("covers", "i8", (BITS, 2)),  # The cards that lie on those two.
        ("weights", "i8", BITS),
        # The deal.
        ("ranks", "u1", BITS),
        ("in_shape", "i8", 65),  # The cards of each rank, and none for ``lowest(0)``.
        # The search.
        ("stock", "i8"),  # The tally of the cards that may still be drawn.
        ("nodes_used", "i8"),
        ("waiting", "i8"),  # How many shapes wait for the next draw.
        ("fewest", "i8"),  # The cards in the smallest of them.
        ("line", "u1", (BITS, 2)),  # The card and cursor of each play of the win, last first.
    ],
    align=True,
)

# By a shape's number, a mask of the ranks offered to it so far, with _MET. All 0 between sweeps.
Offered: TypeAlias = Any
_MET = 1
# Two lists of nodes: one for each shape that waits for a draw, and those with cards to play.
Lists: TypeAlias = Any
_WAITING, _QUEUE = 0, 1

RUN_TYPES = (
    numba.from_dtype(RUN_TABLE),
    numba.from_dtype(RUN_NODE)[::1],
    numba.uint16[::1],
    numba.uint32[:, ::1],
)

# A sweep gives up on shapes that are more cards than this behind the best. The last drops none.
_LAGS = (3, 7, BITS)

_EVERY_OTHER_RANK = 0x0F0F0F0F0F0F0F
_BIAS = 0x40404040404040


@inlined
def _spare_neighbours(cards: int, below: int, above: int) -> int:
    """Takes counts of every other rank, a byte each. ``_BIAS`` is intact unless a span is short."""
    spare, intact = _BIAS + below, _BIAS
    for _span in range(5):
        spare += above - cards
        intact &= spare
        cards, above = cards >> 8, above >> 8
    return intact


@inlined
def _has_enough_neighbours(table: Table, tally: int, top: int) -> bool:
    """Every card needs a card of its own to go on, from the shape, the stock or the waste's top.

    So the 4s need as many 3s and 5s, the 4s and 6s as many 3s, 5s and 7s, and so on.
    """
    bearers, lanes = (tally + table.stock + table.one_of[top]) & table.bearers, _EVERY_OTHER_RANK
    odd = _spare_neighbours(tally >> 4 & lanes, bearers & lanes, bearers >> 8 & lanes)
    even = _spare_neighbours(tally >> 8 & lanes >> 8, bearers >> 4 & lanes, bearers >> 12 & lanes)
    return odd & even == _BIAS


@inlined
def _cards_of(table: Table, ranks: int) -> int:
    """The cards of a mask of at most two ranks."""
    cards: int = table.in_shape[lowest(ranks)] | table.in_shape[lowest(ranks & ranks - 1)]
    return cards


@inlined
def _offer(table: Table, nodes: Nodes, offered: Offered, lists: Lists, top: int, lag: int) -> int:
    """Offer a drawn rank to the shapes that can still be cleared, and queue those that use it."""
    waiting, queued, most = 0, 0, table.fewest + lag
    for place in range(table.waiting):
        index = lists[_WAITING, place]
        node = nodes[index]
        alive = _has_enough_neighbours(table, node.tally, top) & (count(node.shape) <= most)
        node.to_play = node.free & _cards_of(table, table.goes_on[top] & ~offered[node.number])
        offered[node.number] |= table.goes_on[top]
        lists[_WAITING, waiting] = lists[_QUEUE, queued] = index
        waiting += alive
        queued += alive & (node.to_play != 0)
    table.waiting = waiting
    return queued


@inlined
def _play_runs(
    table: Table, nodes: Nodes, offered: Offered, lists: Lists, queued: int, cursor: int
) -> int:
    """Make the plays queued, and all that follow them. The node of a win, or ``NO_WIN``."""
    used, waiting, fewest, place = table.nodes_used, table.waiting, table.fewest, 0
    while place < queued and fewest:
        index = lists[_QUEUE, place]
        node, child = nodes[index], nodes[used]
        at = lowest(node.to_play)
        node.to_play &= node.to_play - 1
        place += not node.to_play
        shape, free, rank = node.shape ^ 1 << at, node.free ^ 1 << at, table.ranks[at]
        for side in range(2):
            free |= table.beneath[at, side] * (not shape & table.covers[at, side])
        number, tally = node.number - table.weights[at], node.tally - table.one_of[rank]
        known = offered[number]
        to_play = free & _cards_of(table, table.goes_on[rank] & ~known)
        kept = _has_enough_neighbours(table, tally, rank) & ((known == 0) | (to_play != 0))
        offered[number] = known | (table.goes_on[rank] | _MET) * kept
        child.shape, child.free, child.tally, child.to_play = shape, free, tally, to_play
        child.number, child.parent, child.card, child.cursor = number, index, at, cursor
        lists[_WAITING, waiting] = lists[_QUEUE, queued] = used
        waiting += kept & (known == 0)
        queued += kept & (to_play != 0)
        used += kept
        fewest = min(fewest, count(shape) + BITS * (not kept))
    table.nodes_used, table.waiting, table.fewest = used, waiting, fewest
    return NO_WIN if fewest else used - 1


@kernel
def _sweep(
    table: Table,
    nodes: Nodes,
    offered: Offered,
    lists: Lists,
    top: int,
    cursor: int,
    end: int,
    lag: int,
) -> int:
    """The node of the first win that does not draw position ``end``, or ``NO_WIN``."""
    table.stock, table.fewest = 0, count(nodes[0].shape)
    for at in range(cursor, end):
        table.stock += table.one_of[table.ranks[at]]
    table.nodes_used, table.waiting, lists[_WAITING, 0] = 1, 1, 0
    while True:
        queued = _offer(table, nodes, offered, lists, top, lag)
        win = _play_runs(table, nodes, offered, lists, queued, cursor)
        if win != NO_WIN or cursor >= end or not table.waiting:
            break
        top, cursor = table.ranks[cursor], cursor + 1
        table.stock -= table.one_of[top]
    for index in range(table.nodes_used):
        offered[nodes[index].number] = 0
    return win


@inlined
def _set_start(table: Table, start: Node, shape: int) -> None:
    for rank in range(KING + 1):
        table.in_shape[rank] = 0
    start.shape, start.free, start.tally, start.number = shape, shape, 0, 0
    for at in range(table.laid_out):
        if shape >> at & 1:
            table.in_shape[table.ranks[at]] |= 1 << at
            start.free &= ~(table.beneath[at, 0] | table.beneath[at, 1])
            start.tally += table.one_of[table.ranks[at]]
            start.number += table.weights[at]


@entry_point(*RUN_TYPES, INT, INT, INT, numba.boolean)
def search_runs(
    table: Table,
    nodes: Nodes,
    offered: Offered,
    lists: Lists,
    shape: int,
    top: int,
    cursor: int,
    shortest: bool,
) -> bool:
    """Whether the shape can be cleared. If so, the table has the line.

    Narrow sweeps win most deals at little cost. The exhaustive one then needs only the stock that
    a shorter line would draw, and with so few cards to go on, most shapes are soon dropped.
    """
    _set_start(table, nodes[0], shape)
    end, won = table.deck_size, False
    for lag in _LAGS:
        index = _sweep(table, nodes, offered, lists, top, cursor, end, lag)
        if index != NO_WIN:
            end, won = nodes[index].cursor - 1, True
            for play in range(count(shape)):
                table.line[play, 0], table.line[play, 1] = nodes[index].card, nodes[index].cursor
                index = nodes[index].parent
            if not shortest or end < cursor:
                break
    return won

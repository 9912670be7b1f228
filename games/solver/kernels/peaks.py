"""The shortest line of Tri-Peaks, from one pass over every shape that the layout can take.

There are only 22,932, so it is quicker to visit them all in a fixed order than to choose among
them. As in ``runs``, earlier is never worse, so all that matters of a shape is the earliest cursor
at which it is reached with each rank on the waste.
"""

from typing import Any, TypeAlias

import numba
import numpy as np

from games.engine.cards import KING
from games.solver.kernels.jit import entry_point, inlined
from games.solver.kernels.records import BITS, INT, Table

# Past the end of any stock.
_NEVER = BITS

# The shapes, each after all that lead to it, and the plays that lead to each.
SHAPE = np.dtype([("cards", "u4"), ("first_play", "u4"), ("end_play", "u4")], align=True)
PLAY = np.dtype([("parent", "u2"), ("card", "u1")], align=True)
Shapes: TypeAlias = Any
Plays: TypeAlias = Any

# For each shape, the earliest cursor by top rank, then with any top: 16 bytes. No card has rank 0.
EARLIEST = np.dtype([("by_top", "u1", KING + 2), ("at_all", "u1")])
Earliest: TypeAlias = Any

PEAKS_TABLE = np.dtype(
    [
        ("hosts", "u1", (KING + 1, 2)),  # The ranks that each goes on, or 0.
        ("ranks", "u1", BITS),
        ("card_hosts", "u1", (BITS, 2)),
        ("drawn_for", "u1", (_NEVER + 1, 32)),  # From a cursor, the next at which a card fits.
        ("line", "u1", (BITS, 2)),  # The card and cursor of each play of the win, last first.
    ]
)


@inlined
def _index_stock(table: Table, laid_out: int, deck_size: int) -> None:
    for card in range(laid_out):
        below, above = table.hosts[table.ranks[card], 0], table.hosts[table.ranks[card], 1]
        table.card_hosts[card, 0], table.card_hosts[card, 1] = below, above
        fits = table.drawn_for[_NEVER, card] = table.drawn_for[deck_size, card] = _NEVER
        for at in range(deck_size - 1, laid_out, -1):
            fits = at + 1 if (table.ranks[at] == below) | (table.ranks[at] == above) else fits
            table.drawn_for[at, card] = fits


@inlined
def _in_run(table: Table, parent: Earliest, card: int) -> int:
    """The earliest cursor at which a card can follow the play that made a shape."""
    below, above = table.card_hosts[card, 0], table.card_hosts[card, 1]
    cursor: int = min(parent.by_top[below], parent.by_top[above])
    return cursor


@inlined
def _played_at(table: Table, parent: Earliest, card: int) -> Any:
    """The earliest cursor at which a card can be played from a shape, with draws or without."""
    return min(_in_run(table, parent, card), table.drawn_for[parent.at_all, card])


@inlined
def _trace(table: Table, shapes: Shapes, plays: Plays, earliest: Earliest, start: int) -> None:
    """Write the line, from the empty shape back to the start."""
    index: Any = len(shapes) - 1
    tops, length = -1, 0
    cursor = earliest[index].at_all
    while shapes[index].cards != start:
        for place in range(shapes[index].first_play, shapes[index].end_play):
            parent, card = earliest[plays[place].parent], plays[place].card
            if tops >> table.ranks[card] & 1 and _played_at(table, parent, card) == cursor:
                break
        table.line[length, 0], table.line[length, 1] = card, cursor
        index, length = np.int64(plays[place].parent), length + 1
        if _in_run(table, parent, card) == cursor:
            tops = 1 << table.card_hosts[card, 0] | 1 << table.card_hosts[card, 1]
        else:
            tops, cursor = -1, parent.at_all


@entry_point(
    numba.from_dtype(PEAKS_TABLE),
    *(numba.from_dtype(record)[::1] for record in (SHAPE, PLAY, EARLIEST)),
    *[INT] * 5,
)
def search_peaks(
    table: Table,
    shapes: Shapes,
    plays: Plays,
    earliest: Earliest,
    laid_out: int,
    deck_size: int,
    start: int,
    top: int,
    cursor: int,
) -> bool:
    """Whether the start can be cleared. If so, the table has the line with the fewest draws."""
    _index_stock(table, laid_out, deck_size)
    for index in range(len(shapes)):
        shape, reached, at_all = shapes[index], earliest[index], np.uint8(_NEVER)
        for rank in range(KING + 2):
            reached.by_top[rank] = _NEVER
        if shape.cards == start:
            at_all = reached.by_top[top] = np.uint8(cursor)
        elif not shape.cards & ~start:
            for place in range(shape.first_play, shape.end_play):
                parent, card = earliest[plays[place].parent], plays[place].card
                played, rank = _played_at(table, parent, card), table.ranks[card]
                reached.by_top[rank] = min(reached.by_top[rank], played)
                at_all = min(at_all, played)
        reached.at_all = at_all
    if earliest[len(shapes) - 1].at_all == _NEVER:
        return False
    _trace(table, shapes, plays, earliest, start)
    return True

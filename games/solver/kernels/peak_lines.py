"""Lists the shapes of Tri-Peaks, and sets up the pass over them."""

from functools import cache

import numpy as np

from games.engine import Position, Rules
from games.engine.cards import KING
from games.engine.layout import Layout
from games.solver.kernels.peaks import (
    EARLIEST,
    PEAKS_TABLE,
    PLAY,
    SHAPE,
    Plays,
    Shapes,
    search_peaks,
)


def shortest_plays(position: Position) -> list[list[int]] | None:
    """The card and cursor of each play of the shortest win, last first."""
    rules, size = position.rules, position.rules.layout.size
    shapes, plays = _shapes_and_plays(rules.layout)
    table = np.frombuffer(bytearray(_blank_table(rules)), PEAKS_TABLE)[0]
    table["ranks"][: rules.deck_size] = [card.rank for card in position.cards]
    start, top = position.left & (1 << size) - 1, position.cards[position.discards[-1]].rank
    room = table, shapes, plays, np.empty(len(shapes), EARLIEST)
    if not search_peaks(*room, size, rules.deck_size, start, top, position.cursor):
        return None
    line: list[list[int]] = table["line"][: start.bit_count()].tolist()
    return line


@cache
def _blank_table(rules: Rules) -> bytes:
    table = np.zeros(1, PEAKS_TABLE)[0]
    for rank in range(1, KING + 1):
        hosts = [top for top, fitting in enumerate(rules.goes_on) if rank in fitting]
        table["hosts"][rank, : len(hosts)] = hosts
    return bytes(table.tobytes())


@cache
def _shapes_and_plays(layout: Layout) -> tuple[Shapes, Plays]:
    """Fuller shapes first, then by how many plays lead to them, which helps branch prediction."""
    bits = 1 << np.arange(layout.size)
    covers = np.array([slot.covers for slot in layout.slots])
    level, first = np.array([bits.sum()]), 0
    levels, ways, parents, cards = [level], [np.zeros(1, int)], [], []
    while level[0]:
        parent, card = np.nonzero(level[:, None] & (bits | covers) == bits)
        children, child, counts = np.unique(
            level[parent] ^ bits[card], return_inverse=True, return_counts=True
        )
        by_child, by_ways = np.lexsort((child, counts[child])), np.argsort(counts, kind="stable")
        parents.append(first + parent[by_child])
        cards.append(card[by_child])
        level, first = children[by_ways], first + len(level)
        levels.append(level)
        ways.append(counts[by_ways])
    shapes, plays = np.empty(first + 1, SHAPE), np.empty(sum(map(len, cards)), PLAY)
    shapes["cards"], shapes["end_play"] = np.concatenate(levels), np.concatenate(ways).cumsum()
    shapes["first_play"] = shapes["end_play"] - np.concatenate(ways)
    plays["parent"], plays["card"] = np.concatenate(parents), np.concatenate(cards)
    return shapes, plays

"""Deals a ``classic`` position afresh, so that it sets the same problem and shows no real deal.

The ranks are renamed, the suits and the stock shuffled, the pyramid perhaps mirrored, and the cards
that cannot be misplayed change places. The cards that had gone, and the moves that took them, are
made up from nothing but how many there were.
"""

from random import Random

from games.analysis.choices import Choices
from games.engine import Card, Move, Position
from games.engine.cards import KING, SUITS
from games.engine.layout import Layout
from games.engine.move import DRAW
from games.solver.counting import positions_in

Ranks = dict[int, int]
"""By position."""


def disguise(position: Position, random: Random) -> tuple[tuple[Card, ...], tuple[Move, ...]]:
    """A new deck, and moves that lead to the like of a position that was reached by play."""
    layout, names = position.rules.layout, _new_names(random)
    choices, ranks = Choices(position), [names[card.rank] for card in position.cards]
    shape = position.left & choices.pyramid
    pyramid = {at: ranks[at] for at in positions_in(shape)}
    harmless = list(positions_in(shape & ~choices.owing(position.left)))
    pyramid.update(
        zip(random.sample(harmless, len(harmless)), (ranks[at] for at in harmless), strict=True)
    )
    if random.random() < 0.5:
        pyramid = {_mirrored(layout, at): rank for at, rank in pyramid.items()}
    # A King that can go is no choice, so the puzzle starts without it.
    for at in sorted(pyramid, reverse=True):
        if pyramid[at] == KING and pyramid.keys().isdisjoint(positions_in(layout.slots[at].covers)):
            del pyramid[at]
    stock = [ranks[at] for at in position.waste + position.stock if ranks[at] != KING]

    while (past := _invent_past(layout, pyramid, stock, random)) is None:
        pass
    placed, moves = past
    dealt = [rank for _, rank in sorted(placed.items())] + random.sample(stock, len(stock))
    suits = {rank: random.sample(SUITS, len(SUITS)) for rank in range(1, KING + 1)}
    return tuple(Card(rank, suits[rank].pop()) for rank in dealt), tuple(moves)


def _new_names(random: Random) -> dict[int, int]:
    """A renaming of the ranks under which partners are still partners."""
    names, lows = {KING: KING}, range(1, KING // 2 + 1)
    for old, low in zip(lows, random.sample(lows, len(lows)), strict=True):
        names[old], names[KING - old] = random.sample((low, KING - low), 2)
    return names


def _mirrored(layout: Layout, at: int) -> int:
    row = layout.slots[at].row
    return row * (row + 2) - at


def _invent_past(
    layout: Layout, pyramid: Ranks, stock: list[int], random: Random
) -> tuple[Ranks, list[Move]] | None:
    """Put back the cards that have gone, with moves that take them. ``None`` is a bad guess.

    Some guess fits, since the position was reached somehow.
    """
    left, placed = [*pyramid.values(), *stock], dict(pyramid)
    gone = {rank: len(SUITS) - left.count(rank) for rank in range(1, KING + 1)}
    lows = [low for low in range(1, KING // 2 + 1) for _ in range(gone[low])]
    gaps = set(range(layout.size)) - pyramid.keys()
    kings_inside = random.randint(0, gone[KING])
    pairs_inside = len(gaps) - kings_inside - len(lows)
    if not 0 <= pairs_inside <= len(lows):
        return None
    # Each removal is its ranks, and how many of them lie in the pyramid.
    removals = [([KING], int(number < kings_inside)) for number in range(gone[KING])]
    for number, low in enumerate(random.sample(lows, len(lows))):
        removals.append((random.sample((low, KING - low), 2), 1 + (number < pairs_inside)))
    moves, drawn = [], layout.size
    for ranks, inside in random.sample(removals, len(removals)):
        free = [at for at in sorted(gaps) if gaps.isdisjoint(positions_in(layout.slots[at].covers))]
        if len(free) < inside:
            return None
        taken = random.sample(free, inside)
        gaps.difference_update(taken)
        if inside < len(ranks):
            taken.append(drawn)
            moves.append(DRAW)
            drawn += 1
        placed.update(zip(taken, ranks, strict=True))
        moves.append(Move.removal(*taken))
    return placed, moves

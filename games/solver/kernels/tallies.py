"""Counts of cards by rank, packed into one number so that all ranks are worked on at once.

A *tally* has a field for each rank but the King. Aces to sixes fill its lower half, and their
partners the same places of its upper half. A tally of pairs has only the lower half.
"""

from typing import Any

import numpy as np

from games.engine.cards import KING
from games.solver.kernels.jit import count, inlined, lowest

LOW_RANKS = 6
FIELD_BITS = 5
HALF_BITS = FIELD_BITS * LOW_RANKS

# Two packs need four bits a field. The fifth is a guard, which stops a borrow from the next field.
_COUNT_BITS = FIELD_BITS - 1
_MOST = (1 << _COUNT_BITS) - 1
_HALF = (1 << HALF_BITS) - 1
_ONES = sum(1 << at for at in range(0, 2 * HALF_BITS, FIELD_BITS))
GUARDS = _ONES << _COUNT_BITS
_EVEN_FIELDS = sum(_MOST << at for at in range(0, 2 * HALF_BITS, 2 * FIELD_BITS))
_FIELD_AT = np.arange(HALF_BITS) // FIELD_BITS
_EVEN_ONES = _ONES & _EVEN_FIELDS


@inlined
def field_of(rank: int) -> int:
    """The bit at which a rank's count begins."""
    return FIELD_BITS * (rank - 1 if rank <= LOW_RANKS else LOW_RANKS + KING - 1 - rank)


@inlined
def one_of(rank: int) -> int:
    """The tally of one card, which for a King is empty."""
    return 0 if rank == KING else 1 << field_of(rank)


@inlined
def tally(cards: int, by_rank: Any) -> int:
    """The tally of a mask of cards, given the mask of each rank."""
    counts = 0
    for rank in range(1, KING):
        counts |= count(cards & by_rank[rank]) << field_of(rank)
    return counts


@inlined
def pairs_with(pairs: int, rank: int) -> int:
    """How many in a tally of pairs hold a card of this rank."""
    return pairs >> field_of(min(rank, KING - rank)) & _MOST


@inlined
def first_field(pairs: int) -> tuple[int, int, int]:
    """The lowest rank in a tally of pairs, how many pairs it has, and the tally of one of them."""
    index = _FIELD_AT[lowest(pairs)]
    return index + 1, pairs >> FIELD_BITS * index & _MOST, 1 << FIELD_BITS * index


@inlined
def mirrored(counts: int) -> int:
    """The tally of these cards' partners."""
    return counts >> HALF_BITS | (counts & _HALF) << HALF_BITS


@inlined
def excess(counts: int, others: int) -> int:
    """By how much each count is more than the other, or 0."""
    difference = (counts | GUARDS) - others
    unborrowed = difference & GUARDS
    return difference & unborrowed - (unborrowed >> _COUNT_BITS)


@inlined
def least(counts: int, others: int) -> int:
    return counts - excess(counts, others)


@inlined
def pairs_among(counts: int) -> int:
    """The tally of the most pairs that these cards could make."""
    return least(counts & _HALF, counts >> HALF_BITS)


@inlined
def pairs_holding(counts: int) -> int:
    """The tally of the fewest pairs that could hold all these cards."""
    return (counts & _HALF) + excess(counts >> HALF_BITS, counts & _HALF)


@inlined
def total(counts: int) -> int:
    """The sum of the counts, which one multiplication gathers in the top field of double width."""
    doubled = (counts & _EVEN_FIELDS) + (counts >> FIELD_BITS & _EVEN_FIELDS)
    return doubled * _EVEN_ONES >> 2 * (HALF_BITS - FIELD_BITS) & (1 << 2 * FIELD_BITS) - 1

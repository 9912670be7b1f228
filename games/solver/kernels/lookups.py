"""Tables, made for each deal, that answer for a whole mask of cards by looking up its bytes."""

from typing import Any

from games.engine.cards import KING
from games.solver.kernels.jit import inlined, kernel, lowest
from games.solver.kernels.records import LOOKUP_BITS, Table
from games.solver.kernels.tallies import mirrored, one_of, tally


@kernel
def index_tallies(table: Table) -> None:
    """Prepare ``partners_for`` and ``pile_tally``."""
    for at in range(table.deck_size - table.face_up):
        table.pile_ones[at] = one_of(table.ranks[table.face_up + at])
    for at in range(LOOKUP_BITS):
        _enter_tally(table.shape_tallies, at, one_of(table.ranks[at]) if at < table.face_up else 0)
        _enter_tally(table.pile_tallies, at, table.pile_ones[at])


@kernel
def index_partners(table: Table) -> None:
    """Prepare the tables of ``union``, for a shape and a pile that both fit them."""
    table.self_clearing = table.in_shape[KING]
    for at in range(table.face_up):
        partner = KING - table.ranks[at]
        _enter_mask(table.beneath, at, table.covered[at])
        _enter_mask(table.pile_partners, at, table.in_pile[partner])
        _enter_mask(table.shape_partners, at, _not_blocked_by(table, at, table.in_shape[partner]))
        if table.overlap and table.covered[at] & table.in_shape[partner]:
            table.self_clearing |= 1 << at | table.covered[at] & table.in_shape[partner]
    for at in range(table.deck_size - table.face_up):
        partner = KING - table.ranks[table.face_up + at]
        _enter_mask(table.takers, at, table.in_shape[partner])
        table.pile_mates[at] = table.in_pile[partner]


@inlined
def _not_blocked_by(table: Table, at: int, cards: int) -> int:
    found = 0
    while cards:
        if not table.blockers[lowest(cards)] >> at & 1:
            found |= cards & -cards
        cards &= cards - 1
    return found


@kernel
def _enter_tally(tallies: Any, at: int, one: int) -> None:
    """Fill in the bytes whose highest card is ``at``, from those of the cards before it."""
    start, bit = 256 * (at // 8), 1 << at % 8
    for without in range(start, start + bit):
        tallies[without + bit] = tallies[without] + one


@kernel
def _enter_mask(masks: Any, at: int, mask: int) -> None:
    start, bit = 256 * (at // 8), 1 << at % 8
    for without in range(start, start + bit):
        masks[without + bit] = masks[without] | mask


@inlined
def union(cards: int, masks: Any) -> int:
    """All that one of the tables holds for any of these cards."""
    found = 0
    for byte in range(LOOKUP_BITS // 8):
        found |= masks[256 * byte + (cards >> 8 * byte & 255)]
    return found


@inlined
def _sum(cards: int, tallies: Any, by_rank: Any) -> int:
    if cards >> LOOKUP_BITS:
        return tally(cards, by_rank)
    counts = 0
    for byte in range(LOOKUP_BITS // 8):
        counts += tallies[256 * byte + (cards >> 8 * byte & 255)]
    return counts


@inlined
def partners_for(table: Table, shape: int) -> int:
    """The tally of a partner for each card of a shape."""
    return mirrored(_sum(shape, table.shape_tallies, table.in_shape))


@inlined
def pile_tally(table: Table, cards: int) -> int:
    return _sum(cards, table.pile_tallies, table.in_pile)

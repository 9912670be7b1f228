"""The moves that the rules allow, on bit masks."""

from games.engine.cards import KING
from games.solver.kernels.jit import below, count, highest, inlined, kernel, lowest
from games.solver.kernels.lookups import partners_for, pile_tally
from games.solver.kernels.records import FARTHEST_COVER, NO_CARD, Table
from games.solver.kernels.tallies import GUARDS, mirrored


@kernel
def index_ranks(table: Table) -> None:
    """Take up the deal in ``table.ranks``, and forget all that was known of the last."""
    table.serial = (table.serial + 1) & below(31)
    for rank in range(KING + 1):
        table.in_shape[rank] = 0
        table.in_pile[rank] = 0
    for at in range(table.face_up):
        table.in_shape[table.ranks[at]] |= 1 << at
    for at in range(table.deck_size - table.face_up):
        table.in_pile[pile_rank(table, at)] |= 1 << at


@kernel
def is_indexed(table: Table) -> bool:
    """Whether the deal in ``table.ranks`` is the one last taken up."""
    for at in range(table.face_up):
        if not table.in_shape[table.ranks[at]] >> at & 1:
            return False
    for at in range(table.deck_size - table.face_up):
        if not table.in_pile[pile_rank(table, at)] >> at & 1:
            return False
    return True


@inlined
def pile_rank(table: Table, at: int) -> int:
    rank: int = table.ranks[table.face_up + at]
    return rank


@inlined
def free_cards(table: Table, shape: int) -> int:
    covered = 0
    for distance in range(1, FARTHEST_COVER + 1):
        covered |= shape >> distance & table.covered_from[distance]
    return shape & ~covered


@inlined
def without_free_kings(table: Table, shape: int) -> int:
    """A face-up King has to go some time, and only ever blocks, so it goes when it is free."""
    while shape & table.in_shape[KING]:
        kings = free_cards(table, shape) & table.in_shape[KING]
        if not kings:
            break
        shape ^= kings
    return shape


@inlined
def partners(table: Table, shape: int, free: int, at: int) -> int:
    """The face-up cards that pair with a free one. Each pair shows up for only one of its two."""
    matching: int = shape & table.in_shape[KING - table.ranks[at]]
    found = matching & free & ~below(at)
    beneath = matching & table.covered[at] if table.overlap else 0
    while beneath:
        if table.covers[lowest(beneath)] & shape == 1 << at:
            found |= beneath & -beneath
        beneath &= beneath - 1
    return found


@inlined
def wanted_by(table: Table, free: int) -> int:
    """The pile cards that would pair with a free card."""
    wanted = 0
    while free:
        wanted |= table.in_pile[KING - table.ranks[lowest(free)]]
        free &= free - 1
    return wanted


@inlined
def draws_for(table: Table, cards: int) -> int:
    """How many draws turn over so many cards. Division is slow, and one-card draws need none."""
    draw: int = table.draw
    return cards if draw == 1 else (cards + draw - 1) // draw


@inlined
def unseen_kings(table: Table, pile: int, cursor: int, passes: int) -> int:
    """The lazy Kings that would cost a draw and then a removal.

    With one-card draws, a King in the pile is only in the way, so a shortest line takes it when
    it first shows or never. The search puts that choice off: such a *lazy* King goes when it is
    dug out of the waste, or when it comes up a second time. That costs one move, as it would have
    at first. From an open stock a King goes for the price of the draw, so it always does.

    A King that began in the waste has shown once the other cards that began above it are gone.
    """
    if table.open_stock or passes > 1:
        return 0
    kings: int = table.lazy_kings
    unseen = below(highest(pile & ~kings & below(table.first_cursor)) + 1)
    return kings & (~below(cursor) | unseen if passes == 0 else unseen & ~below(cursor))


@kernel
def find_offers(table: Table, pile: int, cursor: int, passes: int, wanted: int) -> int:
    """List, nearest first, the removals that draws and recycles can reach, and say how many.

    ``wanted`` holds the pile cards that a free card would take. Each removal is offered only the
    first time that it comes up, since waiting for it again ends in the same place, later.
    """
    wanted |= table.in_pile[KING] & ~table.lazy_kings
    found, waste_top = 0, highest(pile & below(cursor) & ~table.lazy_kings)
    if waste_top >= 0 and wanted >> waste_top & 1:
        found = _offer(table, found, waste_top, NO_CARD, pile, cursor, passes, 0)
    if table.draw == 1:
        return _offer_one_by_one(table, found, pile, cursor, passes, wanted)
    return _offer_by_packets(table, found, pile, cursor, passes, wanted)


@inlined
def _after_partners(table: Table, pile: int) -> int:
    """The pile cards that come straight after a partner. A carry crosses the gaps between cards."""
    found = 0
    for rank in range(1, KING):
        found |= ((pile & table.in_pile[rank]) << 1) + ~pile & table.in_pile[KING - rank]
    return found & pile


@inlined
def _offer_one_by_one(
    table: Table, found: int, pile: int, cursor: int, passes: int, wanted: int
) -> int:
    """Each card passed is one move, so this jumps from one useful card to the next."""
    cards = pile & ~table.lazy_kings
    paired = _after_partners(table, cards) if table.open_stock else 0
    # The top of a closed stock must be drawn before it can be played.
    drawn = 0 if table.open_stock else 1
    stock, moves = pile & ~below(cursor), drawn
    waste = pile ^ stock if passes != table.last_pass else 0
    while True:
        kings = stock & table.lazy_kings & ~unseen_kings(table, pile, cursor, passes)
        useful = stock & (wanted | paired)
        while useful:
            top = lowest(useful)
            useful &= useful - 1
            left, spent = pile ^ kings & below(top), moves + count(stock & below(top))
            if wanted >> top & 1:
                found = _offer(table, found, top, NO_CARD, left, top + drawn, passes, spent)
            if paired >> top & 1:
                before = highest(cards & below(top))
                found = _offer(table, found, before, top, left, top, passes, spent)
        if not waste:
            return found
        pile, cursor, passes, moves = pile ^ kings, 0, passes + 1, moves + count(stock) + 1
        stock, waste = waste, 0


@inlined
def _offer_by_packets(
    table: Table, found: int, pile: int, cursor: int, passes: int, wanted: int
) -> int:
    """A draw of several cards can show different ones on the next pass, but none after that."""
    moves, recycled, waste_top = 0, False, highest(pile & below(cursor))
    while True:
        stock = pile & ~below(cursor)
        if not stock:
            if recycled or not pile or passes == table.last_pass:
                return found
            cursor, waste_top, recycled = 0, NO_CARD, True
            passes += 1
            moves += 1
            continue
        if table.open_stock:
            top = lowest(stock)
            if wanted >> top & 1:
                found = _offer(table, found, top, NO_CARD, pile, top, passes, moves)
            if waste_top >= 0 and pile_rank(table, waste_top) + pile_rank(table, top) == KING:
                found = _offer(table, found, waste_top, top, pile, top, passes, moves)
        moves += 1
        for _ in range(table.draw - 1):
            stock = (stock & stock - 1) or stock
        waste_top = lowest(stock)
        cursor = waste_top + 1
        if wanted >> waste_top & 1:
            found = _offer(table, found, waste_top, NO_CARD, pile, cursor, passes, moves)


@inlined
def _offer(
    table: Table,
    index: int,
    first: int,
    second: int,
    pile: int,
    cursor: int,
    passes: int,
    moves: int,
) -> int:
    dug = pile & table.lazy_kings & below(cursor) & ~below(first)
    offer = table.offers[index]
    offer.first = table.face_up + first
    offer.second = NO_CARD
    offer.partner = KING - pile_rank(table, first)
    offer.pile = pile ^ dug ^ 1 << first
    if second != NO_CARD:
        offer.second = table.face_up + second
        offer.partner = 0
        offer.pile ^= 1 << second
    offer.cursor = cursor
    offer.passes = passes
    offer.moves = moves + count(dug) + 1
    return index + 1


@inlined
def stranded(table: Table, shape: int, pile: int, cursor: int) -> int:
    """The waste cards that no play can remove before a recycle.

    The waste is dug from the top, and each card but a King needs a partner from the shape or an
    open stock. Where the partners of a rank run out, that card and all beneath it are stranded.
    """
    waste = pile & below(cursor)
    if not waste:
        return 0
    supply = partners_for(table, shape) | GUARDS
    if table.open_stock:
        supply += mirrored(pile_tally(table, pile ^ waste))
    while waste:
        supply -= table.pile_ones[highest(waste)]
        if ~supply & GUARDS:
            break
        waste ^= 1 << highest(waste)
    return waste

"""The reuse game, in which a card that has been played can be played again.

A face-up card goes once it is free and a partner shows in the pile, or has been free itself. A
pile card stays, but hides nothing once a partner has been free or has met it across an open stock.
No play spoils another, so all are made and there is nothing to choose. By induction on the moves of
any real line, each card that it frees, shows or removes is freed, shown or removable here, no later
in the pile. So no line wins earlier in the pile than this game does.

The counting game keeps the numbers of cards and forgets their order. This one does the reverse.
"""

from typing import NamedTuple

from games.engine.cards import KING
from games.solver.kernels.jit import below, highest, inlined, lowest
from games.solver.kernels.lookups import union
from games.solver.kernels.records import LOOKUP_BITS, Table


class Reuse(NamedTuple):
    """How the reuse game stands."""

    shape: int
    paired: int
    """The face-up cards that need nothing from the pile."""
    movable: int
    """The pile cards that hide nothing."""
    taken: int
    """The pile cards that a real line may have removed."""
    passed: int
    """The cards that left the stock on this pass."""
    unwanted: int
    """Those of them for which no face-up partner had been free."""


@inlined
def suits_reuse(table: Table) -> bool:
    """Whether the reuse game can be played under these rules, and is worth its time."""
    fits = max(table.face_up, table.deck_size - table.face_up) <= LOOKUP_BITS
    return bool(fits and table.draw == 1 and not table.clear_all)


@inlined
def begin_reuse(table: Table, shape: int) -> Reuse:
    kings = table.in_pile[KING]
    return Reuse(shape, table.self_clearing, kings, kings, 0, 0)


@inlined
def play_pass(table: Table, before: Reuse, waste: int, stock: int) -> Reuse:
    """Play on, drawing only when no face-up card can go, until the shape or the stock is gone."""
    shape, paired, movable, taken, _, _ = before
    whole_stock, unwanted = stock, 0
    if_open = -1 if table.open_stock else 0
    while shape:
        free = shape & ~union(shape, table.beneath)
        wanted = union(free, table.pile_partners)
        paired |= union(free, table.shape_partners)
        movable |= wanted
        while True:
            top = stock & -stock
            showing = waste & ~below(highest(waste & ~movable | 1)) | top & if_open
            taken |= showing & movable
            if showing & wanted | free & paired:
                break
            if not top:
                return Reuse(shape, paired, movable, taken, whole_stock, unwanted)
            unwanted |= top & ~movable
            met = showing & table.pile_mates[lowest(top)] & if_open
            met |= top if met else 0
            movable, taken = movable | met, taken | met
            waste, stock = waste | top, stock ^ top
        shape ^= free & (paired | union(showing, table.takers))
    return Reuse(shape, paired, movable, taken, whole_stock ^ stock, unwanted)

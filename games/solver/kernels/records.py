"""The memory that kernels work in.

The face-up cards that are left, the *shape*, are a bit mask by position. The stock and waste
together, the *pile*, are another, whose bit 0 is the first draw. The cursor is the first pile bit
not yet drawn, and passes count from 0 at the position being solved.
"""

from typing import Any, TypeAlias

import numba
import numpy as np

BITS = 62
"""The most cards that a shape or a pile can hold."""
FARTHEST_COVER = 10
"""The most positions that a card can be from one that covers it."""
NO_CARD = -1
LOOKUP_BITS = 32
"""The longest mask that a lookup table answers for."""
MEMO_SIZE = 1 << 15
PRIORITIES = 4096
MOST_SUCCESSORS = 2048

_LOOKUP_SIZE = 256 * LOOKUP_BITS // 8

# One way to use the pile: turn to a card or two and remove them, with a face-up card if need be.
OFFER = np.dtype(
    [
        ("first", "i8"),
        ("second", "i8"),
        ("partner", "i8"),  # The rank that it needs from the shape, or 0.
        ("pile", "i8"),  # This and the rest are as they stand after the removal.
        ("cursor", "i8"),
        ("passes", "i8"),
        ("moves", "i8"),
    ]
)

MEMO_ENTRY = np.dtype([("shape", "i8"), ("question", "i8"), ("answer", "i8")])

NODE = np.dtype(
    [
        ("shape", "i8"),
        ("pile", "i8"),
        ("parent", "i4"),  # Nodes are known by index, and 0 is none.
        ("link", "i4"),  # The next in whichever list holds it: queue, hash chain or spares.
        ("moves", "i2"),
        ("cursor", "i1"),
        ("passes", "i1"),
        ("first", "i1"),  # The positions whose removal led here.
        ("second", "i1"),
        ("rated", "?"),  # Whether it has passed the cuts and has its true priority.
    ],
    align=True,
)

TABLE = np.dtype(
    [
        # The rules.
        ("face_up", "i8"),
        ("deck_size", "i8"),
        ("last_pass", "i8"),  # Negative when passes are unlimited.
        ("draw", "i8"),
        ("open_stock", "?"),
        ("overlap", "?"),
        ("clear_all", "?"),
        ("covers", "i8", BITS),  # The cards that lie directly on each.
        ("covered", "i8", BITS),  # The cards that each lies directly on.
        ("blockers", "i8", BITS),  # Every card that must go before each is free.
        ("covered_from", "i8", FARTHEST_COVER + 1),  # The cards with a cover this far on.
        # The deal.
        ("serial", "i8"),
        ("ranks", "i1", 2 * BITS),
        ("in_shape", "i8", 14),  # The cards of each rank.
        ("in_pile", "i8", 14),
        ("pile_ones", "i8", BITS),  # The tally of each pile card.
        ("pile_mates", "i8", LOOKUP_BITS),  # Each pile card's partners in the pile.
        ("self_clearing", "i8"),  # Face-up Kings, and partners that may go by overlapping.
        # Lookup tables of the deal, with an entry for each value of each byte of a mask.
        ("shape_tallies", "i8", _LOOKUP_SIZE),
        ("pile_tallies", "i8", _LOOKUP_SIZE),
        ("beneath", "u4", _LOOKUP_SIZE),  # The cards that face-up cards lie directly on.
        ("pile_partners", "u4", _LOOKUP_SIZE),  # Their partners in the pile.
        ("shape_partners", "u4", _LOOKUP_SIZE),  # Their face-up partners that they do not block.
        ("takers", "u4", _LOOKUP_SIZE),  # The face-up partners of pile cards.
        # The search.
        ("shortest", "?"),
        ("lazy_kings", "i8"),
        ("first_cursor", "i8"),
        ("queues", "i4", PRIORITIES),
        ("least_priority", "i8"),
        ("most_priority", "i8"),
        ("nodes_used", "i8"),
        ("spare_node", "i8"),
        ("nodes_kept", "i8"),
        ("chains_used", "i8"),
        # Scratch space.
        ("pair_cards", "i8", BITS),
        ("pair_blockers", "i8", BITS),
        ("offers", OFFER, 8 * BITS),
        ("memo", MEMO_ENTRY, MEMO_SIZE),
    ],
    align=True,
)

# For annotations: type checkers cannot see the fields of a record.
Table: TypeAlias = Any
Node: TypeAlias = Any
Nodes: TypeAlias = Any
Chains: TypeAlias = Any

# For signatures.
TABLE_TYPE = numba.from_dtype(TABLE)
NODES_TYPE = numba.from_dtype(NODE)[::1]
CHAINS_TYPE = numba.int32[::1]
INT = numba.int64

"""What a room carries from one round to the next."""

from datetime import datetime

import msgspec

HOST = 0
# An event's host. No seat has this number.
NOBODY = 2**15 - 1
MAX_SEATS = 40
EVENT_SEATS = 200
GRACE_SECONDS = 120


class RoomState(msgspec.Struct, array_like=True, frozen=True):
    host: int = HOST
    absent_host: int | None = None
    """The seat that gets the room back when its player returns."""
    locked: bool = False
    grace_s: int = GRACE_SECONDS
    """How long the others have after the first clear."""
    round: int = 1
    first_round_id: int | None = None
    code: str | None = None
    """The first round's. Like its id, None in that round itself."""
    last_round: int | None = None
    next_at: datetime | None = None
    """When an event's next round is dealt."""
    removed: frozenset[int] = frozenset()
    """The players who are kept out."""

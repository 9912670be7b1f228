"""What two friends agree on for a duel: the length of their match, a head start, and the rules."""

from typing import Annotated

import msgspec
from msgspec import Meta

MAX_FIRST_TO, MAX_HEAD_START_SECONDS = 5, 300

FirstTo = Annotated[int, Meta(ge=1, le=MAX_FIRST_TO)]


class HeadStart(msgspec.Struct, frozen=True):
    seat: int
    """Who has it. The other gets their cards that much later."""
    seconds: int


class HeadStartAsked(msgspec.Struct, forbid_unknown_fields=True):
    """The other `seat` gets its cards so many `seconds` later. 0 is no head start."""

    seat: Annotated[int, Meta(ge=0, le=1)]
    seconds: Annotated[int, Meta(ge=0, le=MAX_HEAD_START_SECONDS)]

    def given(self) -> HeadStart | None:
        return HeadStart(self.seat, self.seconds) if self.seconds else None


class Terms(msgspec.Struct, frozen=True):
    rules: str = ""
    """Only in the terms of a race to come: a race's own are its deal's."""
    first_to: int | None = None
    head_start: HeadStart | None = None

    def delay_ms(self, seat: int) -> int:
        start = self.head_start
        return 1000 * start.seconds if start and start.seat != seat else 0

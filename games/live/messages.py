"""What a client may send."""

from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from django.utils.translation import gettext_lazy as _
from msgspec import UNSET, UnsetType

from core.refusals import Refusal
from games.deals import pool
from games.live import metrics
from games.races.room import MAX_SEATS
from games.races.terms import FirstTo, HeadStartAsked

MAX_MESSAGE_LENGTH = 1024

Seq = Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]


class Play(msgspec.Struct, tag="move"):
    seq: Seq
    move: str


class Ready(msgspec.Struct, tag="ready"):
    ready: bool = True
    terms_version: int | None = None


class Leave(msgspec.Struct, tag="leave"):
    pass


class FreeSeat(msgspec.Struct, tag="free_seat"):
    pass


class Resign(msgspec.Struct, tag="resign"):
    pass


class Rematch(msgspec.Struct, tag="rematch"):
    wanted: bool = True
    terms_version: int | None = None


class Claim(msgspec.Struct, tag="claim"):
    pass


class Follow(msgspec.Struct, tag="follow"):
    pass


class Watch(msgspec.Struct, tag="watch"):
    pass


class Ping(msgspec.Struct, tag="ping"):
    pass


class Start(msgspec.Struct, tag="start"):
    pass


class EndRound(msgspec.Struct, tag="end_round"):
    pass


class Finish(msgspec.Struct, tag="finish"):
    pass


class Configure(msgspec.Struct, tag="configure"):
    seats: Annotated[int, msgspec.Meta(ge=3, le=MAX_SEATS)] | None = None
    locked: bool | None = None
    grace_s: Annotated[int, msgspec.Meta(ge=5, le=600)] | None = None
    first_to: FirstTo | UnsetType | None = UNSET
    head_start: HeadStartAsked | UnsetType | None = UNSET
    rules: str | UnsetType = UNSET

    def terms(self) -> dict[str, Any]:
        """Those of a duel's that it changes."""
        changes: dict[str, Any] = {} if self.first_to is UNSET else {"first_to": self.first_to}
        if self.head_start is not UNSET:
            changes["head_start"] = self.head_start and self.head_start.given()
        if self.rules is not UNSET:
            changes["rules"] = str(pool.parse_rules(self.rules))
        return changes


class Remove(msgspec.Struct, tag="remove"):
    seat: int


class GiveSeat(msgspec.Struct, tag="give_seat"):
    seat: int
    to: int


class SitOut(msgspec.Struct, tag="sit_out"):
    out: bool = True


class React(msgspec.Struct, tag="react"):
    reaction: Literal["good_luck", "good_game", "well_done", "so_close", "again"]


class _Numbered(msgspec.Struct):
    seq: Seq


_InRoom = Start | EndRound | Finish | Configure | Remove | GiveSeat | SitOut | React
Message = (
    Play | Ready | Leave | FreeSeat | Resign | Rematch | Claim | Follow | Watch | Ping | _InRoom
)
_DECODER = msgspec.json.Decoder(Message)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def parse(text: str | None) -> Message:
    if text is None:
        raise Refusal("malformed", _("Send JSON in text frames."))
    if len(text) > MAX_MESSAGE_LENGTH:
        too_long = _("A message can have at most %(count)d characters.")
        raise Refusal("too_large", too_long, count=MAX_MESSAGE_LENGTH)
    try:
        message: Message = _DECODER.decode(text)
    except _UNREADABLE as fault:
        unreadable = _("The message cannot be read: %(cause)s")
        raise Refusal("malformed", unreadable, cause=str(fault)[:200]) from None
    return message


def rejection(refusal: Refusal, text: str | None = None) -> dict[str, Any]:
    """The answer to a refused message, with its ``seq`` if one can be made out."""
    metrics.REJECTIONS.labels(refusal.code).inc()
    seq = None
    if text is not None and len(text) <= MAX_MESSAGE_LENGTH:
        with suppress(*_UNREADABLE):
            seq = msgspec.json.decode(text, type=_Numbered).seq
    return {"type": "rejected", "seq": seq, "code": refusal.code, "message": refusal.message}

"""One player in a race."""

from datetime import datetime, timedelta
from typing import TypedDict

import msgspec

from accounts import names


class RatingView(TypedDict):
    value: int
    races: int
    provisional: bool


class SeatState(msgspec.Struct, array_like=True, frozen=True):
    number: int
    user_id: int
    name: str
    is_guest: bool = False
    is_active: bool = True
    id: int | None = None
    ready: bool = False
    wants_rematch: bool = False
    earlier_wins: int = 0
    sockets: int = 0
    game_id: int | None = None
    public_id: str | None = None
    status: str | None = None
    """Of its game, which it has from the countdown on."""
    last_seq: int = 0
    cleared: int = 0
    cleared_ms: int = 0
    time_ms: int | None = None
    is_void: bool = False
    place: int | None = None
    """From 1, once nothing can change it."""
    away_since: datetime | None = None
    is_banned: bool = False
    nickname: str = ""
    earlier_points: int = 0
    sits_out: bool = False
    expected: bool = False
    """Has joined a room, and has yet to connect."""
    left: bool = False
    given_points: int = 0
    """Moved to it by the host in this round or, below zero, from it."""
    idle_since: datetime | None = None
    moved_ms: int = 0
    """When its latest move was made."""
    rating: RatingView | None = None
    """In a rated race."""
    delay_ms: int = 0
    """How long after the race's start it gets its cards. Its other times run from then."""

    @property
    def display_name(self) -> str:
        return names.display_name(self.name, self.nickname, is_gone=self.is_gone)

    @property
    def is_away(self) -> bool:
        return self.away_since is not None and not self.sockets

    @property
    def is_playing(self) -> bool:
        return self.status == "playing"

    @property
    def is_gone(self) -> bool:
        return bool(self.is_banned or not self.is_active)

    @property
    def is_out(self) -> bool:
        return bool(self.left or self.is_gone)

    @property
    def is_here(self) -> bool:
        return bool(self.sockets or self.expected) and not self.is_out

    @property
    def is_ready_to_play(self) -> bool:
        return self.is_here and not self.sits_out

    def is_away_for(self, limit: timedelta, now: datetime) -> bool:
        return self.away_since is not None and self.away_since + limit <= now

    def is_near(self, limit: timedelta, now: datetime) -> bool:
        """Here, or away for less than this."""
        return self.is_here or not self.is_away_for(limit, now)

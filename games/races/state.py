"""A whole race at one revision, and what the people in its room are shown of it."""

from datetime import datetime
from typing import Any

import msgspec
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.prepared import Prepared
from games.engine import Rules
from games.models import Presence, Race, Seat
from games.models.race import phase_at


class SeatState(msgspec.Struct, array_like=True):
    number: int
    user_id: int
    name: str
    ready: bool
    wants_rematch: bool
    earlier_wins: int
    cleared: int | None
    status: str | None
    time_ms: int | None
    connected: bool


class RaceState(msgspec.Struct, array_like=True):
    id: int
    code: str
    rules: str
    commitment: str
    starts_at: datetime | None
    ends_at: datetime | None
    closed: str
    winner: int | None
    reason: str
    revision: int
    rematch: str | None
    challenge: str | None
    seats: list[SeatState] = []

    def seat_of(self, user_id: int | None) -> int | None:
        for seat in self.seats:
            if seat.user_id == user_id:
                return seat.number
        return None

    def has_started(self, now: datetime) -> bool:
        return self.starts_at is not None and self.starts_at <= now

    def version(self, now: datetime) -> int:
        # Progress only ever rises, so it can count here and spare each move a write to the race.
        progress = sum([seat.cleared or 0 for seat in self.seats])
        return self.revision + self.has_started(now) + progress

    def view(self, user_id: int | None, origin: str, now: datetime) -> dict[str, Any]:
        started = self.has_started(now)
        series = [0, 0]
        for seat in self.seats:
            series[seat.number] = seat.earlier_wins + (self.winner == seat.number)
        return {
            "code": self.code,
            "url": f"{origin}/races/{self.code}",
            "rules": self.rules,
            "to_clear": Rules.parse(self.rules).to_clear,
            "commitment": self.commitment,
            "phase": phase_at(now, self.starts_at, self.closed),
            "starts_at": self.starts_at,
            "ends_at": self.ends_at,
            "winner": self.winner,
            "reason": self.reason or None,
            "series": series,
            "version": self.version(now),
            "rematch": self.rematch,
            "challenge": self.challenge,
            "players": [
                {
                    "seat": seat.number,
                    "name": seat.name,
                    "you": seat.user_id == user_id,
                    "ready": seat.ready,
                    "connected": seat.connected,
                    "cleared": seat.cleared or 0,
                    "status": seat.status if started else None,
                    "time_ms": seat.time_ms,
                    "wants_rematch": seat.wants_rematch,
                }
                for seat in self.seats
            ],
        }


@Prepared
def _race_row(race_id: int) -> QuerySet[Race, Any]:
    return Race.objects.filter(pk=race_id).values_list(
        *("id", "code", "deal__rules", "deal__commitment", "starts_at", "ends_at", "closed"),
        *("winner", "reason", "revision", "rematch__code", "challenge__public_id"),
    )


@Prepared
def _seat_rows(race_id: int) -> QuerySet[Seat, Any]:
    present = Presence.objects.filter(race=race_id, user=OuterRef("user"))
    seats = Seat.objects.filter(race=race_id).annotate(connected=Exists(present))
    return seats.order_by("number").values_list(
        *("number", "user_id", "user__username", "ready", "wants_rematch", "earlier_wins"),
        *("game__cleared", "game__status", "game__time_ms", "connected"),
    )


def load_race(race_id: int) -> RaceState:
    # The revision is read first: if a change slips in between, its own news will be newer.
    race = RaceState(*_race_row.one(race_id))
    race.seats = [SeatState(*row) for row in _seat_rows(race_id)]
    return race


def race_view(race: Race, user_id: int | None, origin: str) -> dict[str, Any]:
    return load_race(race.pk).view(user_id, origin, timezone.now())

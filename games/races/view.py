"""A race as the protocol shows it."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from accounts.models import User
from games.engine import Rules
from games.models.race import phase_at
from games.races import loading
from games.races.state import RaceState


def version_of(race: RaceState, now: datetime) -> int:
    # Progress only ever rises, so it can count here and spare each move a write to the race.
    return race.revision + race.has_started(now) + sum([seat.cleared for seat in race.seats])


def race_view(race: RaceState, user_id: int | None, origin: str, now: datetime) -> dict[str, Any]:
    series = [0] * race.capacity
    for seat in race.seats:
        series[seat.number] = race.wins_of(seat)
    started = race.has_started(now)
    return {
        "code": race.code,
        "url": f"{origin}/races/{race.code}",
        "rules": race.deal.rules,
        "to_clear": Rules.parse(race.deal.rules).to_clear,
        "commitment": race.deal.commitment,
        "phase": race.closed or ("racing" if started else phase_at(now, race.starts_at, "")),
        "starts_at": race.starts_at,
        "ends_at": race.ends_at,
        "winner": race.winner,
        "reason": race.reason or None,
        "rated": race.rated_round > 0,
        "series": series,
        "version": version_of(race, now),
        "rematch": race.rematch,
        "challenge": race.challenge,
        "players": [
            {
                "seat": seat.number,
                "name": seat.name,
                "you": seat.user_id == user_id,
                "ready": seat.ready,
                "connected": seat.sockets > 0,
                "away_since": None if seat.sockets else seat.away_since,
                "cleared": seat.cleared,
                "status": seat.status if started else None,
                "time_ms": seat.time_ms,
                "void": bool(seat.is_void),
                "gone": seat.is_gone,
                "wants_rematch": seat.wants_rematch or race.rematch is not None,
            }
            for seat in race.seats
        ],
    }


def view_by_id(race_id: int, viewer: User | None, origin: str) -> dict[str, Any]:
    return race_view(loading.load(race_id), viewer.pk if viewer else None, origin, timezone.now())

"""Ends an open game that keeps others waiting, once its player has left it or stopped moving.

A move never writes to its race, so the sweep looks again whenever a limit may have been reached.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from games.races.seat import SeatState
from games.races.state import ABSENCE_LIMIT, RaceState

IDLE_WARNING = timedelta(seconds=60)
IDLE_LIMIT = timedelta(seconds=120)


def enforce(race: RaceState, now: datetime, up_since: datetime) -> RaceState:
    """Warn the idle, and end the games that are due. No time before ``up_since`` counts."""
    for seat, active_at in sorted(_waited_on(race), key=lambda each: each[1]):
        noted = idle_since(race, seat)
        since, left_at = max(noted or active_at, up_since), _left_at(race, seat)
        has_left = left_at and max(left_at, up_since) + ABSENCE_LIMIT <= now
        if has_left or since + IDLE_LIMIT <= now:
            race = _end(race, seat.number, now)
        else:
            is_idle = noted or since + IDLE_WARNING <= now
            race = race.with_seat(seat.number, idle_since=since if is_idle else None)
    return race


def excuse(race: RaceState, until: datetime) -> RaceState:
    """For time in which nobody could move."""
    for seat, active_at in _waited_on(race):
        if max(active_at, seat.idle_since or active_at) < until:
            race = race.with_seat(seat.number, idle_since=until)
    return race


def idle_since(race: RaceState, seat: SeatState) -> datetime | None:
    """When the time began that an idle player has to move in, or had until they were put out."""
    is_out = race.is_room and seat.status == "resigned"
    if not (seat.idle_since and (seat.is_playing or is_out) and race.starts_at):
        return None
    has_moved = race.dealt_at(seat) + timedelta(milliseconds=seat.moved_ms) > seat.idle_since
    return None if has_moved else seat.idle_since


def times_due(race: RaceState) -> Iterator[datetime]:
    """When ``enforce`` would change something, if nobody moved."""
    for seat, active_at in _waited_on(race):
        if noted := idle_since(race, seat):
            yield noted + IDLE_LIMIT
        else:
            yield active_at if seat.idle_since else active_at + IDLE_WARNING
        if left_at := _left_at(race, seat):
            yield left_at + ABSENCE_LIMIT


def _waited_on(race: RaceState) -> Iterator[tuple[SeatState, datetime]]:
    """Once any game has ended: each open one, and the later of that end and its last move."""
    ends = [seat.delay_ms + seat.time_ms for seat in race.seats if seat.time_ms is not None]
    # An empty room has likelier lost its network than its interest.
    is_empty = race.is_room and not any(seat.sockets for seat in race.members)
    if race.starts_at and ends and not is_empty:
        for seat in race.seats:
            if seat.is_playing:
                active_ms = max(min(ends), seat.delay_ms + seat.moved_ms)
                yield seat, race.starts_at + timedelta(milliseconds=active_ms)


def _left_at(race: RaceState, seat: SeatState) -> datetime | None:
    """In a duel with no result. ``leaving.py`` and ``members.py`` have the other absences."""
    return seat.away_since if seat.is_away and not (race.is_room or race.reason) else None


def _end(race: RaceState, number: int, now: datetime) -> RaceState:
    if race.at(number).place:
        return race.end_game(number, "expired", now)
    return race.end_game(number, "resigned", now) if race.is_room else race.abandon(number, now)

"""What a race between strangers does by itself: it starts when both are there, or is called off."""

from datetime import datetime, timedelta

from games.races.seat import SeatState
from games.races.state import NO_SHOW_LIMIT, RaceState

ARRIVAL_LIMIT = timedelta(seconds=20)
# Long enough for the other's page to load.
FAIR_WAIT = timedelta(seconds=5)


def catch_up(race: RaceState, now: datetime) -> RaceState:
    if not race.is_rated or race.closed:
        return race
    if race.starts_at is None:
        for seat in race.seats:
            race = race.with_seat(seat.number, ready=seat.sockets > 0)
        return race.start(now) if all(seat.ready for seat in race.seats) else race
    due = first_moves_due(race)
    return race.cancel("no_show", now) if due and due <= now else race


def first_moves_due(race: RaceState) -> datetime | None:
    if race.is_rated and race.starts_at and not race.reason and absentees(race):
        return race.starts_at + NO_SHOW_LIMIT
    return None


def absentees(race: RaceState) -> list[SeatState]:
    """Who has not arrived or, once it has started, has not moved."""
    return [seat for seat in race.seats if not (seat.last_seq if race.starts_at else seat.ready)]


def at_fault(race: RaceState, now: datetime) -> list[SeatState]:
    """For a no-show. One who stops waiting is at fault only if they gave the other no chance."""
    left = race.lobby_until - now
    if race.starts_at or left <= timedelta():
        return absentees(race)
    is_hasty = ARRIVAL_LIMIT - left < FAIR_WAIT
    return [seat for seat in absentees(race) if bool(seat.sockets) == is_hasty]

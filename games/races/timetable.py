"""A room that runs by the clock, with no host. These are transitions, and need no database."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from msgspec.structs import replace

from games.models.race import new_code
from games.races import members, nicknames
from games.races.room import EVENT_SEATS, NOBODY, RoomState
from games.races.seat import SeatState
from games.races.state import LOBBY_LIMIT, DealState, RaceState

# How long a round that is due waits for its second player.
WAIT_LIMIT = timedelta(minutes=5)
# Long enough for pages to reconnect to a site that has just come back.
RETURN_TIME = timedelta(seconds=10)


def lobby(
    deal: DealState, players: Iterable[SeatState], rounds: int, start: datetime, now: datetime
) -> RaceState:
    room = RoomState(NOBODY, last_round=rounds, next_at=start)
    race = RaceState(
        deal, (), new_code(), start + LOBBY_LIMIT, EVENT_SEATS, room=room, kind="event"
    )
    seats = (replace(each, number=at, away_since=now) for at, each in enumerate(players))
    return replace(race, seats=tuple(seats))


def seat(race: RaceState, player: SeatState) -> RaceState:
    """An entrant, in the lobby or for the next round. Only a socket gets them dealt in."""
    if known := race.member(player.user_id):
        return race.with_seat(known.number, left=False)
    return nicknames.keep_distinct(members.add(race, player), player.user_id)


def unseat(race: RaceState, user_id: int) -> RaceState:
    """From the lobby."""
    known = race.member(user_id)
    return members.without(race, known) if known and not (race.starts_at or race.closed) else race


def schedule(race: RaceState, pause: timedelta, now: datetime) -> RaceState:
    """Once a round is over, set the time of the next."""
    if race.closed != "finished" or race.is_finished_room or race.room.next_at:
        return race
    return race.with_room(next_at=now + pause)


def wait_for_return(race: RaceState, up_since: datetime, now: datetime) -> RaceState:
    """Put off a round that falls due while players have yet to find that the site is back."""
    due, back_by = race.room.next_at, up_since + RETURN_TIME
    is_anyone_missing = any(not (each.sockets or each.is_out) for each in race.members)
    if due and due <= now < back_by and is_anyone_missing:
        return replace(race, lobby_until=back_by + LOBBY_LIMIT).with_room(next_at=back_by)
    return race


def is_due(race: RaceState, now: datetime) -> bool:
    due = race.room.next_at
    return bool(due and due <= now and race.closed != "cancelled" and not race.is_finished_room)


def players_here(race: RaceState) -> set[int]:
    return {each.user_id for each in race.members if each.is_ready_to_play}


def stop_if_overdue(race: RaceState, now: datetime) -> RaceState:
    """For a round that is due, and cannot be dealt."""
    assert race.room.next_at
    return stop(race, "too_few", now) if race.room.next_at + WAIT_LIMIT <= now else race


def stop(race: RaceState, reason: str, now: datetime) -> RaceState:
    """Call off a lobby. Once cards have been dealt, the round in hand is the last."""
    if race.starts_at is None:
        return race if race.closed else race.cancel(reason, now)
    return race.with_room(last_round=race.room.round, next_at=None)

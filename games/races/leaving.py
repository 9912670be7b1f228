"""Every way for a player to vanish, as a transition, so that no race waits on someone for long."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from games.races import matched, members, stalling
from games.races.seat import SeatState
from games.races.state import ABSENCE_LIMIT, NO_SHOW_LIMIT, RaceState

# Long enough for a reload.
OFFER_LIMIT = timedelta(seconds=10)


def catch_up(race: RaceState, now: datetime) -> RaceState:
    """Note who has come and gone, and apply whatever has fallen due."""
    if race.starts_at and race.is_overdue(now):
        race = race.expire(now)  # It is judged by who was there when the time ran out.
    race = note_presence(race, now).expire(now).settle()
    race = members.catch_up(matched.catch_up(race, now), now)
    for seat in race.seats:
        if _has_offer(race, seat) and seat.is_away_for(OFFER_LIMIT, now):
            race = _withdraw(race, seat)
        if _plays_on(race, seat) and seat.is_away_for(ABSENCE_LIMIT, now):
            # Their game would keep the deal from being reviewed.
            race = race.end_game(seat.number, "expired", now)
    return race


def sweep(race: RaceState, now: datetime, up_since: datetime) -> RaceState:
    """As ``catch_up``, by one who knows for how long the site has been taking moves."""
    return stalling.enforce(catch_up(race, now), now, up_since)


def note_presence(race: RaceState, now: datetime) -> RaceState:
    if race.rematch or race.closed == "cancelled":
        return race
    for seat in race.members:
        if seat.sockets and (seat.away_since or seat.expected):
            race = race.with_seat(seat.number, away_since=None, expected=False)
        elif not (seat.sockets or seat.away_since):
            # Nobody has walked away from a game whose cards a head start still holds back.
            is_held_back = race.has_started(now) and race.holds_back(seat, now)
            race = race.with_seat(
                seat.number, away_since=race.dealt_at(seat) if is_held_back else now
            )
    return race


def excuse_outage(race: RaceState, up_since: datetime) -> RaceState:
    """Nobody is at fault for being away while the site was."""
    for seat in race.members:
        if seat.away_since and seat.away_since < up_since and not race.is_unseen_by(seat):
            race = race.with_seat(seat.number, away_since=up_since)
    return race


def next_due(race: RaceState) -> datetime | None:
    """When ``sweep`` would next change the race because of an absence or a stall."""

    def times() -> Iterator[datetime]:
        if due := matched.first_moves_due(race):
            yield due
        yield from members.times_due(race)
        yield from stalling.times_due(race)
        for seat in race.seats:
            if seat.away_since and _has_offer(race, seat):
                yield seat.away_since + OFFER_LIMIT
            if seat.away_since and _plays_on(race, seat):
                yield seat.away_since + ABSENCE_LIMIT
            if race.starts_at and race.is_unseen_by(seat):
                yield race.starts_at + NO_SHOW_LIMIT

    return min(times(), default=None)


def claim(race: RaceState, user_id: int | None, now: datetime) -> RaceState:
    """Win a duel whose other player walked away from an open game."""
    race = catch_up(race, now)
    own = race.seated(user_id)
    if race.reason == "abandoned" and race.winner == own.number:
        return race  # The sweep got there first.
    if race.is_room or race.reason or not race.has_started(now):
        raise Refusal("wrong_phase", _("Only a duel with no result yet can be claimed."), 409)
    other = race.at(1 - own.number)
    if not other.is_playing:
        raise Refusal("wrong_phase", _("Your opponent has finished, and need not stay."), 409)
    if not other.is_away_for(ABSENCE_LIMIT, now):
        raise Refusal("too_early", _("Your opponent has not been away for a minute."), 409)
    return race.abandon(other.number, now)


def remove_player(race: RaceState, user_id: int, now: datetime, banned: bool = False) -> RaceState:
    """For one who cannot come back. A ban calls off a duel, so that it costs the other nothing."""
    race = race.expire(now).settle()
    if race.is_room:
        seat = race.member(user_id)
        return members.leave(race, user_id, now) if seat and not seat.left else race
    if not (seat := race.seat_of(user_id)):
        return race
    if race.closed:
        return _withdraw(race, seat) if _has_offer(race, seat) else race
    if race.starts_at is None:
        is_off = banned and (seat.number == race.room.host or race.is_rated)
        return race.cancel("banned", now) if is_off else race.leave(user_id, now)
    if not race.reason and (banned or not race.has_started(now)):
        return race.cancel("banned" if banned else "no_show", now)
    return _withdraw(race, seat).end_game(seat.number, "resigned", now)


def join_players(race: RaceState, guest_id: int, now: datetime) -> RaceState:
    """For a guest who turns out to be their own opponent, whom they cannot beat or lose to."""
    race = race.expire(now).settle()
    if race.starts_at and not race.is_room and not race.reason:
        return race.cancel("same_player", now)
    return remove_player(race, guest_id, now)


def _has_offer(race: RaceState, seat: SeatState) -> bool:
    """Whether the player has said that they are ready for a race that has yet to start."""
    if race.starts_at is None:
        return seat.ready and not race.closed
    return seat.wants_rematch and not race.rematch


def _withdraw(race: RaceState, seat: SeatState) -> RaceState:
    return race.with_seat(seat.number, ready=race.starts_at is not None, wants_rematch=False)


def _plays_on(race: RaceState, seat: SeatState) -> bool:
    return seat.is_playing and seat.place is not None

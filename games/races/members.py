"""Who is in a room, and who hosts it. These are transitions, and need no database.

A member who is not dealt into a round waits on its bench, and keeps their nickname and points.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from core.refusals import Refusal
from games.races.ranking import round_points, total_points
from games.races.seat import SeatState
from games.races.state import ABSENCE_LIMIT, LOBBY_LIMIT, RaceState, not_seated

HOST_ABSENCE_LIMIT = timedelta(seconds=30)


def join(race: RaceState, player: SeatState, now: datetime) -> RaceState:
    """Seat a player in the lobby, or for the next round. Their seat's number is chosen here."""
    if player.user_id in race.room.removed:
        raise Refusal("removed", _("The host has removed you from this room."), 403)
    if race.is_event:
        raise Refusal("not_entered", _("This is an event. Enter it on its own page."), 403)
    is_shut = race.closed == "cancelled" or race.is_finished_room
    if is_shut or (race.starts_at is None and race.is_overdue(now)):
        raise Refusal("closed", _("This room has closed."), 409)
    known = race.member(player.user_id)
    if not known or known.left:
        if race.room.locked:
            raise Refusal("locked", _("The host has locked this room, but you can watch."), 409)
        if sum(_holds_seat(race, seat, now) for seat in race.members) >= race.capacity:
            raise Refusal("full", _("Every seat is taken, but you can watch."), 409)
        race = replace(race, lobby_until=now + LOBBY_LIMIT)
    if known:
        expected = not (known.sockets or known.is_playing)
        return pass_host(race.with_seat(known.number, left=False, expected=expected), now)
    race = add(_make_space(race, now), replace(player, expected=not player.sockets))
    return pass_host(race, now) if race.starts_at else race


def add(race: RaceState, player: SeatState) -> RaceState:
    """In the lowest seat that is free."""
    taken = {seat.number for seat in race.members}
    seat = replace(player, number=next(each for each in count() if each not in taken))
    if race.starts_at:
        return replace(race, bench=_in_order(*race.bench, seat))
    return replace(race, seats=_in_order(*race.seats, seat))


def leave(race: RaceState, user_id: int | None, now: datetime) -> RaceState:
    """Give up a seat, and any open game. The last to leave a lobby closes it."""
    seat = present(race, user_id)
    if race.closed == "cancelled" or race.rematch:
        return race
    if race.starts_at is None and not race.is_event:
        if len(race.seats) == 1:
            return race.cancel("host_left", now)
        return pass_host(without(race, seat), now)
    if seat.is_playing:
        race = race.end_game(seat.number, "resigned", now)
    return pass_host(race.with_seat(seat.number, left=True, expected=False), now)


def remove(race: RaceState, user_id: int | None, number: int, now: datetime) -> RaceState:
    host, seat = hosting(race, user_id), _numbered(race, number)
    if seat is host:
        raise Refusal("not_host", _("The room’s host cannot be removed."), 403)
    return expel(race, seat.user_id, now)


def expel(race: RaceState, user_id: int, now: datetime) -> RaceState:
    """The player cannot join again, and the room no longer shows them."""
    if (seat := race.member(user_id)) is None or race.rematch or race.closed == "cancelled":
        return race
    race = race.with_room(removed=race.room.removed | {user_id})
    race = race if seat.left else leave(race, user_id, now)
    return race if seat.status or race.closed == "cancelled" else without(race, seat)


def give_seat(race: RaceState, user_id: int | None, number: int, to: int) -> RaceState:
    """For one who has come back in another browser: their nickname and points move over."""
    hosting(race, user_id)
    old, new = _numbered(race, number), _numbered(race, to)
    if old.sockets or old is new or new.is_out or old.is_gone or old.user_id in race.room.removed:
        raise Refusal("wrong_phase", _("A seat goes from one who is away to one who is here."), 409)
    if old.status and not race.closed:
        raise Refusal("wrong_phase", _("That seat can be given once this round is over."), 409)
    points = total_points(old, round_points(race.seats))
    race = race.with_seat(number, left=True, given_points=old.given_points - points)
    nickname = old.nickname or new.nickname
    race = race.with_seat(to, nickname=nickname, given_points=new.given_points + points)
    return race if race.starts_at else without(race, old)


def sit_out(race: RaceState, user_id: int | None, out: bool) -> RaceState:
    """From the next deal on."""
    seat = present(_current(race), user_id)
    return race.with_seat(seat.number, sits_out=out, ready=bool(seat.status))


def present(race: RaceState, user_id: int | None) -> SeatState:
    if (seat := race.member(user_id)) and not seat.left:
        return seat
    raise not_seated()


def hosting(race: RaceState, user_id: int | None, or_standing_in: bool = False) -> SeatState:
    """The seat of a player who may use a host's powers here."""
    seat = present(race, user_id)
    if seat.number != race.room.host or race.is_rated:
        raise Refusal("not_host", _("Only the host can do that."), 403)
    if race.room.absent_host is not None and not or_standing_in:
        raise Refusal("not_host", _("While the host is away, you can only start rounds."), 403)
    _current(race)
    return seat


def catch_up(race: RaceState, now: datetime) -> RaceState:
    """End the games that have been abandoned, and find the room a host who is there."""
    if not race.is_room or race.rematch or race.closed == "cancelled":
        return race
    for due, number in sorted(_abandonments(race)):
        if due <= now and race.at(number).place is None:
            race = race.end_game(number, "resigned", now)
    return pass_host(race, now)


def times_due(race: RaceState) -> Iterator[datetime]:
    """When ``catch_up`` would change something, if nobody came or went."""
    if not race.is_room or race.rematch or race.closed == "cancelled":
        return
    yield from (due for due, _number in _abandonments(race))
    host = race.numbered(race.room.host)
    if host and host.away_since and any(seat.sockets for seat in _heirs(race)):
        yield host.away_since + HOST_ABSENCE_LIMIT


def pass_host(race: RaceState, now: datetime) -> RaceState:
    """A host who has only lost their connection gets the room back."""
    if race.is_event:
        return race
    host, absent = race.numbered(race.room.host), race.numbered(race.room.absent_host)
    if absent and absent.is_out:
        absent = None
    heir = min(_heirs(race), key=lambda seat: (not seat.sockets, seat.number), default=None)
    if absent and absent.sockets:
        host = absent
    elif host is None or host.is_out:
        host = heir or host
    elif heir and heir.sockets and host.is_away_for(HOST_ABSENCE_LIMIT, now):
        host, absent = heir, absent or host
    number = host.number if host else race.room.host
    returns_to = absent.number if absent and absent is not host else None
    # With no host left, nobody could unlock it.
    locked = bool(race.room.locked and host and not host.is_out)
    return race.with_room(host=number, absent_host=returns_to, locked=locked)


def _numbered(race: RaceState, number: int) -> SeatState:
    if seat := race.numbered(number):
        return seat
    raise Refusal("not_found", _("Nobody has that seat."), 404)


def _current(race: RaceState) -> RaceState:
    if race.rematch or race.closed == "cancelled" or race.is_finished_room:
        raise Refusal("wrong_phase", _("That round is over."), 409)
    return race


def _abandonments(race: RaceState) -> Iterator[tuple[datetime, int]]:
    # With nobody here nobody waits, and it is likelier that the whole room has lost its network.
    if race.starts_at and any(seat.sockets for seat in race.members):
        for seat in race.seats:
            if seat.is_playing and seat.away_since and seat.place is None:
                yield max(seat.away_since, race.starts_at) + ABSENCE_LIMIT, seat.number


def _heirs(race: RaceState) -> list[SeatState]:
    return [seat for seat in race.members if not seat.is_out and seat.number != race.room.host]


def _holds_seat(race: RaceState, seat: SeatState, now: datetime) -> bool:
    is_needed = seat.is_playing or seat.number in (race.room.host, race.room.absent_host)
    return not seat.is_out and (is_needed or seat.is_near(ABSENCE_LIMIT, now))


def _make_space(race: RaceState, now: datetime) -> RaceState:
    """A full room unseats whoever has been away longest. Their points wait in earlier rounds.

    A seat with a game stays on record, so the newcomer's number may lie past the room's size until
    the next round.
    """
    spare = [
        seat
        for seat in race.members
        if not (seat.status or seat.given_points or _holds_seat(race, seat, now))
    ]
    if len(race.members) < race.capacity or not spare:
        return race
    forgotten = min(spare, key=lambda seat: (not seat.is_out, seat.away_since or now))
    return pass_host(without(race, forgotten), now)


def without(race: RaceState, seat: SeatState) -> RaceState:
    seats, bench = (
        tuple(each for each in group if each.number != seat.number)
        for group in (race.seats, race.bench)
    )
    return replace(race, seats=seats, bench=bench)


def _in_order(*seats: SeatState) -> tuple[SeatState, ...]:
    return tuple(sorted(seats, key=lambda seat: seat.number))

"""What a room's host does with its rounds. These are transitions, and need no database."""

from datetime import datetime, timedelta

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from core.refusals import Refusal
from games.races import members
from games.races.ranking import round_points, total_points
from games.races.seat import SeatState
from games.races.state import ABSENCE_LIMIT, LOBBY_LIMIT, DealState, RaceState
from games.races.terms import Terms

LAST_CALL = timedelta(seconds=30)


def configure(
    race: RaceState,
    user_id: int | None,
    now: datetime,
    seats: int | None = None,
    locked: bool | None = None,
    grace_s: int | None = None,
) -> RaceState:
    """Change what is given. Adding seats to a duel's lobby makes it a room."""
    members.hosting(race, user_id)
    if seats is not None:
        if not race.is_room:
            race.as_lobby(now)
        if seats < race.capacity and any(seat.number >= seats for seat in race.members):
            raise Refusal("full", _("Players are in those seats."), 409)
        race = replace(race, kind="room", capacity=seats, terms=Terms())
    refuse_unless_room(race)
    if locked is not None:
        race = race.with_room(locked=locked)
    if grace_s is not None:
        race = race.with_room(grace_s=grace_s).with_grace(now).expire(now)
    return race


def refuse_unless_room(race: RaceState) -> RaceState:
    if not race.is_room:
        raise Refusal("wrong_phase", _("That can be done only in a room."), 409)
    return race


def start(race: RaceState, user_id: int | None, now: datetime) -> RaceState:
    """Deal to all in the lobby but those who sit out, or have been away for a minute."""
    members.hosting(refuse_unless_room(race), user_id, or_standing_in=True)
    if race.starts_at and not race.has_started(now):
        return race  # Pressed twice.
    seats = race.as_lobby(now).seats
    return deal_to(race, {s.user_id for s in seats if s.is_near(ABSENCE_LIMIT, now)}, now)


def end(race: RaceState, user_id: int | None, now: datetime) -> RaceState:
    """Cut the others' time short. Until someone has cleared, they get a last call first."""
    members.hosting(refuse_unless_room(race), user_id)
    if race.closed:
        return race
    if not (race.ends_at and race.has_started(now)):
        raise Refusal("not_started", _("The race has not started."), 409)
    if race.reason == "cleared":
        return _end_now(race, now)
    return replace(race, ends_at=min(race.ends_at, now + LAST_CALL))


def finish(race: RaceState, user_id: int | None, now: datetime) -> RaceState:
    """Make this round the last, once it is won."""
    if race.is_finished_room and members.present(race, user_id).number == race.room.host:
        return race  # Pressed twice.
    members.hosting(refuse_unless_room(race), user_id)
    if not race.is_decided:
        raise Refusal("wrong_phase", _("The room can finish once this round is won."), 409)
    return _end_now(race, now).with_room(last_round=race.room.round)


def is_next_due(race: RaceState, user_id: int | None) -> bool:
    """Whether asking starts a round, which it does not once it has. Refuses what cannot."""
    if race.rematch:
        return False
    members.hosting(race, user_id, or_standing_in=True)
    if not race.is_decided:
        raise Refusal("wrong_phase", _("The next round can start once this one is won."), 409)
    _refuse_if_few([seat for seat in _staying(race) if seat.is_ready_to_play])
    return True


def start_next(
    race: RaceState, code: str, deal: DealState, now: datetime
) -> tuple[RaceState, RaceState]:
    """This round, ended, and the next one, counting down for those who are here."""
    race = _end_now(race, now)
    staying, points = _staying(race), round_points(race.seats)
    free = iter(sorted(set(range(race.capacity)) - {seat.number for seat in staying}))
    numbers = {s.number: s.number if s.number < race.capacity else next(free) for s in staying}
    seats = (
        SeatState(
            *(numbers[seat.number], seat.user_id, seat.name, seat.is_guest),
            earlier_wins=race.wins_of(seat),
            away_since=None if seat.is_here else seat.away_since,
            nickname=seat.nickname,
            earlier_points=total_points(seat, points),
            sits_out=seat.sits_out,
            left=seat.left,
        )
        for seat in sorted(staying, key=lambda seat: numbers[seat.number])
    )
    room = race.room
    room = replace(
        room,
        host=numbers.get(room.host, room.host),
        absent_host=None if room.absent_host is None else numbers.get(room.absent_host),
        round=room.round + 1,
        first_round_id=race.room_id,
        code=room.code or race.code,
    )
    lobby = RaceState(
        deal, tuple(seats), code, now + LOBBY_LIMIT, race.capacity, room=room, kind=race.kind
    )
    here = {seat.user_id for seat in staying if seat.is_here}
    return replace(race, rematch=code), deal_to(lobby, here, now)


def _staying(race: RaceState) -> list[SeatState]:
    """As many as there are seats for: the host, those who are here, and then the absent."""
    host, removed = race.room.host, race.room.removed
    kept = (s for s in race.members if s.number == host or not (s.is_gone or s.user_id in removed))
    hosts = (host, race.room.absent_host)
    in_turn = sorted(kept, key=lambda s: (s.number not in hosts, not s.is_here, s.left, s.number))
    return in_turn[: race.capacity]


def deal_to(lobby: RaceState, here: set[int], now: datetime) -> RaceState:
    dealt = [s for s in lobby.seats if s.user_id in here and not (s.sits_out or s.is_out)]
    _refuse_if_few(dealt)
    numbers = {seat.number for seat in dealt}
    bench = tuple(replace(s, ready=False) for s in lobby.seats if s.number not in numbers)
    return replace(lobby, seats=tuple(dealt), bench=bench).with_room(next_at=None).start(now)


def _refuse_if_few(players: list[SeatState]) -> None:
    if len(players) < 2:
        raise Refusal("too_few", _("A round needs at least two players."), 409)


def _end_now(race: RaceState, now: datetime) -> RaceState:
    race = race.expire(now).settle()
    return race if race.closed else replace(race, ends_at=now).expire(now)

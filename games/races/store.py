"""Writes the difference between two states of a race, and publishes the newer one."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime, timedelta

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from accounts.models import User
from core import sql
from core.events import Event, announce
from games import hooks
from games.engine import Position
from games.models import Game, Race, Removal, Result, Seat
from games.models.game import new_public_id
from games.play import finish
from games.races import leaving
from games.races.loading import game_of, lock, with_ratings
from games.races.seat import SeatState
from games.races.state import RaceState

_TIMES = ("lobby_until", "starts_at", "ends_at", "due_at")
_RACE_FIELDS = (
    *_TIMES,
    "kind",
    "capacity",
    "closed",
    "winner",
    "reason",
    "rematch_id",
    "challenge_id",
    "terms_version",
    "resets_score",
)
_ROOM_FIELDS = (
    *("host", "absent_host", "locked", "grace_s"),
    *("round", "first_round_id", "last_round", "next_at"),
)
_SEAT_FIELDS = (
    *("ready", "wants_rematch", "away_since", "earlier_wins"),
    *("nickname", "earlier_points", "sits_out", "expected", "left"),
    *("given_points", "idle_since"),
)

Positions = Mapping[int, Position]
Transition = Callable[[RaceState, datetime], RaceState]


class RaceChanged(Event):
    race: RaceState
    rematch: RaceState | None = None
    followers: frozenset[str] = frozenset()
    """The sockets whose presence has moved to that rematch."""


@transaction.atomic
def change(race_id: int, transition: Transition) -> RaceState:
    before = lock(race_id)
    after = transition(before, timezone.now())
    if after == before and leaving.next_due(after) == before.due_at:
        transaction.set_rollback(True)
        return replace(before, revision=before.revision - 1)
    return save(before, after)


@transaction.atomic
def touch(race_id: int, transition: Transition = leaving.catch_up) -> RaceState:
    """Publish a race afresh, since its players' names or sockets have changed."""
    before = lock(race_id)
    return save(before, transition(before, timezone.now()))


def save(before: RaceState, after: RaceState, positions: Positions | None = None) -> RaceState:
    """For a race locked as ``before``. Seats' final positions, if known, spare replaying them."""
    race = write(before, after, positions or {})
    announce(RaceChanged(race), race.processes)
    return race


def create(race: RaceState) -> RaceState:
    fields = _values(race, ("code", "rated_round", *_RACE_FIELDS))
    fields |= _values(race.room, _ROOM_FIELDS) | _terms(race)
    sql.insert([row := Race(**fields)])
    return with_ratings(_add_games(_add_seats(replace(race, id=row.pk))))


def write(before: RaceState, race: RaceState, positions: Positions) -> RaceState:
    race = replace(race, due_at=leaving.next_due(race))
    changes = _changes(before, race, _RACE_FIELDS) | _changes(before.room, race.room, _ROOM_FIELDS)
    places = {seat.number: seat.place for seat in race.seats if seat.place}
    if places != {seat.number: seat.place for seat in before.seats if seat.place}:
        changes["places"] = places
    stored = _terms(before)
    changes |= {name: value for name, value in _terms(race).items() if value != stored[name]}
    sql.update(Race, race.id, changes)
    if before.ends_at and race.ends_at != before.ends_at:
        open_games = [seat.game_id for seat in before.seats if seat.game_id and seat.is_playing]
        Game.objects.filter(pk__in=open_games).update(ends_at=race.ends_at)
    removed = race.room.removed - before.room.removed
    for seat in (seat for seat in before.members if seat.user_id in removed):
        Removal.objects.create(room_id=race.room_id, user_id=seat.user_id, nickname=seat.nickname)

    earlier = {seat.id: seat for seat in before.members if seat.id}
    if gone := earlier.keys() - {seat.id for seat in race.members}:
        Seat.objects.filter(pk__in=gone).delete()
    kept = [(earlier[seat.id], seat) for seat in race.members if seat.id]
    is_match_changed = race.match_winner != before.match_winner
    for was, seat in kept:
        changes = _changes(was, seat, _SEAT_FIELDS) if was != seat else {}
        if is_match_changed:
            changes["won_match"] = _won_match(race, seat)
        sql.update(Seat, seat.id, changes)
    race = _add_games(_add_seats(race))

    for was, seat in kept:
        if was.time_ms is not None and _outcome(before, was) != _outcome(race, seat):
            sql.update(Result, seat.game_id, {"race_outcome": _outcome(race, seat)})
        if was.time_ms is not None and race.is_room and was.place != seat.place:
            sql.update(Result, seat.game_id, {"place": seat.place})
    ended = [seat for was, seat in kept if was.is_playing and not seat.is_playing]
    results = [_result(race, seat, positions.get(seat.number)) for seat in ended]
    is_just_decided = race.is_decided and not before.is_decided
    finish.record(results, race if is_just_decided else None)
    if race.closed == Race.Closed.CANCELLED != before.closed:
        hooks.cancel_race(before, race)
    return with_ratings(race) if is_just_decided else race


def _result(race: RaceState, seat: SeatState, position: Position | None) -> Result:
    game = game_of(race, seat)
    ended_at = min(timezone.now(), game.started_at + timedelta(milliseconds=seat.time_ms or 0))
    result = finish.result_of(game, ended_at, position)
    result.race_outcome = _outcome(race, seat)
    if race.is_room:
        result.field_size, result.place = len(race.seats), seat.place
    else:
        other = race.at(1 - seat.number)
        result.opponent = User(other.user_id, is_guest=other.is_guest)
    return result


def _outcome(race: RaceState, seat: SeatState) -> str:
    return "cancelled" if race.closed == Race.Closed.CANCELLED else race.outcome_for(seat)


def _add_seats(race: RaceState) -> RaceState:
    new = [seat for seat in race.members if seat.id is None]
    fields = ("number", "user_id", *_SEAT_FIELDS)
    sql.insert(rows := [Seat(race_id=race.id, **_values(seat, fields)) for seat in new])
    for row in rows:
        race = race.with_seat(row.number, id=row.pk)
    return race


def _add_games(race: RaceState) -> RaceState:
    new = [seat for seat in race.seats if seat.status and seat.game_id is None]
    games = [game_of(race, replace(seat, public_id=new_public_id())) for seat in new]
    sql.insert(games)
    for seat, game in zip(new, games, strict=True):
        race = race.with_seat(seat.number, game_id=game.pk, public_id=game.public_id)
    return race


def _terms(race: RaceState) -> dict[str, object]:
    start = race.terms.head_start
    return {
        "deal_id": race.deal.id,
        "first_to": race.terms.first_to,
        "head_start_seat": start.seat if start else None,
        "head_start_s": start.seconds if start else None,
        "next_terms": msgspec.to_builtins(race.next_terms),
    }


def record_match(race: RaceState) -> None:
    """After a void, which ``write`` cannot see: a race is loaded with it applied already."""
    for seat in race.seats:
        sql.update(Seat, seat.id, {"won_match": _won_match(race, seat)})


def _won_match(race: RaceState, seat: SeatState) -> bool | None:
    return None if race.match_winner is None else race.match_winner == seat.number


def _values(state: object, names: Collection[str]) -> dict[str, object]:
    return {name: getattr(state, name) for name in names}


def _changes(before: object, after: object, names: Collection[str]) -> dict[str, object]:
    return _values(after, [name for name in names if getattr(before, name) != getattr(after, name)])

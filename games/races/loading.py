"""Reads a race, with its seats, games and sockets, in one statement."""

import json
from typing import Any

import msgspec
from django.db import connection
from django.utils import timezone
from msgspec.structs import astuple, replace

from accounts.models import User
from core import sql
from games import hooks
from games.models import Deal, Game, Race, Seat
from games.races.room import RoomState
from games.races.seat import SeatState
from games.races.state import DealState, RaceState
from games.races.terms import HeadStart, Terms

# One row, with the seats as JSON. SQLite's driver lets go of the GIL for every value that it reads,
# so forty rows would keep the write lock through thousands of turns of a busy event loop.
_LOAD = """
    SELECT
        deal.id, deal.rules, deal.commitment, deal.cards,
        race.code, race.lobby_until, race.capacity, race.id, race.revision, race.starts_at,
        race.ends_at, race.closed, race.winner, race.reason,
        race.rematch_id, (SELECT code FROM games_race WHERE id = race.rematch_id),
        race.challenge_id, (SELECT public_id FROM games_game WHERE id = race.challenge_id),
        race.due_at, race.rated_round, race.kind,
        race.host, race.absent_host, race.locked, race.grace_s, race.round, race.first_round_id,
        (SELECT code FROM games_race WHERE id = race.first_round_id),
        race.last_round, race.next_at,
        race.first_to, race.head_start_seat, race.head_start_s,
        race.next_terms, race.terms_version, race.resets_score,
        (SELECT string_agg(CAST(user_id AS text), ' ') FROM games_removal
            WHERE room_id = coalesce(race.first_round_id, race.id)),
        race.places,
        (SELECT string_agg(process, ' ') FROM games_presence WHERE race_id = race.id),
        (SELECT CAST({collect}({array}(
            seat.number, seat.user_id, player.username, player.is_guest, player.is_active, seat.id,
            seat.ready, seat.wants_rematch, seat.earlier_wins,
            (SELECT count(*) FROM games_presence
                WHERE race_id = seat.race_id AND user_id = seat.user_id),
            game.id, game.public_id, game.status, coalesce(game.last_seq, 0),
            coalesce(game.cleared, 0), coalesce(game.cleared_ms, 0), game.time_ms,
            EXISTS (SELECT 1 FROM games_result WHERE game_id = game.id AND voided_at IS NOT NULL),
            NULL, seat.away_since{utc},
            EXISTS (SELECT 1 FROM accounts_ban WHERE user_id = seat.user_id AND lifted_at IS NULL
                AND (until IS NULL OR until > %s)),
            seat.nickname, seat.earlier_points, seat.sits_out, seat.expected, seat."left",
            seat.given_points, seat.idle_since{utc},
            coalesce((SELECT at_ms FROM games_move
                WHERE game_id = game.id AND seq = game.last_seq), 0)
        )) AS text)
        FROM games_seat seat
        JOIN accounts_user player ON player.id = seat.user_id
        LEFT JOIN (
            SELECT * FROM games_game WHERE seat_id IN (SELECT id FROM games_seat WHERE race_id = %s)
            {lock}
        ) game ON game.seat_id = seat.id
        WHERE seat.race_id = %s)
    FROM games_race race JOIN games_deal deal ON deal.id = race.deal_id
    WHERE race.id = %s
"""
_DIALECTS = {
    "postgresql": {"collect": "json_agg", "array": "json_build_array", "utc": ""},
    "sqlite": {"collect": "json_group_array", "array": "json_array", "utc": " || 'Z'"},
}
_DEAL, _RACE, _ROOM, _TERMS = slice(4), slice(4, 21), slice(21, 30), slice(30, 36)
# Not strict, since SQLite gives booleans as numbers.
_SEATS = msgspec.json.Decoder(list[SeatState], strict=False)
_DEAL_FIELDS = (*DealState.__struct_fields__, "chosen_winnable", "verdict", "ease")


def load(race_id: int, lock: str = "") -> RaceState:
    now = sql.time(timezone.now())
    statement = _LOAD.format(lock=lock, **_DIALECTS[connection.vendor])
    if not (rows := sql.run(statement, now, race_id, race_id, race_id)):
        raise Race.DoesNotExist
    *_, removed, stored_places, processes, stored_seats = row = rows[0]
    *fields, due_at, rated_round, kind = row[_RACE]
    race = RaceState(DealState(*row[_DEAL]), (), *fields)
    race = _with_terms(
        replace(race, due_at=due_at, rated_round=rated_round, kind=kind), row[_TERMS]
    )
    places = json.loads(stored_places or "{}")
    seats = tuple(
        replace(
            seat,
            place=places.get(str(seat.number)),
            delay_ms=race.terms.delay_ms(seat.number) if race.starts_at else 0,
        )
        for seat in sorted(_SEATS.decode(stored_seats or "[]"), key=lambda seat: seat.number)
    )
    race = replace(race, seats=seats, processes=frozenset((processes or "").split()))
    if not race.is_room:
        return with_ratings(race)
    room = replace(RoomState(*row[_ROOM]), removed=frozenset(map(int, (removed or "").split())))
    bench = tuple(seat for seat in seats if race.starts_at and not seat.status)
    dealt = tuple(seat for seat in seats if seat.status or not race.starts_at)
    return replace(race, seats=dealt, bench=bench, room=room)


def _with_terms(race: RaceState, columns: list[Any]) -> RaceState:
    first_to, seat, seconds, coming, version, resets = columns
    terms = Terms("", first_to, HeadStart(seat, seconds) if seconds else None)
    next_terms = msgspec.json.decode(coming, type=Terms) if coming else None
    return replace(
        race, terms=terms, next_terms=next_terms, terms_version=version, resets_score=bool(resets)
    )


def with_ratings(race: RaceState) -> RaceState:
    if not race.is_rated:
        return race
    ratings = hooks.ratings_of([seat.user_id for seat in race.seats])
    return replace(race, seats=tuple(replace(s, rating=ratings.get(s.user_id)) for s in race.seats))


def lock(race_id: int) -> RaceState:
    """Lock a race and then its games, and load it at its next revision. Needs a transaction."""
    # A statement of its own, since one that had waited for the lock would read stale seats.
    sql.run("UPDATE games_race SET revision = revision + 1 WHERE id = %s", race_id)
    return load(race_id, "ORDER BY id FOR NO KEY UPDATE")


def game_of(race: RaceState, seat: SeatState) -> Game:
    """A seat's game, with as much of its player and deal as playing and settling it take."""
    assert race.ends_at
    return Game(
        pk=seat.game_id,
        public_id=seat.public_id or "",
        user=User(seat.user_id, username=seat.name, is_guest=seat.is_guest),
        deal=Deal.from_db("default", _DEAL_FIELDS, (*astuple(race.deal), True, "winnable", None)),
        seat=Seat(pk=seat.id, number=seat.number, race=Race(race.id, race.code, race.kind)),
        mode=Game.Mode.RACE,
        status=seat.status or "",
        last_seq=seat.last_seq,
        cleared=seat.cleared,
        cleared_ms=seat.cleared_ms,
        started_at=race.dealt_at(seat),
        ends_at=race.ends_at,
        time_ms=seat.time_ms,
    )

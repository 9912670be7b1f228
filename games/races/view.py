"""A race as the protocol shows it."""

from datetime import datetime
from typing import Annotated, NotRequired, TypedDict

from django.utils import timezone
from msgspec import to_builtins

from accounts.models import User
from games.engine import Rules
from games.models import Game
from games.models.race import phase_at
from games.play.state import GameView, game_view
from games.races import loading, matched, matches, stalling
from games.races.seat import RatingView, SeatState
from games.races.standings import Standings, shown
from games.races.state import RaceState
from games.shapes import RulesText, Status, one_of


class RacerView(TypedDict):
    """A taken seat. The fields that are not required come only in a room."""

    seat: int
    name: str
    nickname: str | None
    you: bool
    ready: bool
    connected: bool
    away_since: datetime | None
    idle_since: datetime | None
    no_show: bool
    rating: RatingView | None
    cleared: int
    status: Status | None
    time_ms: int | None
    place: int | None
    points: int
    void: bool
    gone: bool
    wants_rematch: bool
    place_now: NotRequired[int | None]
    overall_place: NotRequired[int | None]
    round_points: NotRequired[int | None]
    cleared_ms: NotRequired[int]
    sits_out: NotRequired[bool]
    left: NotRequired[bool]
    game: NotRequired[str | None]


class RoomView(TypedDict):
    code: str
    round: int
    absent_host: int | None
    locked: bool
    grace_s: int | None
    removed: bool
    rounds: int | None
    next_at: datetime | None
    finished: bool
    dealt: int
    members: int
    here: int


class HeadStartView(TypedDict):
    seat: int
    seconds: int


class TermsView(TypedDict):
    rules: RulesText
    first_to: int | None
    head_start: HeadStartView | None


class RaceView(TypedDict):
    """A duel, or one round of a room. `winner` and `host` are seats."""

    code: str
    url: str
    rules: RulesText
    to_clear: int
    commitment: str
    phase: Annotated[str, one_of(("lobby", "countdown", "racing", "finished", "cancelled"))]
    starts_at: datetime | None
    ends_at: datetime | None
    winner: int | None
    reason: str | None
    rated: bool
    series: list[int]
    first_to: int | None
    match_winner: int | None
    head_start: HeadStartView | None
    offered_head_start: HeadStartView | None
    next_terms: TermsView | None
    terms_version: int
    version: int
    rematch: str | None
    challenge: str | None
    seats: int
    host: int | None
    room: RoomView | None
    players: list[RacerView]
    waiting: list[RacerView]


def version_of(race: RaceState, now: datetime) -> int:
    # Progress only ever rises, so it can count here and spare each move a write to the race.
    return race.revision + race.has_started(now) + sum([seat.cleared for seat in race.seats])


def race_view(race: RaceState, user_id: int | None, origin: str, now: datetime) -> RaceView:
    standings, started = Standings(race) if race.is_room else None, race.has_started(now)
    view = outline(race, standings, user_id, origin, now)
    players, waiting = standings.shown_to(user_id) if standings else (race.seats, ())
    view["players"] = [racer(race, standings, seat, user_id, started) for seat in players]
    view["waiting"] = [racer(race, standings, seat, user_id, started) for seat in waiting]
    return view


def outline(
    race: RaceState, standings: Standings | None, user_id: int | None, origin: str, now: datetime
) -> RaceView:
    """All but its people."""
    series = [0] * race.capacity
    for seat in shown(race, race.members):
        if seat.number < race.capacity:
            series[seat.number] = race.wins_of(seat)
    started, players = race.has_started(now), shown(race, race.seats)
    return {
        "code": race.code,
        "url": f"{origin}/races/{race.code}",
        "rules": race.deal.rules,
        "to_clear": Rules.parse(race.deal.rules).to_clear,
        "commitment": race.deal.commitment,
        "phase": race.closed or ("racing" if started else phase_at(now, race.starts_at, "")),
        "starts_at": race.starts_at,
        "ends_at": race.ends_at,
        "winner": race.winner if any(seat.number == race.winner for seat in players) else None,
        "reason": race.reason or None,
        "rated": race.is_rated,
        "series": series,
        "first_to": race.terms.first_to,
        "match_winner": race.match_winner,
        "head_start": to_builtins(race.terms.head_start),
        "offered_head_start": to_builtins(matches.offer(race)),
        "next_terms": to_builtins(race.next_terms),
        "terms_version": race.terms_version,
        "version": version_of(race, now),
        "rematch": race.rematch,
        "challenge": race.challenge,
        "seats": race.capacity,
        "host": None if race.is_event else race.room.host,
        "room": _room(race, standings, user_id) if standings else None,
        "players": [],
        "waiting": [],
    }


def _room(race: RaceState, standings: Standings, user_id: int | None) -> RoomView:
    room, members = race.room, standings.players + standings.waiting
    return {
        "code": room.code or race.code,
        "round": room.round,
        "absent_host": room.absent_host,
        "locked": bool(room.locked),
        "grace_s": room.grace_s,
        "removed": user_id in room.removed,
        "rounds": room.last_round,
        "next_at": room.next_at,
        "finished": race.is_finished_room,
        "dealt": len(standings.players),
        "members": len(members),
        "here": sum(seat.is_ready_to_play for seat in members),
    }


def racer(
    race: RaceState,
    standings: Standings | None,
    seat: SeatState,
    user_id: int | None,
    started: bool,
) -> RacerView:
    player: RacerView = {
        "seat": seat.number,
        "name": seat.name,
        "nickname": nickname_of(seat) if _shows_nicknames(race, user_id) else None,
        "you": seat.user_id == user_id,
        "ready": seat.ready,
        "connected": seat.sockets > 0,
        "away_since": None if seat.sockets else seat.away_since,
        "idle_since": stalling.idle_since(race, seat),
        "no_show": race.is_rated and race.reason == "no_show" and seat in matched.absentees(race),
        "rating": seat.rating,
        "cleared": seat.cleared,
        "status": seat.status if started else None,
        "time_ms": None if seat.time_ms is None else seat.delay_ms + seat.time_ms,
        "place": seat.place,
        "points": race.wins_of(seat),
        "void": bool(seat.is_void),
        "gone": seat.is_gone,
        "wants_rematch": seat.wants_rematch or race.rematch is not None,
    }
    if standings:
        player |= {
            "points": standings.points[seat.number],
            "place_now": standings.in_round.get(seat.number),
            "overall_place": standings.overall.get(seat.number),
            "round_points": standings.round_points.get(seat.number),
            "cleared_ms": seat.cleared_ms,
            "sits_out": bool(seat.sits_out),
            "left": seat.is_out,
            "game": seat.public_id if race.closed else None,
        }
    return player


def _shows_nicknames(race: RaceState, user_id: int | None) -> bool:
    """A duel's games tell anyone its code, and its nicknames may be those of a private club."""
    return race.is_room or race.starts_at is None or race.seat_of(user_id) is not None


def nickname_of(seat: SeatState) -> str | None:
    return seat.nickname if seat.display_name == seat.nickname else None


def view_by_id(race_id: int, viewer: User | None, origin: str) -> RaceView:
    return race_view(loading.load(race_id), viewer.pk if viewer else None, origin, timezone.now())


def is_private(game: Game, viewer: User | None) -> bool:
    """A room's code lets its holder in, so a public game tells it only to the room's own."""
    race = game.seat.race if game.seat else None
    return race is not None and race.is_room and not race.has_had(viewer)


def game_view_for(viewer: User | None, game: Game, origin: str) -> GameView:
    view = game_view(game, origin)
    return view | {"race": None} if is_private(game, viewer) else view

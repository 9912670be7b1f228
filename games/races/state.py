"""A race as one immutable value. Each transition gives the next value, or raises a refusal."""

from datetime import datetime, timedelta
from typing import Any, Self

import msgspec
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from core.refusals import Refusal
from games.races.ranking import rank, reason_for
from games.races.room import RoomState
from games.races.seat import SeatState
from games.races.terms import Terms

LOBBY_LIMIT = timedelta(hours=1)
COUNTDOWN = timedelta(seconds=settings.COUNTDOWN_SECONDS)
RACE_LIMIT = timedelta(minutes=10)
NO_SHOW_LIMIT = timedelta(seconds=30)
ABSENCE_LIMIT = timedelta(seconds=60)
_NO_TIME = timedelta(microseconds=1)


class DealState(msgspec.Struct, array_like=True, frozen=True):
    id: int
    rules: str
    commitment: str
    cards: str


class RaceState(msgspec.Struct, array_like=True, frozen=True):
    deal: DealState
    seats: tuple[SeatState, ...]
    code: str
    lobby_until: datetime
    capacity: int = 2
    id: int = 0
    revision: int = 0
    starts_at: datetime | None = None
    ends_at: datetime | None = None
    closed: str = ""
    winner: int | None = None
    reason: str = ""
    rematch_id: int | None = None
    rematch: str | None = None
    challenge_id: int | None = None
    challenge: str | None = None
    processes: frozenset[str] = frozenset()
    """The web processes that have a socket in it."""
    due_at: datetime | None = None
    rated_round: int = 0
    """1 if its players were matched, then 2 and up for its rated rematches."""
    room: RoomState = RoomState()
    bench: tuple[SeatState, ...] = ()
    """Those in a room who are not dealt into this round."""
    kind: str = "duel"
    """A ``Race.Kind``."""
    terms: Terms = Terms()
    next_terms: Terms | None = None
    """For its rematch, if a player has changed them."""
    terms_version: int = 0
    resets_score: bool = False
    """Whether it is a rematch that begins a new match, or series."""

    @property
    def is_room(self) -> bool:
        return self.kind in ("room", "event")

    @property
    def is_event(self) -> bool:
        return self.kind == "event"

    @property
    def is_finished_room(self) -> bool:
        """Whether this was its last round, and is over."""
        last = self.room.last_round
        return self.closed == "finished" and last is not None and self.room.round >= last

    @property
    def is_rated(self) -> bool:
        return self.kind == "matched"

    @property
    def has_void(self) -> bool:
        return any(seat.is_void for seat in self.seats)

    @property
    def room_id(self) -> int:
        return self.room.first_round_id or self.id

    @property
    def members(self) -> tuple[SeatState, ...]:
        return self.seats + self.bench

    def member(self, user_id: int | None) -> SeatState | None:
        return next((seat for seat in self.members if seat.user_id == user_id), None)

    def numbered(self, number: int | None) -> SeatState | None:
        return next((seat for seat in self.members if seat.number == number), None)

    def at(self, number: int) -> SeatState:
        return next(seat for seat in self.seats if seat.number == number)

    def seat_of(self, user_id: int | None) -> SeatState | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def seated(self, user_id: int | None) -> SeatState:
        if seat := self.seat_of(user_id):
            return seat
        raise not_seated()

    def places(self) -> tuple[int | None, ...]:
        return tuple(seat.place for seat in self.seats)

    def has_started(self, now: datetime) -> bool:
        # Once anyone has moved, a clock that steps back cannot return it to its countdown.
        return self.starts_at is not None and (
            self.starts_at <= now or any(seat.last_seq for seat in self.seats)
        )

    def dealt_at(self, seat: SeatState) -> datetime:
        assert self.starts_at
        return self.starts_at + timedelta(milliseconds=seat.delay_ms)

    def has_dealt(self, seat: SeatState, now: datetime) -> bool:
        if not (self.starts_at and seat.delay_ms and seat.is_playing and not seat.last_seq):
            return self.has_started(now)
        return self.dealt_at(seat) <= now

    def holds_back(self, seat: SeatState, now: datetime) -> bool:
        """Whether the other's head start still keeps this seat from its cards."""
        return bool(seat.delay_ms) and not self.has_dealt(seat, now)

    def is_unseen_by(self, seat: SeatState) -> bool:
        """Whether a player in a duel has been away since before its cards were dealt."""
        away, start = seat.away_since, self.starts_at
        is_open = not self.is_room and not self.reason and not seat.last_seq
        return bool(is_open and away and start and away < start)

    def is_overdue(self, now: datetime) -> bool:
        return not self.closed and (self.ends_at or self.lobby_until) <= now

    @property
    def is_decided(self) -> bool:
        return bool(self.reason) and self.closed != "cancelled"

    def wins_of(self, seat: SeatState) -> int:
        """In this series of rematches."""
        return seat.earlier_wins + (self.winner == seat.number and not seat.is_void)

    @property
    def match_winner(self) -> int | None:
        if self.winner is None or not self.terms.first_to or self.at(self.winner).is_void:
            return None
        wins, others = (self.wins_of(self.at(seat)) for seat in (self.winner, 1 - self.winner))
        # Exactly, since a result that is restored can leave a match won twice over.
        return self.winner if others < wins == self.terms.first_to else None

    def outcome_for(self, seat: SeatState) -> str:
        """What a duel that has been decided adds to a player's record."""
        if not self.is_decided or self.is_room:
            return ""
        return "drawn" if self.winner is None else "won" if seat.place == 1 else "lost"

    # The lobby

    def join(self, user_id: int, name: str, now: datetime, sockets: int = 0) -> Self:
        if self.seat_of(user_id):
            return self
        if len(self.seats) == self.capacity:
            raise Refusal("full", _("Both seats are taken, but you can watch."), 409)
        if not self._is_lobby(now):
            raise Refusal("closed", _("This lobby has closed."), 409)
        number = min(set(range(self.capacity)) - {seat.number for seat in self.seats})
        seat = SeatState(number, user_id, name, sockets=sockets)
        seats = (*self.seats[:number], seat, *self.seats[number:])
        return replace(self, seats=seats, lobby_until=now + LOBBY_LIMIT)

    def set_ready(self, user_id: int | None, ready: bool, now: datetime) -> Self:
        seat = self.seated(user_id)
        if seat.ready == ready and not self.closed:
            return self
        race = self.as_lobby(now).with_seat(seat.number, ready=ready, sits_out=False)
        return race.start(now) if sum(s.ready for s in race.seats) == race.capacity else race

    def leave(self, user_id: int | None, now: datetime) -> Self:
        seat = self.seated(user_id)
        if self.is_rated:
            return self.as_lobby(now).with_seat(seat.number, ready=False).cancel("no_show", now)
        if seat.number == self.room.host:
            return self.as_lobby(now).cancel("host_left", now)
        return replace(self.as_lobby(now), seats=tuple(s for s in self.seats if s is not seat))

    def free_seats(self, user_id: int | None, now: datetime) -> Self:
        seat, lobby = self.seated(user_id), self.as_lobby(now)
        if seat.number != self.room.host or self.is_rated:
            raise Refusal("not_host", _("Only the host can free a seat."), 403)
        return replace(lobby, seats=(seat,))

    def as_lobby(self, now: datetime) -> Self:
        if not self._is_lobby(now):
            raise Refusal("wrong_phase", _("That can be done only in the lobby."), 409)
        return self

    def start(self, now: datetime) -> Self:
        playing = {"ready": True, "expected": False, "status": "playing"}
        seats = tuple(
            replace(seat, **playing, delay_ms=self.terms.delay_ms(seat.number))
            for seat in self.seats
        )
        starts_at = now + COUNTDOWN
        return replace(self, seats=seats, starts_at=starts_at, ends_at=starts_at + RACE_LIMIT)

    # The race

    def advance(self, seat: int, seq: int, cleared: int, at_ms: int) -> Self:
        """Take in a stored move. News arrives in any order, so an earlier one changes nothing."""
        known = self.at(seat)
        if seq <= known.last_seq:
            return self
        cleared_ms = known.cleared_ms if cleared == known.cleared else at_ms
        return self.with_seat(
            seat, last_seq=seq, cleared=cleared, cleared_ms=cleared_ms, moved_ms=at_ms
        )

    def end_game(self, seat: int, status: str, at: datetime) -> Self:
        # Settled first as well, since giving up cannot cost a place that is already earned.
        race = self.settle()._stop([seat], status, at)
        race = race.cancel("no_show", at) if race._has_no_show() else race.settle()
        race = race._end_waits(at)
        return race.with_grace(at) if self.reason != "cleared" else race

    def abandon(self, seat: int, at: datetime) -> Self:
        """A duel with no result is lost by the player who left it, whatever the cards say."""
        race = self._stop([seat], "resigned", at).with_seat(seat, place=2)
        race = race.with_seat(1 - seat, place=1)
        return replace(race, winner=1 - seat, reason="abandoned").settle()._end_waits(at)

    def _end_waits(self, at: datetime) -> Self:
        """Nobody sits out the rest of a head start once the race is decided."""
        waiting = [seat.number for seat in self.seats if self.holds_back(seat, at)]
        return self._stop(waiting, "resigned", at).settle() if waiting and self.reason else self

    def with_grace(self, now: datetime) -> Self:
        """In a room, the first clear sets the others' deadline."""
        clears = [seat.time_ms or 0 for seat in self.seats if seat.status == "won"]
        if not (self.is_room and self.starts_at and clears) or self.closed:
            return self
        after = timedelta(milliseconds=min(clears), seconds=self.room.grace_s)
        return replace(self, ends_at=max(now, self.starts_at + after))

    def expire(self, now: datetime) -> Self:
        if self.starts_at and self.starts_at + NO_SHOW_LIMIT <= now and self._has_no_show():
            return self.cancel("no_show", now)
        if not self.is_overdue(now):
            return self
        if self.ends_at is None:
            return self.cancel("no_show" if self.is_rated else "expired", now)
        race, at = self.settle(), self.ends_at
        away = [s for s in race.seats if s.is_playing and s.is_away_for(_NO_TIME, at)]
        if away and not (race.is_room or race.reason):
            if len(away) == len(race.seats):
                return race.cancel("abandoned", at)
            race = race.abandon(away[0].number, at)
        return race.stop_all("expired", at).settle()

    def cancel(self, reason: str, now: datetime) -> Self:
        """Close it for good. Its games end, and count for nobody."""
        seats = tuple(replace(seat, place=None) for seat in self.stop_all("expired", now).seats)
        return replace(self, seats=seats, closed="cancelled", reason=reason, winner=None)

    def settle(self) -> Self:
        """Give every place that nothing can change any more, and close it if all have ended."""
        if self.closed or all(seat.time_ms is None for seat in self.seats):
            return self
        places = zip(self.seats, rank(self.seats), strict=True)
        seats = tuple(replace(seat, place=place) for seat, place in places)
        closed = "" if any(seat.is_playing for seat in seats) else "finished"
        race = replace(self, seats=seats, closed=closed)
        first = [seat for seat in seats if seat.place == 1]
        # A winner on cards may play on to a better reason. Any other reason is final.
        if not first or self.reason not in ("", "first_to_count", "more_cards"):
            return race
        if len(first) > 1:
            return replace(race, reason="draw")
        return replace(race, winner=first[0].number, reason=reason_for(first[0], seats))

    # The rematch

    def offer_rematch(self, user_id: int | None, wanted: bool = True) -> Self:
        seat = self.seated(user_id)
        if not self.is_decided:
            raise Refusal("wrong_phase", _("A rematch can follow only a race with a result."), 409)
        if wanted and not self.rematch and any(each.is_gone for each in self.seats):
            raise Refusal("wrong_phase", _("Your opponent can no longer race."), 409)
        return self if self.rematch else self.with_seat(seat.number, wants_rematch=wanted)

    @property
    def is_rematch_due(self) -> bool:
        return not self.rematch and all(seat.wants_rematch for seat in self.seats)

    def _has_no_show(self) -> bool:
        return any(map(self.is_unseen_by, self.seats))

    def _is_lobby(self, now: datetime) -> bool:
        return not self.closed and self.starts_at is None and now < self.lobby_until

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = [replace(s, **changes) if s.number == number else s for s in self.seats]
        bench = [replace(s, **changes) if s.number == number else s for s in self.bench]
        return replace(self, seats=tuple(seats), bench=tuple(bench))

    def with_room(self, **changes: Any) -> Self:
        return replace(self, room=replace(self.room, **changes))

    def stop_all(self, status: str, at: datetime) -> Self:
        return self._stop([seat.number for seat in self.seats], status, at)

    def _stop(self, numbers: list[int], status: str, at: datetime) -> Self:
        race, elapsed_ms = self, (at - (self.starts_at or at)) // timedelta(milliseconds=1)
        for seat in map(self.at, numbers):
            if seat.is_playing:
                time_ms = max(0, elapsed_ms - seat.delay_ms)
                race = race.with_seat(seat.number, status=status, time_ms=time_ms)
        return race


def not_seated() -> Refusal:
    return Refusal("not_seated", _("You are watching this race, not playing in it."), 403)

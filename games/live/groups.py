"""The sockets of one process that are in one race, and the newest state it knows of that race."""

import asyncio
import time
from contextlib import suppress
from typing import Protocol

from django.utils import timezone

from core.refusals import Refusal
from games.events import GameChanged, Reacted
from games.live import threads
from games.live.admission import Admission
from games.live.snapshots import RoomSnapshot, Throttle, gap_for
from games.live.watching import Tables
from games.races import store
from games.races.state import RaceState
from games.races.view import version_of

REACTION_GAP_SECONDS = 1


class Racer(Protocol):
    """A socket in a race."""

    admission: Admission
    watches: bool

    def check(self) -> None: ...

    def update_peers(self, peers: frozenset[str]) -> None: ...


class RaceGroup:
    def __init__(self) -> None:
        self.listeners: set[Racer] = set()
        self.race: RaceState | None = None
        self.rematch_event: store.RaceChanged | None = None
        self._moves: dict[int, GameChanged] = {}
        self._start: asyncio.TimerHandle | None = None
        self._settling: asyncio.Task[None] | None = None
        self.snapshot: RoomSnapshot | None = None
        """What sockets are told of a room. A duel's are told at once."""
        self._newest: RoomSnapshot | None = None
        self.tables = Tables()
        self._throttle = Throttle(self._publish)
        self._reactions: dict[int, str] = {}
        self._reacted_at: dict[int, float] = {}

    def update(self, race: RaceState) -> None:
        """Take in a state. Events arrive in any order, so nothing here ever goes backwards."""
        if self.race and race.revision < self.race.revision:
            race, self.race = self.race, race
        stored = {seat.number: seat.last_seq for seat in race.seats}
        for seat in self.race.seats if self.race else ():
            if seat.last_seq > stored.get(seat.number, 0):
                race = race.advance(seat.number, seat.last_seq, seat.cleared, seat.cleared_ms)
        self.race = race
        while self._moves:
            self.progress(self._moves.popitem()[1])
        for listener in self.listeners:
            listener.update_peers(race.processes)
        self._await_start()

    def progress(self, move: GameChanged) -> None:
        if self.race is None:
            self._moves[move.game_id] = move  # It may be newer than the state being loaded.
            return
        for seat in self.race.seats:
            if seat.game_id == move.game_id and seat.last_seq < move.seq:
                self.race = self.race.advance(seat.number, move.seq, move.cleared, move.cleared_ms)
                if seat.idle_since:
                    self._settle_soon()  # The others are counting this player down.
                # Most moves are draws, which only the player's other tabs can see.
                is_private = move.cleared == seat.cleared
                self._tell(seat.user_id if is_private or self.race.is_room else None)
                if self.race.is_room and not is_private:
                    self._throttle.ask(gap_for(self.race, is_progress=True))
                return

    def newest(self, race: RaceState) -> RoomSnapshot:
        """For a socket that cannot wait for the next. A whole room asks at once for its cards."""
        kept = self._newest
        if not (
            kept and kept.race is race and kept.has_started == race.has_started(timezone.now())
        ):
            kept = self._newest = RoomSnapshot(race, {})
        return kept

    def react(self, event: Reacted) -> None:
        """Pass a reaction on with the next snapshot, unless its player has only just reacted."""
        now, last = time.monotonic(), self._reacted_at.get(event.seat)
        if self.race and (last is None or now - last >= REACTION_GAP_SECONDS):
            self._reacted_at[event.seat], self._reactions[event.seat] = now, event.reaction
            self._throttle.ask(gap_for(self.race))

    def _await_start(self) -> None:
        """The start is no write to the database, so each process times it for itself."""
        self._stop_waiting()
        now = timezone.now()
        race = self.race
        if race and race.starts_at:
            due = [race.dealt_at(seat) for seat in race.seats if not race.has_dealt(seat, now)]
            if due:
                wait = (min(due) - now).total_seconds()
                self._start = asyncio.get_running_loop().call_later(wait, self._await_start)
        if self.race and self.race.is_room:
            # Followers leave for the next round at once, and must hear of it first.
            is_urgent = self.race.rematch and not (self.snapshot and self.snapshot.race.rematch)
            self._throttle.ask(0 if is_urgent else gap_for(self.race))
        self._tell()

    def settle_if_due(self) -> None:
        """A move never writes to its race, so one that passes a stuck player is settled here."""
        if self.race and not self._settling and self.race.settle() != self.race:
            self._settle_soon()

    def _settle_soon(self) -> None:
        if self.race and not self._settling:
            self._settling = asyncio.create_task(self._settle(self.race.id))

    def close(self) -> None:
        self._stop_waiting()
        self._throttle.cancel()

    def _stop_waiting(self) -> None:
        if self._start is not None:
            self._start.cancel()

    def _publish(self) -> bool:
        told = self.snapshot.version if self.snapshot else -1
        if not self.race or not (self._reactions or version_of(self.race, timezone.now()) > told):
            return False
        self.snapshot, self._reactions = RoomSnapshot(self.race, self._reactions), {}
        self._tell()
        return True

    def _tell(self, only_user: int | None = None) -> None:
        for listener in self.listeners:
            if listener.watches or only_user in (None, listener.admission.user_id):
                listener.check()
        if only_user is None:
            self.settle_if_due()

    async def _settle(self, race_id: int) -> None:
        with suppress(Refusal):  # The heartbeat will try again.
            await threads.RACES.run(store.change, race_id, lambda race, now: race.settle())
        self._settling = None

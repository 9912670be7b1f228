"""The tables of a duel between friends, for those who cannot move in it and have asked to watch."""

import asyncio
from typing import Any

from django.utils import timezone

from games.engine import Move, Position
from games.live import threads
from games.play import visibility
from games.play.replay import timed_moves
from games.races import loading
from games.races.seat import SeatState
from games.races.state import RaceState


def seats_shown(race: RaceState, user_id: int | None) -> list[SeatState]:
    own = race.seat_of(user_id)
    if race.is_room or race.is_rated or not race.has_started(timezone.now()):
        return []
    if (own and own.is_playing) or race.closed == "cancelled":
        return []
    if own is None:
        return list(race.seats)
    return [seat for seat in race.seats if seat is not own and race.has_dealt(seat, timezone.now())]


class Tables:
    """A process reads a game again only when it has moved, however many watch."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[list[str], Position]] = {}
        self._lock = asyncio.Lock()

    async def message(self, race: RaceState, user_id: int | None) -> dict[str, Any]:
        tables = []
        for seat in seats_shown(race, user_id):
            moves, position = await self._table(race, seat)
            left = [at for at in range(position.rules.layout.size) if position.left >> at & 1]
            table = {"seat": seat.number, "left": left, "stock": len(position.stock)}
            # Anyone with the link is a watcher, and so is a player in a second browser.
            if race.seat_of(user_id):
                table |= {"cards": visibility.cards_of(position), "moves": moves}
            tables.append(table)
        return {"type": "tables", "code": race.code, "tables": tables}

    async def _table(self, race: RaceState, seat: SeatState) -> tuple[list[str], Position]:
        async with self._lock:
            known = self._known.get(seat.number)
            moves, position = known or ([], loading.game_of(race, seat).deal.position)
            if seat.game_id and len(moves) < seat.last_seq:
                stored = [text for text, _ in await threads.RACES.run(timed_moves, seat.game_id)]
                moves, position = stored, position.after(map(Move.parse, stored[len(moves) :]))
            self._known[seat.number] = moves, position
            return moves, position

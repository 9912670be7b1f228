"""Many rooms on one web process, at the pace of the duels in ``crowd.py``."""

import asyncio
import random
import time
from collections import Counter
from typing import Any

import httpx
import msgspec

from benchmarks.bots import Bot
from benchmarks.load.crowd import RACE_MOVES, Crowd, many, pace

UPDATE = '{"type":"race"'


class _Brief(msgspec.Struct):
    code: str
    phase: str


class _Update(msgspec.Struct):
    race: _Brief


class RoomBot(Bot):
    """Skips the standings, which would take a thousand bots more than a core to read."""

    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        super().__init__(http, url)
        self.updates = Counter[int]()
        """How many came in each second."""

    def parse(self, frame: str | bytes) -> Any:
        if not (isinstance(frame, str) and frame.startswith(UPDATE)):
            return super().parse(frame)
        self.updates[int(time.perf_counter())] += 1
        race = msgspec.json.decode(frame, type=_Update).race
        return {"type": "race", "race": msgspec.structs.asdict(race)}


class Rooms(Crowd):
    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        super().__init__(http, url)
        self.rooms: list[list[RoomBot]] = []

    @property
    def bots(self) -> list[Bot]:
        return [bot for room in self.rooms for bot in room]

    async def fill(self, count: int, seats: int) -> None:
        """Start rooms, and rush each a random way on, so that their rounds are at every stage."""
        self.rooms = await many(count, lambda: self._fill_room(seats))
        await asyncio.gather(*(_begin(room, "start") for room in self.rooms))
        await asyncio.gather(
            *(_skip_ahead(room, random.randrange(RACE_MOVES)) for room in self.rooms)
        )

    async def race_for(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        await asyncio.gather(self._keep_solver_busy(end), *(_race(one, end) for one in self.rooms))

    async def _fill_room(self, seats: int) -> list[RoomBot]:
        room = [RoomBot(self._http, self._url) for _ in range(seats)]
        code = (await room[0].post("races", {"seats": seats}))["code"]
        for number, bot in enumerate(room):
            await bot.post(f"races/{code}/join", {"nickname": f"Player {number}"})
            await bot.sit(f"races/{code}")
            await bot.follow()
        return room


async def _begin(room: list[RoomBot], kind: str) -> None:
    await room[0].send(kind)
    await asyncio.gather(*(bot.until_dealt() for bot in room))


async def _skip_ahead(room: list[RoomBot], moves: int) -> None:
    while moves:
        moves -= max(await asyncio.gather(*(bot.rush(moves) for bot in room)))
        await _next_round_if_over(room)


async def _race(room: list[RoomBot], end: float) -> None:
    await asyncio.gather(*(pace(bot, end) for bot in room))
    while await _next_round_if_over(room):
        await asyncio.gather(*(pace(bot, end) for bot in room))


async def _next_round_if_over(room: list[RoomBot]) -> bool:
    if any(bot.playing for bot in room):
        return False
    host = room[0]
    host.tally.rematches += 1
    await host.until(lambda: host.race["phase"] == "finished")
    await _begin(room, "rematch")
    return True

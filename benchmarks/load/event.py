"""A whole club in one event, at the pace of the duels in ``crowd.py``."""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from math import inf

import httpx

from benchmarks.load.crowd import Crowd, many, pace
from benchmarks.load.rooms import RoomBot

ROUNDS = 10
FIRST_DEAL_AFTER = timedelta(seconds=20)


class Club(Crowd):
    def __init__(self, http: httpx.AsyncClient, url: str, size: int) -> None:
        super().__init__(http, url)
        self.members = [RoomBot(http, url) for _ in range(size)]

    @property
    def bots(self) -> list[RoomBot]:  # type: ignore[override]
        return self.members

    async def gather(self) -> None:
        """Found it, schedule an event, and have everyone enter and sit in its lobby."""
        owner = self.members[0]
        club = (await owner.post("clubs", {"name": "Load"}))["code"]
        waiting = self.members[1:]
        await many(len(waiting), lambda: waiting.pop().post(f"clubs/{club}/join"))
        start = (datetime.now(UTC) + FIRST_DEAL_AFTER).isoformat()
        plan = {"name": "Load", "starts_at": start, "rounds": ROUNDS, "break_s": 5}
        event = (await owner.post(f"clubs/{club}/events", plan))["code"]

        async def enter(bot: RoomBot) -> None:
            await bot.sit(f"races/{(await bot.post(f'events/{event}/join'))['race']}")
            await bot.follow()

        waiting = [*self.members]
        await many(len(waiting), lambda: enter(waiting.pop()))

    async def play_round(self) -> float:
        """Gives the seconds between the first player's getting their cards and the last's."""

        async def play(bot: RoomBot) -> float:
            await bot.until_dealt()
            dealt_at = time.perf_counter()
            await pace(bot, inf)
            await bot.until(lambda: bot.race["phase"] == "finished")
            return dealt_at

        busy = asyncio.create_task(self._keep_solver_busy(inf))
        times = await asyncio.gather(*map(play, self.members))
        busy.cancel()
        return max(times) - min(times)

"""Many duels on one web process. They stand still between measurements."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import httpx

from benchmarks.bots import Bot, Tally

T = TypeVar("T")
Duel = tuple[Bot, Bot]

AT_ONCE = 8
# A bot's game and its countdown take about this long, at a move a second.
RACE_MOVES = 65


async def many(count: int, make: Callable[[], Awaitable[T]]) -> list[T]:
    places = asyncio.Semaphore(AT_ONCE)

    async def one() -> T:
        async with places:
            return await make()

    return await asyncio.gather(*(one() for _ in range(count)))


class Crowd:
    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        self._http, self._url = http, url
        self.duels: list[Duel] = []

    @property
    def bots(self) -> list[Bot]:
        return [bot for duel in self.duels for bot in duel]

    async def each(self, act: Callable[[Bot], Awaitable[object]]) -> None:
        await asyncio.gather(*map(act, self.bots))

    def new_tally(self) -> Tally:
        tally = Tally()
        for bot in self.bots:
            bot.tally = tally
        return tally

    async def grow(self, size: int) -> list[Duel]:
        """Start races until there are this many, and give the new ones."""
        added = await many(size - len(self.duels), self._fill_lobby)
        await asyncio.gather(*(bot.get_ready() for duel in added for bot in duel))
        self.duels += added
        return added

    async def race_for(self, seconds: float) -> None:
        """A move a second from each bot, through rematches, with the solver kept busy."""
        end = time.perf_counter() + seconds
        await asyncio.gather(self._keep_solver_busy(end), *(_race(one, end) for one in self.duels))

    async def _fill_lobby(self) -> Duel:
        host, friend = Bot(self._http, self._url), Bot(self._http, self._url)
        code = (await host.post("races"))["code"]
        await friend.post(f"races/{code}/join")
        for bot in (host, friend):
            await bot.sit(f"races/{code}")
            await bot.follow()
        host.opponent, friend.opponent = friend, host
        return host, friend

    async def _keep_solver_busy(self, end: float) -> None:
        # The search for a double deal's best line spends its whole budget, so these never let up.
        bot = Bot(self._http, self._url)
        while time.perf_counter() < end:
            await bot.post("games", {"rules": "double"})
            await asyncio.sleep(0.5)


async def skip_ahead(duel: Duel) -> None:
    """Rush a random part of a race, so that a crowd's races are at every stage."""
    moves = random.randrange(RACE_MOVES)
    while moves:
        moves -= max(await asyncio.gather(*(bot.rush(moves) for bot in duel)))
        await _rematch_if_over(duel)


async def pace(bot: Bot, end: float) -> None:
    due = time.perf_counter() + random.random()
    while bot.playing and max(due, time.perf_counter()) < end:
        await asyncio.sleep(due - time.perf_counter())
        await bot.move()
        due += 1


async def _race(duel: Duel, end: float) -> None:
    await asyncio.gather(*(pace(bot, end) for bot in duel))
    while await _rematch_if_over(duel):
        await asyncio.gather(*(pace(bot, end) for bot in duel))


async def _rematch_if_over(duel: Duel) -> bool:
    if any(bot.playing for bot in duel):
        return False
    duel[0].tally.rematches += 1
    await asyncio.gather(*(bot.rematch() for bot in duel))
    return True

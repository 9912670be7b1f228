"""What a page costs the web process, as a multiple of a plain Django view on Daphne."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median

import httpx

from benchmarks.bots import Bot
from benchmarks.load.members import Member
from benchmarks.sites import Web

MEMBERS, ROUNDS, REPEATS = 8, 2, 10
# Long enough for what follows an answer, such as a socket's closing, to be counted with it.
SETTLE_SECONDS = 0.01
IDLE_CPU_MS, MOST_IDLE_WAITS = 30, 600


async def measure(web: Web, plain: Web, http: httpx.AsyncClient) -> dict[str, float]:
    """Medians. A first view is a player's first since their last result."""
    costs: dict[str, list[float]] = defaultdict(list)

    async def note(
        label: str, act: Callable[[], Awaitable[object]], times: int = 1, server: Web = web
    ) -> None:
        before = server.cpu_ms()
        for _ in range(times):
            await act()
        await asyncio.sleep(SETTLE_SECONDS)
        costs[label].append((server.cpu_ms() - before) / times)

    members = [Member(http, web.url) for _ in range(MEMBERS)]
    for member in members:
        await member.settle_in()
    await _until_idle(web)
    for _ in range(ROUNDS):
        for member, other in zip(members, members[1:] + members[:1], strict=True):
            await member.win()
            await other.give_up()
            await asyncio.sleep(0.2)
            pages = {"front page": "/", "/daily": "/daily", "/stats": "/stats"}
            pages |= {"profile": f"/players/{other.name}"}
            pages |= {"finished game": f"/games/{member.last_game}"}
            for name, path in pages.items():
                await note(f"{name}, first view", partial(member.open_page, path))
                await note(f"{name}, repeats", partial(member.open_page, path), REPEATS)
                await note("plain", partial(http.get, plain.url), 2 * REPEATS, plain)
            newcomer, account = Bot(http, web.url), Member(http, web.url)
            await note("a newcomer, from /daily to cards", partial(reach_daily, newcomer))
            await newcomer.leave()
            await note("signing up", account.sign_up)
            await note("logging in", Member(http, web.url, account.name).log_in)
    unit = median(costs.pop("plain"))
    ratios = {f"{label}, times that": median(each) / unit for label, each in costs.items()}
    return {"a plain view, CPU ms": unit} | ratios


async def reach_daily(bot: Bot) -> None:
    await bot.open_page("/daily")
    game = await bot.post("games", {"daily": "today"})
    await bot.open_page(f"/games/{game['id']}")
    await bot.sit(f"games/{game['id']}")


async def _until_idle(web: Web) -> None:
    """A site that starts catches up on its nightly work, which a large one takes a while over."""
    for _ in range(MOST_IDLE_WAITS):
        before = web.cpu_ms()
        await asyncio.sleep(1)
        if web.cpu_ms() - before < IDLE_CPU_MS:
            return

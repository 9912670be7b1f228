"""What others do to a site while races are live. Each yields once it is ready, and then acts."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from itertools import cycle
from typing import NamedTuple

import httpx
import psutil
import psycopg

from benchmarks import bots
from benchmarks.bots import Bot
from benchmarks.load.crowd import many
from benchmarks.load.members import Member
from benchmarks.load.page_costs import reach_daily
from games.engine import new_seed, shuffle

Rows = dict[str, float]
Acts = AsyncIterator[Rows]

SECONDS = 12
HOARDER = "Hoarder"
CLUB_SIZE, ROOM_SEATS = 200, 40


class Target(NamedTuple):
    url: str
    database_url: str = ""
    other_url: str = ""
    other_pid: int = 0


async def quiet(http: httpx.AsyncClient, target: Target) -> Acts:
    yield {}
    yield {}


async def page_views(http: httpx.AsyncClient, target: Target) -> Acts:
    """Twenty a second, and one client who reloads six at a time as fast as it can."""
    greedy, *members = [Member(http, target.url) for _ in range(7)]
    for member in (greedy, *members):
        await member.settle_in()
    yield {}
    end, paths = (
        time.perf_counter() + SECONDS,
        cycle(["/", "/daily", "/stats", "/leaderboard", "/"]),
    )

    async def reload() -> None:
        while time.perf_counter() < end:
            await _timed(greedy.open_page("/stats"))

    async def view(at: int) -> float:
        await asyncio.sleep(at / 20)
        return await _timed(members[at % len(members)].open_page(next(paths)))

    reloads = asyncio.gather(*(reload() for _ in range(6)))
    waits = sorted(await asyncio.gather(*map(view, range(20 * SECONDS))))
    await reloads
    yield {"the others' pages, p99 s": waits[len(waits) * 99 // 100]}


async def club(http: httpx.AsyncClient, target: Target) -> Acts:
    """Everyone has the club's page open when one opens a room, and enough come to fill it."""
    owner, *members = [Bot(http, target.url) for _ in range(CLUB_SIZE)]
    code = (await owner.post("clubs", {"name": "A large club"}))["code"]
    waiting = list(members)
    await many(len(waiting), lambda: waiting.pop().post(f"clubs/{code}/join"))
    sockets = [await member.own_socket() for member in members]
    for socket in sockets:
        await socket.recv()
    # A page that cannot show the room by itself asks for the whole of itself again.
    refetches = "data-join-room" not in (await owner.open_page(f"/clubs/{code}")).text
    notices, heard = Counter[int](), []
    yield {}

    async def listen(number: int, member: Bot) -> None:
        async for frame in sockets[number]:
            if invitation := json.loads(frame).get("invitation"):
                notices[number] += 1
                heard.append(time.perf_counter() - began if notices[number] == 1 else 0)
                if refetches:
                    await _timed(member.open_page(f"/clubs/{code}"))
                if number < ROOM_SEATS - 1 and notices[number] == 1:
                    await _timed(member.post(f"clubs/{code}/room"))
                    await _timed(member.open_page(f"/races/{invitation['race']}"))

    began = time.perf_counter()
    listening = asyncio.gather(*(listen(*each) for each in enumerate(members)))
    await owner.post(f"clubs/{code}/room")
    await asyncio.wait([listening], timeout=SECONDS)
    listening.cancel()
    yield {"notices to a member, most": max(notices.values()), "s to the last": max(heard)}


async def log_ins(http: httpx.AsyncClient, target: Target) -> Acts:
    members = [Member(http, target.url) for _ in range(30)]
    for member in members:
        await member.sign_up()
    yield {}
    again = [Member(http, target.url, member.name) for member in members]
    yield {"s to the last": max(await asyncio.gather(*(_timed(each.log_in()) for each in again)))}


async def arrivals(http: httpx.AsyncClient, target: Target) -> Acts:
    """Three hundred newcomers open the daily in ten seconds."""
    # A pool of connections each, since httpx is slow to search a large one.
    crowd = [Bot(bots.client(), target.url) for _ in range(300)]
    yield {}

    async def arrive(at: int, bot: Bot) -> float:
        await asyncio.sleep(at * 10 / len(crowd))
        return await _timed(reach_daily(bot))

    waits = await asyncio.gather(*(arrive(*each) for each in enumerate(crowd)))
    yield {"s to the cards, most": max(waits)}


async def solves_and_downloads(http: httpx.AsyncClient, target: Target) -> Acts:
    """One player keeps eight two-pack solves queued, and downloads 10,000 games six times."""
    hoarder, learner = Member(http, target.url, HOARDER), Bot(http, target.url)
    await hoarder.log_in()
    await learner.post("games")

    def hint() -> Awaitable[object]:
        return learner.post("practice/hint", {"seed": new_seed(), "rules": "one-pass", "moves": []})

    async def solve() -> None:
        while True:
            deck = " ".join(map(str, shuffle(new_seed(), 2)))
            if await _timed(hoarder.post("solve", {"deck": deck, "rules": "double,passes=1"})) > 99:
                await asyncio.sleep(1)

    await asyncio.gather(*(hint() for _ in range(6)))  # The solver's processes start.
    yield {}
    end, waits = time.perf_counter() + SECONDS, []
    solving = asyncio.gather(*(solve() for _ in range(8)))
    paths = ["/accounts/games.json", "/accounts/games.csv"] * 3
    downloads = asyncio.gather(*(_timed(hoarder.open_page(path)) for path in paths))
    while time.perf_counter() < end:
        await asyncio.sleep(0.25)
        waits.append(await _timed(hint()))
    solving.cancel()
    yield {"s to another's hint, most": max(waits), "s to the last download": max(await downloads)}


async def frozen_process(http: httpx.AsyncClient, target: Target) -> Acts:
    """The other web process stops while it holds games' locks, and its players come over."""
    players, other = (
        [Bot(http, target.other_url) for _ in range(10)],
        psutil.Process(target.other_pid),
    )
    games: dict[Bot, str] = {}

    async def play(bot: Bot) -> None:
        while True:
            games[bot] = f"games/{(await bot.post('games'))['id']}"
            await bot.sit(games[bot])
            await bot.rush()
            await bot.leave()

    async def come_over(bot: Bot) -> None:
        bot.url = target.url
        await bot.sit(games[bot])
        while bot.playing and not bot.tally.moves:
            await bot.move()

    playing = asyncio.gather(*map(play, players))
    await asyncio.sleep(2)
    yield {}
    with psycopg.connect(target.database_url, autocommit=True) as database:
        while True:
            other.suspend()
            await asyncio.sleep(0.1)
            if database.execute(_STALLED_ON_A_GAME).fetchone():
                break
            other.resume()
            await asyncio.sleep(0.013)
    playing.cancel()
    for bot in players:
        bot.tally = bots.Tally()
    coming = [asyncio.create_task(_timed(come_over(bot))) for bot in players]
    done, stuck = await asyncio.wait(coming, timeout=SECONDS)
    await asyncio.sleep(0 if stuck else SECONDS - max(each.result() for each in done))
    other.kill()
    yield {"s until its own players all move again": max(await asyncio.gather(*coming))}


_STALLED_ON_A_GAME = """SELECT 1 FROM pg_stat_activity JOIN pg_locks USING (pid)
    WHERE state = 'idle in transaction' AND state_change < now() - interval '80 ms'
        AND relation = 'games_game'::regclass AND mode = 'RowExclusiveLock'"""


async def _timed(act: Awaitable[object]) -> float:
    """Seconds, or infinity if it was refused."""
    began = time.perf_counter()
    with suppress(httpx.HTTPError):
        await act
        return time.perf_counter() - began
    return float("inf")


ALL: dict[str, Callable[[httpx.AsyncClient, Target], Acts]] = {
    each.__name__: each
    for each in (quiet, page_views, log_ins, arrivals, club, solves_and_downloads, frozen_process)
}

"""Times moves in live races while a neighbour acts, from a process of its own."""

import asyncio
import multiprocessing
import os
import time
from multiprocessing.connection import Connection
from statistics import quantiles

import httpx

from benchmarks import bots
from benchmarks.load import neighbours
from benchmarks.load.crowd import Crowd
from benchmarks.load.members import Member
from benchmarks.load.neighbours import HOARDER, SECONDS, Rows, Target
from benchmarks.sites import Site, Web

HOARD = 10_000
# It names no column that any release lacks.
_COPY_GAME = f"""
from django.db import connection
from games.models import Game
game = Game.objects.get(user__username="{HOARDER}")
row = {{f.attname: getattr(game, f.attname) for f in Game._meta.concrete_fields if f.name != "id"}}
Game.objects.bulk_create(Game(**row | {{"public_id": f"copy{{n}}"}}) for n in range({HOARD} - 1))
connection.cursor().execute(f'''INSERT INTO games_move (game_id, seq, text, at_ms)
    SELECT game.id, seq, text, at_ms FROM games_game game, games_move
    WHERE game_id = {{game.pk}} AND game.user_id = {{game.user_id}} AND game.id <> game_id''')
"""


async def prepare(name: str, site: Site, web: Web, http: httpx.AsyncClient) -> Target:
    if name == "solves_and_downloads":
        hoarder = Member(http, web.url, HOARDER)
        await hoarder.sign_up()
        await hoarder.win()
        await asyncio.to_thread(site.shell, _COPY_GAME)
    if name == "frozen_process":
        other = await asyncio.to_thread(site.add_web_process)
        return Target(web.url, site.env["DATABASE_URL"] or "", other.url, other.process.pid)
    return Target(web.url)


async def measure(name: str, target: Target, web: Web, crowd: Crowd) -> Rows:
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    with theirs:
        spawn.Process(target=_act, args=(name, target, theirs), daemon=True).start()
    await asyncio.to_thread(ours.recv)
    racing = asyncio.create_task(crowd.race_for(2 + SECONDS))
    await asyncio.sleep(2)
    tally, before, end = crowd.new_tally(), web.memory_kb(), time.perf_counter() + SECONDS
    ours.send("go")
    threads, memory = 0, before
    while not ours.poll() or time.perf_counter() < end:
        threads, memory = max(threads, web.process.num_threads()), max(memory, web.memory_kb())
        await asyncio.sleep(0.05)
    rows: Rows = ours.recv()
    await racing
    return rows | {
        "p99 ms to the ack": 1000 * quantiles(tally.to_ack, n=100)[98],
        "threads, most": threads,
        "MB more, at most": (memory - before) / 1000,
    }


def _act(name: str, target: Target, pipe: Connection) -> None:
    async def act() -> None:
        async with bots.client() as http:
            acts = neighbours.ALL[name](http, target)
            pipe.send(await anext(acts))
            await asyncio.to_thread(pipe.recv)
            pipe.send(await anext(acts))
            os._exit(0)  # Its sockets and requests need no goodbye.

    os.nice(5)  # It stands for other people's computers.
    asyncio.run(act())

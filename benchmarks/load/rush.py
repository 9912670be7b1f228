"""Midnight: a crowd opens the daily within seconds, and then finishes it all at once."""

import asyncio
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from statistics import median

from benchmarks import bots
from benchmarks.bots import Bot
from benchmarks.sites import Web
from games import solver
from games.engine import Move, Position, Rules

ARRIVING_SECONDS = 10


async def midnight_rush(web: Web, players: int) -> dict[str, float]:
    """Each is a new visitor with its own connection, whose browser has the static files."""
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(bots.client()) for _ in range(players + 1)]
        scout, *crowd = (Bot(client, web.url) for client in clients)
        date = str(datetime.now(UTC).date())
        line = await _find_line(scout, date)

        cpu, gap = web.cpu_ms(), ARRIVING_SECONDS / players
        arrivals = (_arrive(bot, at * gap, date, line[0]) for at, bot in enumerate(crowd))
        waits, clocks = zip(*await asyncio.gather(*arrivals), strict=True)
        opening_ms = (web.cpu_ms() - cpu) / players

        for move in line[1:-1]:
            await asyncio.gather(*(bot.move(move) for bot in crowd))
        await asyncio.gather(*(bot.move(line[-1]) for bot in crowd))
        assert not any(bot.playing or bot.tally.rejected for bot in crowd)
        last_acks = [bot.tally.to_ack[-1] for bot in crowd]
        await asyncio.gather(*(bot.leave() for bot in crowd))
    return {
        "s on the clock by the first ack, median": median(clocks),
        "s on the clock by the first ack, most": max(clocks),
        "s from asking for /daily to the clock's start, median": median(waits),
        "s from asking for /daily to the clock's start, most": max(waits),
        "web CPU ms a player, up to the first ack": opening_ms,
        "s to the winning move's ack, median": median(last_acks),
        "s to the winning move's ack, most": max(last_acks),
    }


async def _find_line(scout: Bot, date: str) -> list[Move]:
    """Turn the stock over, and solve the deal. This also warms the server up."""
    await _arrive(scout, 0, date, draw := Move.parse("draw"))
    while scout.position and bots.UNSEEN in scout.position.cards:
        await scout.move(draw)
    await scout.leave()
    assert scout.position
    await scout.request("GET", f"daily/{date}")  # Answered once the best line has been found.
    return list(solver.solve(Position.deal(scout.position.cards, Rules())).moves or ())


async def _arrive(bot: Bot, delay: float, date: str, first: Move) -> tuple[float, float]:
    """The seconds before the player's clock starts, and those on it when a move is acknowledged."""
    await asyncio.sleep(delay)
    asked = time.time()
    await bot.open_page("/daily")
    game = await bot.post("games", {"daily": date})
    await bot.open_page(f"/games/{game['id']}")
    await bot.sit(f"games/{game['id']}")
    await bot.move(first)
    started = datetime.fromisoformat(game["started_at"]).timestamp()
    return started - asked, time.time() - started

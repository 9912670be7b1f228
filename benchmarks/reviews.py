"""Times classic reviews on a real server, from the first request to the answer.

    python -m benchmarks.reviews [--games 50] [--pause 0]

Each game takes every removal that it sees, and its review is asked for the moment that it ends.
It fails if a review after the first takes a second. The first also starts a solver process.
"""

import argparse
import asyncio
import sys
import time
from statistics import median

from benchmarks.bots import Bot, client
from benchmarks.sites import Site

POLL_SECONDS = 0.02
MAX_SECONDS = 1


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--pause", type=float, default=0, help="seconds that each game lasts")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("--games must be at least 2")
    with Site() as site:
        first, *rest = asyncio.run(_time_reviews(site.start().url, options.games, options.pause))
    print(f"first {first:.2f} s; then median {median(rest):.2f} s, slowest {max(rest):.2f} s")
    return int(max(rest) >= MAX_SECONDS)


async def _time_reviews(url: str, games: int, pause: float) -> list[float]:
    seconds = []
    async with client() as http:
        bot = Bot(http, url)
        for _ in range(games):
            game = f"games/{(await bot.post('games'))['id']}"
            await asyncio.sleep(pause)
            await bot.sit(game)
            await bot.rush()
            await bot.leave()
            start = time.perf_counter()
            while (await bot.request("GET", f"{game}/review")).status_code == 202:  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS)
            seconds.append(time.perf_counter() - start)
    return seconds


if __name__ == "__main__":
    sys.exit(main())

"""Times the wait for a race with 1, 10 and 1,000 seekers, on loopback.

Each seeker is a guest with their own socket open. They ask at a steady rate.
"""

import argparse
import asyncio
import resource
import time
from statistics import median

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection

from benchmarks import bots, sites

ARRIVALS_PER_SECOND = 40
SIGN_UPS_AT_ONCE = 8


async def wait_for_match(bot: bots.Bot, socket: ClientConnection, delay: float) -> float:
    await asyncio.sleep(delay)
    began = time.perf_counter()
    await bot.post("match")
    async for text in socket:
        if msgspec.json.decode(text)["type"] == "match":
            break
    return time.perf_counter() - began


async def measure(web: sites.Web, http: httpx.AsyncClient, count: int, rate: float) -> str:
    room = asyncio.Semaphore(SIGN_UPS_AT_ONCE)

    async def arrive() -> tuple[bots.Bot, ClientConnection]:
        async with room:
            bot = bots.Bot(http, web.url)
            await bot.post("games", {"winnable": False})
            return bot, await bots.open_socket(web.url, "/ws/v1/me", bot._cookie())

    seekers = await asyncio.gather(*(arrive() for _ in range(count)))
    cpu, own = web.cpu_ms(), time.process_time()
    waits = await asyncio.gather(
        *(wait_for_match(*seeker, at / rate) for at, seeker in enumerate(seekers))
    )
    cpu, own = web.cpu_ms() - cpu, 1000 * (time.process_time() - own)
    await asyncio.gather(*(socket.close() for _, socket in seekers))
    return (
        f"{count:5} seekers: median {median(waits):.1f} s, longest {max(waits):.1f} s. "
        f"CPU ms for each: web process {cpu / count:.0f}, bots {own / count:.0f}."
    )


async def run(web: sites.Web, counts: list[int], rate: float) -> None:
    async with bots.client() as http:
        for count in counts:
            print(await asyncio.wait_for(measure(web, http, count, rate), 300))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seekers", type=int, nargs="+", default=[1, 10, 1000])
    parser.add_argument("--rate", type=float, default=ARRIVALS_PER_SECOND, help="a second")
    parser.add_argument("--services", action="store_true", help="on PostgreSQL and Redis")
    options = parser.parse_args()
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 65536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with sites.Site(with_services=options.services) as site:
        asyncio.run(run(site.start(), options.seekers, options.rate))


if __name__ == "__main__":
    main()

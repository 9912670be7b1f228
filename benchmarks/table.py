"""Weighs a first visit, and times each tap of a won game with the CPU slowed four times.

It fails if the front page and Play take 150 kB before cards are on the table, or if over one tap
in twenty takes a frame. It needs Chromium, Caddy and OpenSSL.
"""

import argparse
import asyncio
import shutil
import sqlite3
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path, PurePosixPath
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.async_api import Page, async_playwright

from benchmarks.edge import Edge, served
from benchmarks.taps import Tap, recorded
from games.engine import Move, Position, Rules, shuffle
from tests.servers import ROOT

MAX_BYTES, FRAME_MS = 150_000, 1000 / 60
GAMES = ("classic", "tri-peaks", "golf")
TAPS_APART_SECONDS = 0.2

FILES = """() => performance.getEntries().filter(entry => entry.transferSize)
    .map(entry => [entry.name, entry.encodedBodySize])"""
POINT = """selector => {
    if (document.querySelector(".turning")) return null;
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.width / 4];
}"""
START = """rules => fetch("/api/v1/games", {
    method: "POST",
    headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": /csrftoken=([^;]*)/.exec(document.cookie)[1],
    },
    body: JSON.stringify({rules}),
}).then(answer => answer.json())"""


class Figures(NamedTuple):
    """Milliseconds a tap."""

    median: float
    most: float
    """The 95th percentile."""
    worst: float
    script: float


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="of each kind; 0 only weighs")
    parser.add_argument("--files", type=int, default=10, help="how many of the heaviest to list")
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--language", default="en-GB", help="the browser's")
    parser.add_argument(
        "--against", type=Path, metavar="PATH", help="another checkout, to time beside this one"
    )
    options = parser.parse_args()
    async with AsyncExitStack() as stack:
        page, edge = await stack.enter_async_context(opened(ROOT, options.language))
        passed = [await weigh_first_visit(page, edge, options.files)]
        if options.games:
            sides = [(page, edge)]
            if options.against:
                other = opened(options.against.resolve(), options.language)
                sides.append(await stack.enter_async_context(other))
                print(f"\nAgainst {options.against}")
                await weigh_first_visit(*sides[1], listed=0)
            print("\nms a tap    taps  median     95%   worst  script")
            passed += [await time_taps(sides, name, options) for name in GAMES]
    return 0 if all(passed) else 1


@asynccontextmanager
async def opened(checkout: Path, language: str) -> AsyncIterator[tuple[Page, Edge]]:
    """A checkout's site, in a browser of its own, as a trace covers the whole browser."""
    async with served(checkout) as edge, async_playwright() as playwright:
        browser = await playwright.chromium.launch_persistent_context(
            edge.folder / "profile",
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=[f"--ignore-certificate-errors-spki-list={edge.key_pin}", "--no-proxy-server"],
            base_url=edge.url,
            viewport={"width": 375, "height": 667},
            locale=language,
            has_touch=True,
            is_mobile=True,
        )
        yield await browser.new_page(), edge
        await browser.close()


async def weigh_first_visit(page: Page, edge: Edge, listed: int) -> bool:
    await page.goto("/", wait_until="networkidle")
    front, files = edge.bytes_sent, await page.evaluate(FILES)
    await page.tap("#play")
    await page.wait_for_selector(".pickable")
    total = edge.bytes_sent
    files += await page.evaluate(FILES)
    print(f"First visit: {total / 1000:.1f} kB sent, of which the front page {front / 1000:.1f}")
    print(f"{len(files)} files, whose bodies are {sum(size for _, size in files) / 1000:.1f} kB")
    for url, size in sorted(files, key=lambda file: -file[1])[:listed]:
        print(f"{size / 1000:6.1f} {PurePosixPath(urlsplit(url).path)}")
    return total < MAX_BYTES


async def time_taps(sides: list[tuple[Page, Edge]], name: str, options: argparse.Namespace) -> bool:
    """The sides take turns, so that both meet the same load. Only the first is judged."""
    taps: list[list[Tap]] = [[] for _ in sides]
    for _ in range(options.games):
        for (page, edge), of_side in zip(sides, taps, strict=True):
            of_side += await play_game(page, edge, name, options.slowdown)
    ours = report(name, taps[0])
    for other in taps[1:]:
        ratios = zip(ours, report("  against", other), strict=True)
        print(f"{'  ratio':16}", *(f"{here / there:7.2f}" for here, there in ratios))
    return ours.most < FRAME_MS and all(tap.painted for tap in taps[0])


def report(label: str, taps: list[Tap]) -> Figures:
    times = [tap.ms for tap in taps]
    script = median(tap.script_ms for tap in taps)
    figures = Figures(median(times), quantiles(times, n=20)[-1], max(times), script)
    print(f"{label:10} {len(times):5}", *(f"{ms:7.1f}" for ms in figures))
    if late := sum(not tap.painted for tap in taps):
        print(f"{late} painted nothing in the next frame")
    return figures


async def play_game(page: Page, edge: Edge, name: str, slowdown: float) -> list[Tap]:
    position, line = await start_game(page, edge, name)
    async with recorded(page, slowdown) as taps:
        for selector in taps_of(position, line):
            point = await (await page.wait_for_function(POINT, arg=selector)).json_value()
            await page.touchscreen.tap(*point)
            await asyncio.sleep(TAPS_APART_SECONDS)
        await page.wait_for_selector("#ending")
    # The confetti would otherwise fly during the other side's game.
    await page.goto("/")
    return taps


async def start_game(page: Page, edge: Edge, name: str) -> tuple[Position, list[Move]]:
    """Opens a new game, and reads its cards and a winning line from the database."""
    game = await page.evaluate(START, name)
    await page.goto(game["url"], wait_until="networkidle")
    (file,) = edge.folder.glob("*.sqlite3")
    with closing(sqlite3.connect(file)) as database:
        seed, line = database.execute(
            "SELECT seed, line FROM games_deal JOIN games_game game ON deal_id = games_deal.id"
            " WHERE game.public_id = ?",
            [game["id"]],
        ).fetchone()
    return Position.deal(shuffle(seed), Rules.parse(name)), list(map(Move.parse, line.split()))


def taps_of(position: Position, line: list[Move]) -> Iterator[str]:
    for move in line:
        if not move.positions:
            yield "[data-turn]:not([hidden])"
        # A card that makes 13 with the waste's takes it along, so it is tapped last.
        pairs = [set(each.positions) for each in position.legal_moves()]
        cards = [at for at in move.positions if at not in position.waste]
        # The waste's card is tapped only when it goes alone, as a King does.
        cards = cards or list(move.positions)
        cards.sort(key=lambda at: {at, *position.waste[-1:]} in pairs)
        yield from (f'.pickable[data-position="{at}"]' for at in cards)
        position = position.play(move)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))

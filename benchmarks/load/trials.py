"""The parts of the benchmark, each of which gives rows of the table."""

import asyncio
import sys
import time
from argparse import Namespace
from statistics import fmean, median, quantiles

import httpx
from playwright.async_api import async_playwright
from websockets.asyncio.client import ClientConnection

from benchmarks.bots import Bot, Tally, open_socket
from benchmarks.load import disturbing, page_costs
from benchmarks.load.crowd import AT_ONCE, Crowd, many, skip_ahead
from benchmarks.load.event import Club
from benchmarks.load.rooms import Rooms
from benchmarks.load.rush import midnight_rush
from benchmarks.sites import Site, Web
from tests.programs import require

Rows = dict[str, float]

ECHO_SOCKETS, ECHOES_EACH = 100, 40
MOVE = '{"type":"move","seq":41,"move":"21+27"}'
# A crowd that has stood still takes this long to be ending races at its steady rate.
WARM_UP_SECONDS = 8
CAPACITY_MS = 100
RACES_BESIDE_NEIGHBOURS = 50
MOVE_CPU = "web CPU ms a move, all work counted"


class Trials:
    def __init__(self, site: Site, echo: Web, http: httpx.AsyncClient, options: Namespace) -> None:
        self.site, self.echo, self.http, self.options = site, echo, http, options
        if options.million:
            site.shell("from benchmarks.population import populate; populate(100_000)")
        self.web = site.start()
        self.crowd = Crowd(http, self.web.url)
        self._paced: Rows = {}

    async def visit(self) -> Rows:
        """What Chromium receives, headers too, from an empty cache to cards on the table."""
        sizes: list[float] = []
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=require("chromium"))
            page = await browser.new_page()
            session = await page.context.new_cdp_session(page)
            session.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
            await session.send("Network.enable")
            await page.goto(self.web.url, wait_until="networkidle")
            await page.get_by_role("button", name="Play").first.click()
            await page.wait_for_url("**/games/*", wait_until="networkidle")
            await browser.close()
        return {"First visit, home page and table: kB": sum(sizes) / 1000}

    async def pages(self) -> Rows:
        return _headed("Pages", await page_costs.measure(self.web, self.echo, self.http))

    async def neighbours(self) -> Rows:
        rows: Rows = {}
        await self._grow(RACES_BESIDE_NEIGHBOURS)
        for name in self.options.neighbours:
            if name != "frozen_process" or self.site.with_services:
                target = await disturbing.prepare(name, self.site, self.web, self.http)
                found = await disturbing.measure(name, target, self.web, self.crowd)
                rows |= _headed(name.replace("_", " ").capitalize(), found)
        return rows

    async def reviews(self) -> Rows:
        """Classic games, each reviewed the moment that it ends. The first starts a solver."""
        bot, seconds = self._bot(), []
        for _ in range(self.options.reviews):
            game = f"games/{(await bot.post('games'))['id']}"
            await asyncio.sleep(self.options.pause)
            await bot.sit(game)
            await bot.rush()
            await bot.leave()
            start = time.perf_counter()
            while (await bot.request("GET", f"{game}/review")).status_code == 202:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            seconds.append(time.perf_counter() - start)
        later = {"later, median": median(seconds[1:]), "later, slowest": max(seconds[1:])}
        return _headed("Seconds to a review", {"first": seconds[0]} | later)

    async def rush(self) -> Rows:
        players = self.options.rush
        return _headed(f"Midnight, {players} players", await midnight_rush(self.web, players))

    async def growth(self) -> Rows:
        """Memory, as games alone are played to their end."""
        fifth, rows = self.options.games // 5, {}

        async def play(bot: Bot) -> None:
            for _ in range(fifth // AT_ONCE):
                game = await bot.post("games", {"winnable": False})
                await bot.sit(f"games/{game['id']}")
                await bot.rush(10)
                if bot.playing:
                    await bot.send("resign")
                    await bot.until(lambda: not bot.playing)
                await bot.leave()

        for done in range(fifth, 6 * fifth + 1, fifth):
            await asyncio.gather(*(play(self._bot()) for _ in range(AT_ONCE)))
            rows[f"Web process MB after {done} games"] = self.web.memory_kb() / 1000
        return rows

    async def saturated(self, at: str = "Saturated") -> Rows:
        """Whole races at full speed, in turn with the echo. Moves pay for settling races too."""
        crowd, rounds = Crowd(self.http, self.web.url), []
        await crowd.grow(self.options.saturated)
        await crowd.each(Bot.rush)  # Unmeasured, since the process is cold.
        for _ in range(self.options.rounds):
            await crowd.each(Bot.rematch)
            tally, began = crowd.new_tally(), time.perf_counter()
            web, services = self.web.cpu_ms(), self.site.services_cpu_ms()
            await crowd.each(Bot.rush)
            await crowd.each(lambda bot: bot.until(lambda: bot.race["phase"] == "finished"))
            web, services = self.web.cpu_ms() - web, self.site.services_cpu_ms() - services
            found = {
                "moves a second": tally.moves / (time.perf_counter() - began),
                "web CPU ms a move": web / tally.moves,
                "database and Redis CPU ms a move": services / tally.moves,
            }
            rounds.append(found | {"echo CPU ms a message": await self._echo_ms()})
        await crowd.each(Bot.leave)
        rows = {label: fmean(each[label] for each in rounds) for label in rounds[0]}
        rows["times the echo"] = rows["web CPU ms a move"] / rows["echo CPU ms a message"]
        return _headed(f"{at}, {len(crowd.duels)} races", rows)

    async def idle(self) -> Rows:
        """The saturated part again, beside watchers who are ten to a lobby."""
        lobbies = await many(self.options.idle // 10, lambda: self._bot().post("races"))
        paths = [f"/ws/v1/races/{lobby['code']}" for lobby in lobbies] * 10
        before = self.web.memory_kb()
        sockets = await many(len(paths), lambda: open_socket(self.web.url, paths.pop()))
        rows = {"kB an idle socket": (self.web.memory_kb() - before) / len(sockets)}
        rows |= await self.saturated(f"Beside {len(sockets)} idle sockets")
        await many(len(sockets), lambda: sockets.pop().close())
        return rows

    async def paced(self) -> Rows:
        self._paced = await self._pace(self.options.races)
        return _headed(f"Paced, {self.options.races} races", self._paced)

    async def rooms(self) -> Rows:
        """As many players as the paced duels have, in rooms, measured just after those duels."""
        duels = self._paced or await self._pace(self.options.races)
        await self.crowd.each(Bot.leave)
        self.crowd, rooms = Crowd(self.http, self.web.url), Rooms(self.http, self.web.url)
        seats = self.options.seats
        await rooms.fill(2 * self.options.races // seats, seats)
        began = int(time.perf_counter()) + WARM_UP_SECONDS + 1
        _, rows = await self._measure(rooms)
        seconds = range(began, began + int(self.options.seconds) - 1)
        updates = [bot.updates[at] for room in rooms.rooms for bot in room for at in seconds]
        await rooms.each(Bot.leave)
        rows |= {
            "the duels' web CPU ms a move": duels[MOVE_CPU],
            "times the duels' CPU a move": rows[MOVE_CPU] / duels[MOVE_CPU],
            "updates a second to a player, mean": fmean(updates),
            "updates to a player in one second, most": max(updates),
        }
        return _headed(f"{len(rooms.rooms)} rooms of {seats}", rows)

    async def event(self) -> Rows:
        """Whole rounds, with their deals and breaks, just after as many players in duels."""
        size = self.options.entrants
        await self.crowd.each(Bot.leave)
        self.crowd = Crowd(self.http, self.web.url)
        duels = await self._pace(size // 2)
        await self.crowd.each(Bot.leave)
        self.crowd, club = Crowd(self.http, self.web.url), Club(self.http, self.web.url, size)
        await club.gather()
        await club.members[0].until(lambda: club.members[0].race["phase"] != "lobby")
        tally, web = club.new_tally(), self.web.cpu_ms()
        spreads = [await club.play_round() for _ in range(self.options.rounds)]
        move_ms = (self.web.cpu_ms() - web) / tally.moves
        await club.each(Bot.leave)
        rows = {
            "moves": tally.moves,
            "moves rejected": tally.rejected,
            "median ms to the ack": 1000 * median(tally.to_ack),
            "p99 ms to the ack": 1000 * quantiles(tally.to_ack, n=100)[98],
            MOVE_CPU: move_ms,
            "the duels' web CPU ms a move": duels[MOVE_CPU],
            "times the duels' CPU a move": move_ms / duels[MOVE_CPU],
            "ms from the first cards to the last, most": 1000 * max(spreads),
        }
        return _headed(f"An event of {size}", rows)

    async def bystander(self) -> Rows:
        """A second web process, whose one socket is in a lobby of its own."""
        if not self.site.with_services:
            return {}
        await self._grow(self.options.races)
        second = await asyncio.to_thread(self.site.add_web_process)
        host = Bot(self.http, second.url)
        await host.sit(f"races/{(await host.post('races'))['code']}")
        racing = asyncio.create_task(self.crowd.race_for(self.options.seconds / 2))
        before = self.web.cpu_ms(), second.cpu_ms()
        await asyncio.sleep(self.options.seconds / 2)
        share = (second.cpu_ms() - before[1]) / (self.web.cpu_ms() - before[0])
        await racing
        await host.leave()
        second.process.kill()
        return {
            f"Second process, % of the first's CPU at {len(self.crowd.duels)} races": 100 * share
        }

    async def capacity(self) -> Rows:
        """Adds races to those already there, until a p99 is too long."""
        rows, held, step = {}, 0, self.options.step
        for races in range(
            max(self.options.least, len(self.crowd.duels)), self.options.most + 1, step
        ):
            found = await self._pace(races)
            slowest = max(found["p99 ms to the ack"], found["p99 ms to the opponent"])
            rows[f"Capacity, {races} races: the longer p99, ms"] = slowest
            rows[f"Capacity, {races} races: bots, % of a core"] = found["bots, % of a core"]
            print(f"{races} races: {slowest:.0f} ms", file=sys.stderr)
            if slowest >= CAPACITY_MS:
                break
            held = races
        return {f"Races held with both p99s under {CAPACITY_MS} ms": held} | rows

    async def _grow(self, races: int) -> Rows:
        cpu, memory = self.web.cpu_ms(), self.web.memory_kb()
        added = await self.crowd.grow(races)
        spent = self.web.cpu_ms() - cpu
        await asyncio.gather(*map(skip_ahead, added))
        if not added:
            return {}
        return {
            "web CPU ms to set up a race": spent / len(added),
            "kB a socket": (self.web.memory_kb() - memory) / len(added) / 2,
        }

    async def _pace(self, races: int) -> Rows:
        grown = await self._grow(races)
        tally, rows = await self._measure(self.crowd)
        to_opponent = 1000 * quantiles(tally.to_opponent, n=100)[98]
        return grown | rows | {"p99 ms to the opponent": to_opponent}

    async def _measure(self, crowd: Crowd) -> tuple[Tally, Rows]:
        seconds = self.options.seconds
        racing = asyncio.create_task(crowd.race_for(WARM_UP_SECONDS + seconds))
        await asyncio.sleep(WARM_UP_SECONDS)
        tally, web, bots = crowd.new_tally(), self.web.cpu_ms(), time.process_time()
        await asyncio.sleep(seconds)
        web, bots = self.web.cpu_ms() - web, time.process_time() - bots
        await racing
        to_ack = quantiles(tally.to_ack, n=100)
        return tally, {
            "moves a second": tally.moves / seconds,
            "rematches a second": tally.rematches / seconds,
            "moves rejected": tally.rejected,
            "median ms to the ack": 1000 * to_ack[49],
            "p99 ms to the ack": 1000 * to_ack[98],
            MOVE_CPU: web / tally.moves,
            "web process, % of a core": web / seconds / 10,
            "bots, % of a core": 100 * bots / seconds,
            "echo CPU ms a message, just after": await self._echo_ms(),
        }

    async def _echo_ms(self) -> float:
        async def rush(socket: ClientConnection) -> None:
            for _ in range(ECHOES_EACH):
                await socket.send(MOVE)
                await socket.recv()

        sockets = await many(ECHO_SOCKETS, lambda: open_socket(self.echo.url, "/"))
        before = self.echo.cpu_ms()
        await asyncio.gather(*map(rush, sockets))
        spent = self.echo.cpu_ms() - before
        await asyncio.gather(*(socket.close() for socket in sockets))
        return spent / (ECHO_SOCKETS * ECHOES_EACH)

    def _bot(self) -> Bot:
        return Bot(self.http, self.web.url)


def _headed(heading: str, rows: Rows) -> Rows:
    return {f"{heading}: {label}": value for label, value in rows.items()}

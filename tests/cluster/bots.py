"""Racers that reconnect and resend by themselves, knowing only the public protocol."""

import asyncio
import itertools
import json
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tests.processes import TIMEOUT_SECONDS

PACE = 0.02
UNACKNOWLEDGED = 3
OPEN_DAILIES = """SELECT date, commitment FROM games_dailydeal
    JOIN games_deal deal ON deal.id = deal_id WHERE date <= current_date"""


class Bot:
    """Plays a winning line as far as it is allowed, on the first of its servers that answers."""

    copies = 1

    def __init__(self, player, race, line, urls):
        self.player, self.race, self.line, self.urls = player, race, line, urls
        self.allowed = self.acked = self.sent = self.connections = 0
        self.game = self.socket = None
        self.winners_heard = set()

    @property
    def is_done(self):
        return self.acked == len(self.line) and self.race["phase"] == "finished"

    @property
    def opponent(self):
        return next(player for player in self.race["players"] if not player["you"])

    async def run(self):
        for turn in itertools.count():
            with suppress(OSError, WebSocketException):
                url = self.urls[turn % len(self.urls)]
                self.socket = await self.player.race_socket(self.race, url=url)
                self.connections += 1
                # Whatever has no ack is sent again, even if it turns out to have been stored.
                self.sent = self.acked
                await self.hear(self.socket.first)
                await self._play()
                return
            await asyncio.sleep(0.1)

    def hang_up(self):
        if self.socket:
            self.socket.connection.transport.abort()

    async def hear(self, message):
        if race := message.get("race"):
            self.race = race
            self.winners_heard |= {race["winner"]} - {None}
            if race["phase"] == "lobby" and message["type"] == "state":
                await self.socket.send("ready")
        if game := message.get("game"):
            assert game["moves"] == self.line[: len(game["moves"])]
            assert len(game["moves"]) >= self.acked, "An acknowledged move is missing."
            self.game = game
        if message["type"] == "ack":
            self.acked = max(self.acked, message["seq"])
        if message["type"] == "rejected":
            assert message["code"] in ("unavailable", "stale"), message
            if message["seq"] == self.acked + 1:
                self.sent = self.acked

    async def _play(self):
        due = 0
        while not self.is_done:
            most = min(self.allowed, self.acked + UNACKNOWLEDGED)
            if self.game and self.sent < most and time.monotonic() >= due:
                self.sent, due = self.sent + 1, time.monotonic() + PACE
                for _ in range(self.copies):
                    await self.socket.send("move", seq=self.sent, move=self.line[self.sent - 1])
            with suppress(TimeoutError):
                async with asyncio.timeout(PACE):
                    text = await self.socket.connection.recv()
                await self.hear(json.loads(text))


class Races:
    """Races in flight. Each pair begins on different servers, if there are two."""

    def __init__(self, site):
        self.site, self.bots, self._tasks = site, [], []
        self.dailies_at_start = set()

    async def start(self, count=3, urls=None, kind=Bot):
        urls = urls or [web.url for web in self.site.webs]
        if not self.bots:
            # Each server is asked for today's at once, and deals it if no worker has.
            await asyncio.gather(*(self.site.player(url).get("/daily") for url in urls))
            self.dailies_at_start = set(self.site.sql(OPEN_DAILIES))
            assert self.dailies_at_start
        for _ in range(count):
            host, friend = self.site.player(urls[0]), self.site.player(urls[-1])
            race = (await host.post("/api/v1/races")).json()
            assert (await friend.post(f"/api/v1/races/{race['code']}/join")).status_code == 200
            query = "SELECT line FROM games_deal WHERE commitment = %s"
            line = self.site.sql(query, race["commitment"])[0][0].split()
            self.add(kind(host, race, line, urls))
            self.add(kind(friend, race, line, urls[::-1]))

    def add(self, bot):
        self.bots.append(bot)
        self._tasks.append(asyncio.create_task(bot.run()))

    def allow(self, share):
        """Let each bot play this much of its line. Short of all, nobody can win."""
        for bot in self.bots:
            bot.allowed = int(share * len(bot.line))

    async def play_to(self, share):
        self.allow(share)
        await self.until(lambda bot: bot.acked >= bot.allowed)

    async def in_mid_play(self, share):
        """Return with moves on their way, and more to come up to ``share``."""
        before = {bot: bot.acked for bot in self.bots}
        self.allow(share)
        await self.until(lambda bot: bot.acked > before[bot])

    async def finish(self):
        self.allow(1)
        await self.until(lambda bot: bot.is_done)

    async def until(self, holds):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not all(map(holds, self.bots)):
            for task in self._tasks:
                if task.done():
                    task.result()
            assert time.monotonic() < deadline, [
                (bot.acked, bot.allowed, bot.connections, bot.race) for bot in self.bots
            ]
            await asyncio.sleep(PACE)

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for bot in self.bots:
            bot.hang_up()

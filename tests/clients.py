"""A player who uses only the public protocol, over real HTTP and real websockets."""

import asyncio
import json
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

TIMEOUT_SECONDS = 45


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []
        self.first = None

    async def send(self, kind, **fields):
        await self.connection.send(json.dumps({"type": kind, **fields}))

    async def receive(self):
        message = json.loads(await asyncio.wait_for(self.connection.recv(), TIMEOUT_SECONDS))
        self.heard.append(message)
        return message

    async def next(self, *kinds):
        """The next message of one of these types."""
        while (message := await self.receive())["type"] not in kinds:
            pass
        return message

    async def race_where(self, holds):
        """The newest race heard if it satisfies ``holds``, else the next that does."""
        while True:
            races = [message["race"] for message in self.heard if message.get("race")]
            if races and holds(races[-1]):
                return races[-1]
            await self.receive()

    async def game_where(self, holds=bool):
        while True:
            games = [message["game"] for message in self.heard if message.get("game")]
            if games and holds(games[-1]):
                return games[-1]
            await self.receive()

    async def move(self, seq, move):
        await self.send("move", seq=seq, move=str(move))
        return await self.next("ack", "rejected")

    async def play(self, line, first_seq=1):
        """Play moves one at a time, and give the last ack."""
        for seq, move in enumerate(line, first_seq):
            answer = await self.move(seq, move)
            assert answer["type"] == "ack", answer
        return answer

    async def close_code(self):
        with suppress(ConnectionClosed):
            while True:
                await self.receive()
        return self.connection.close_code

    async def close(self):
        await self.connection.close()


class Player:
    def __init__(self, url, session_key=None, headers=None):
        self.url, self.headers = url, headers or {}
        self.cookies = {"sessionid": session_key} if session_key else {}
        self.sockets = []

    async def request(self, method, path, url=None, **options):
        headers = {**self._headers(), "X-CSRFToken": self.cookies.get("csrftoken", "")}
        async with httpx.AsyncClient(timeout=TIMEOUT_SECONDS, verify=False) as http:
            response = await http.request(
                method, (url or self.url) + path, headers=headers, **options
            )
        self.cookies |= response.cookies
        return response

    async def get(self, path, **options):
        return await self.request("GET", path, **options)

    async def post(self, path, body=None, **options):
        if "csrftoken" not in self.cookies:
            await self.get("/api/v1/me")
        return await self.request("POST", path, json=body, **options)

    async def new_game(self, **body):
        response = await self.post("/api/v1/games", body)
        assert response.is_success, response.text
        return response.json()

    async def connect(self, path, url=None, origin="own"):
        """Open a socket. Its first message, usually the state, is in ``first``."""
        socket = await self._open(path, url, origin)
        socket.first = await socket.receive()
        return socket

    async def own_socket(self, url=None):
        return await self._open("/ws/v1/me", url, "own")

    async def _open(self, path, url, origin):
        url = url or self.url
        connection = await connect(
            url.replace("http", "ws", 1) + path,
            origin=url if origin == "own" else origin,
            additional_headers=self._headers(),
            open_timeout=TIMEOUT_SECONDS,
            proxy=None,
        )
        socket = Socket(connection)
        self.sockets.append(socket)
        return socket

    async def game_socket(self, game, **options):
        return await self.connect(f"/ws/v1/games/{game['id']}", **options)

    async def race_socket(self, race, **options):
        return await self.connect(f"/ws/v1/races/{race['code']}", **options)

    def _headers(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return self.headers | ({"Cookie": cookie} if cookie else {})


async def lobby(host, friend, rules="classic"):
    """A race with both seated and connected: the race, the host's socket and the friend's."""
    race = (await host.post("/api/v1/races", {"rules": rules})).json()
    assert (await friend.post(f"/api/v1/races/{race['code']}/join")).status_code == 200
    return race, await host.race_socket(race), await friend.race_socket(race)


async def racing(host, friend, rules="classic"):
    """As ``lobby``, once the cards are on the table."""
    race, *sockets = await lobby(host, friend, rules)
    for socket in sockets:
        await socket.send("ready")
    for socket in sockets:
        await socket.game_where()
    return race, *sockets


async def until(holds):
    """For what another process writes, which sends no event to wait for."""
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.02)

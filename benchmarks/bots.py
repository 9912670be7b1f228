"""Players that know only what the public protocol tells them."""

import asyncio
import secrets
import ssl
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from games.engine import Card, Move, Position, Rules

# Stands in for a face-down card, and pairs with nothing.
UNSEEN = Card(-13, "C")
# Unused, but each client would otherwise spend a while making its own.
_TLS = ssl.create_default_context()


def client() -> httpx.AsyncClient:
    """One pool of connections for all bots, each of which keeps its own cookies."""
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    return httpx.AsyncClient(cookies=no_cookies, timeout=60, trust_env=False, verify=_TLS)


async def open_socket(url: str, path: str, cookie: str = "") -> ClientConnection:
    return await connect(
        url.replace("http", "ws", 1) + path,
        origin=Origin(url),
        additional_headers={"Cookie": cookie},
        compression=None,
        ping_interval=None,
        open_timeout=60,
        proxy=None,
    )


@dataclass
class Tally:
    moves: int = 0
    rejected: int = 0
    rematches: int = 0
    to_ack: list[float] = field(default_factory=list)
    to_opponent: list[float] = field(default_factory=list)


class Bot:
    """Takes the first removal it sees, else draws."""

    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        self.http, self.url = http, url
        self.tally = Tally()
        self.opponent: Bot | None = None
        self.race: dict[str, Any] = {}
        self.position: Position | None = None
        self.playing = False
        self._follows = False
        self._cookies = {"csrftoken": secrets.token_hex(16)}
        self._seq = 0
        self._heard = asyncio.Event()
        self._answer_types: tuple[str, ...] = ()
        self._answer: asyncio.Future[dict[str, Any]] | None = None
        # When each count of cleared cards was sent, until the opponent hears of it.
        self._sent: dict[int, float] = {}

    async def request(self, method: str, path: str, body: object = None) -> httpx.Response:
        headers = {"Cookie": self._cookie(), "X-CSRFToken": self._cookies["csrftoken"]}
        url = f"{self.url}/api/v1/{path}"
        response = await self.http.request(method, url, json=body, headers=headers)
        self._cookies |= response.raise_for_status().cookies
        return response

    async def open_page(self, path: str) -> httpx.Response:
        response = await self.http.get(self.url + path, headers={"Cookie": self._cookie()})
        self._cookies |= response.raise_for_status().cookies
        return response

    async def submit(self, path: str, **fields: str) -> None:
        """A form, which redirects if it is accepted."""
        form = fields | {"csrfmiddlewaretoken": self._cookies["csrftoken"]}
        headers = {"Cookie": self._cookie()}
        response = await self.http.post(self.url + path, data=form, headers=headers)
        if not response.is_redirect:
            raise RuntimeError(f"{path} answered {response.status_code}.")
        self._cookies |= response.cookies

    async def own_socket(self) -> ClientConnection:
        return await open_socket(self.url, "/ws/v1/me", self._cookie())

    async def post(self, path: str, body: object = None) -> Any:
        return (await self.request("POST", path, body)).json()

    async def sit(self, path: str) -> None:
        self.race, self.position, self.playing = {}, None, False
        self._socket = await open_socket(self.url, f"/ws/v1/{path}", self._cookie())
        self._reader = asyncio.create_task(self._read())
        await self.until(lambda: bool(self.race) or self.position is not None)

    async def follow(self) -> None:
        """Ask to be moved on to each rematch. A server that cannot do so rejects it."""
        answer = await self._ask(("state", "rejected"), "follow")
        self._follows = answer["type"] == "state"

    async def leave(self) -> None:
        await self._socket.close()
        await self._reader

    async def send(self, kind: str, **fields: object) -> None:
        await self._socket.send(msgspec.json.encode({"type": kind, **fields}), text=True)

    async def until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._heard.clear()
            await self._heard.wait()

    async def move(self, move: Move | None = None) -> None:
        assert self.position is not None
        move = move or self.position.legal_moves()[0]
        after, sent = self.position.play(move), time.perf_counter()
        if after.cleared > self.position.cleared:
            self._sent[after.cleared] = sent
        tally = self.tally
        answer = await self._ask(("ack", "rejected"), "move", seq=self._seq + 1, move=str(move))
        if answer["type"] == "rejected":
            tally.rejected += 1
            return
        tally.moves += 1
        tally.to_ack.append(time.perf_counter() - sent)
        if answer["revealed"]:
            cards = list(after.cards)
            for at, card in answer["revealed"].items():
                cards[int(at)] = Card.parse(card)
            after = after._replace(cards=tuple(cards))
        self.position, self._seq = after, self._seq + 1
        self.playing = answer["status"] == "playing"

    async def rush(self, most: int = 1000) -> int:
        """Move as fast as acks come, and give the number of moves made."""
        made = 0
        while self.playing and made < most:
            await self.move()
            made += 1
        return made

    async def get_ready(self) -> None:
        await self.send("ready")
        await self.until_dealt()

    async def until_dealt(self) -> None:
        await self.until(lambda: self.playing)

    async def rematch(self) -> None:
        await self.until(lambda: self.race["phase"] == "finished")
        await self.send("rematch")
        if not self._follows:
            await self.until(lambda: self.race["rematch"] is not None)
            await self.leave()
            await self.sit(f"races/{self.race['rematch']}")
        await self.until_dealt()

    def parse(self, frame: str | bytes) -> Any:
        return msgspec.json.decode(frame)

    async def _ask(self, answers: tuple[str, ...], kind: str, **fields: object) -> Any:
        self._answer_types = answers
        self._answer = answer = asyncio.get_running_loop().create_future()
        await self.send(kind, **fields)
        return await answer

    async def _read(self) -> None:
        async for frame in self._socket:
            message = self.parse(frame)
            if self._answer and message["type"] in self._answer_types:
                self._answer.set_result(message)
                self._answer = None
            if message.get("game"):
                self._take_game(message["game"])
            if message.get("race"):
                self._take_race(message["race"])
            self._heard.set()

    def _take_game(self, game: dict[str, Any]) -> None:
        cards = tuple(Card.parse(card) if card else UNSEEN for card in game["cards"])
        dealt = Position(cards, Rules(), (1 << len(cards)) - 1, 28, 1, 28)
        self.position = dealt.after(map(Move.parse, game["moves"]))
        self._seq, self.playing = len(game["moves"]), game["status"] == "playing"

    def _take_race(self, race: dict[str, Any]) -> None:
        if race["code"] != self.race.get("code"):
            self._sent = {}
        self.race = race
        if self.opponent and self.opponent.race.get("code") == race["code"]:
            shown = next(player["cleared"] for player in race["players"] if not player["you"])
            sent = self.opponent._sent
            for cleared in [count for count in sent if count <= shown]:
                self.tally.to_opponent.append(time.perf_counter() - sent.pop(cleared))

    def _cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self._cookies.items())

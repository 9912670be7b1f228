"""Thirty pupils behind one address, with limits on, all do the same thing at the same moment."""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any

import httpx

from benchmarks import bots
from benchmarks.sites import Site
from games.engine import RULE_SETS

PUPILS = 30
HOUSE_RULES = "one-pass,overlap"
PASSWORD = "a pupil's own password"
PRACTICE_MOVES = 10


class Refused(Exception):
    pass


class Pupil:
    def __init__(self, http: httpx.AsyncClient, url: str, number: int) -> None:
        self._http, self._url, self._name = http, url, f"Pupil{number}"
        self._cookies = {"csrftoken": f"{number:b>32}"}
        self._game = ""

    async def start(self, **asked: object) -> None:
        """As far as the cards on the table."""
        self._game = (await self._ask("POST", "/api/v1/games", json=asked)).json()["id"]
        await self._ask("GET", f"/games/{self._game}")
        await self._talk(f"games/{self._game}", lambda heard: heard.get("game"))

    async def start_daily(self) -> None:
        await self._ask("GET", "/daily")
        await self.start(daily=datetime.now(UTC).date().isoformat())

    async def practise(self) -> None:
        """With the light on, which asks about each position."""
        dealt = await self._ask("GET", f"/practice?rules={HOUSE_RULES}")
        deal = dict(httpx.URL(dealt.headers["Location"]).params)
        for draws in range(PRACTICE_MOVES):
            await self._ask(
                "POST", "/api/v1/practice/hint", json=deal | {"moves": ["draw"] * draws}
            )

    async def review(self) -> None:
        await self.start(rules="one-pass")
        draws = [{"type": "move", "seq": seq, "move": "draw"} for seq in range(1, 11)]
        await self._talk(f"games/{self._game}", _is_over, *draws, {"type": "resign"})
        path = f"/api/v1/games/{self._game}/review"
        while (await self._ask("GET", path)).status_code == 202:  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    async def race(self, friend: "Pupil") -> None:
        code = (await self._ask("POST", "/api/v1/races", json={"rules": HOUSE_RULES})).json()[
            "code"
        ]
        await friend._ask("POST", f"/api/v1/races/{code}/join")
        ready = (f"races/{code}", lambda heard: heard.get("game"), {"type": "ready"})
        await asyncio.gather(self._talk(*ready), friend._talk(*ready))

    async def sign_up(self) -> None:
        form = {"username": self._name, "email": f"{self._name}@school.example"}
        await self._submit("signup", form | {"password1": PASSWORD, "password2": PASSWORD})

    async def log_in(self) -> None:
        self._cookies = {"csrftoken": self._cookies["csrftoken"]}
        await self._submit("login", {"login": self._name, "password": PASSWORD})

    async def _submit(self, page: str, form: dict[str, str]) -> None:
        if not (await self._ask("POST", f"/accounts/{page}/", data=form)).is_redirect:
            raise Refused("the form came back")

    async def _ask(self, method: str, path: str, **body: Any) -> httpx.Response:
        headers = {"Cookie": self._cookie(), "X-CSRFToken": self._cookies["csrftoken"]}
        response = await self._http.request(method, self._url + path, headers=headers, **body)
        self._cookies |= response.cookies
        if response.is_error:
            raise Refused(f"{response.status_code} {response.text[:100]!r}")
        return response

    async def _talk(self, path: str, is_done: Callable[[Any], object], *messages: object) -> None:
        async with await bots.open_socket(self._url, f"/ws/v1/{path}", self._cookie()) as socket:
            for message in messages:
                await socket.send(json.dumps(message))
            while not is_done(heard := json.loads(await socket.recv())):
                if heard["type"] == "rejected":
                    raise Refused(heard["code"])

    def _cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self._cookies.items())


def _is_over(heard: Any) -> bool:
    return bool(heard.get("game") and heard["game"]["status"] != "playing")


async def measure(site: Site) -> dict[str, float]:
    """The first thing is done as soon as the site answers, before its solver is compiled."""
    async with bots.client() as http:
        url = site.start(as_installed=True).url
        return await _lesson([Pupil(http, url, number) for number in range(PUPILS)])


async def _lesson(pupils: list[Pupil]) -> dict[str, float]:
    pairs = list(zip(pupils[::2], pupils[1::2], strict=True))
    acts: dict[str, list[Callable[[], Awaitable[None]]]] = {
        "house rules": [partial(each.start, rules=HOUSE_RULES) for each in pupils],
        "daily": [each.start_daily for each in pupils],
        "practice": [each.practise for each in pupils],
        **{name: [partial(each.start, rules=name) for each in pupils] for name in RULE_SETS},
        "computer": [partial(each.start, pace="steady") for each in pupils],
        "review": [each.review for each in pupils],
        "race": [partial(host.race, friend) for host, friend in pairs],
        "sign-up": [each.sign_up for each in pupils],
        "log-in": [each.log_in for each in pupils],
    }
    rows, refusals = {}, 0
    for name, calls in acts.items():
        began = time.perf_counter()
        for fault in await asyncio.gather(*(call() for call in calls), return_exceptions=True):
            if fault:
                refusals += 1
                print(f"Classroom, {name}: {fault!r}", file=sys.stderr)
        rows[f"Classroom, {name}: s until the last is served"] = time.perf_counter() - began
    return rows | {"Classroom: refusals": refusals}

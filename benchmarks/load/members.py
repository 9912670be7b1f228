"""Players with accounts and histories, made through the site's own forms and protocol."""

import secrets

import httpx

from benchmarks.bots import UNSEEN, Bot
from games import solver
from games.engine import Move, Position, Rules

PASSWORD = "a long and unusual password"


class Member(Bot):
    def __init__(self, http: httpx.AsyncClient, url: str, name: str = "") -> None:
        super().__init__(http, url)
        self.name = name or f"Member {secrets.randbelow(10**8)}"
        self.last_game = ""

    async def sign_up(self) -> None:
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        await self.submit("/accounts/signup/", username=self.name, **passwords)

    async def log_in(self) -> None:
        await self.submit("/accounts/login/", login=self.name, password=PASSWORD)

    async def win(self, **asked: object) -> None:
        """Turn the stock over, and play the solver's line."""
        await self._start(asked)
        draws = []
        while self.position and UNSEEN in self.position.cards:
            draws.append(Move.parse("draw"))
            await self.move(draws[-1])
        assert self.position
        for move in (
            solver.solve(Position.deal(self.position.cards, Rules()).after(draws)).moves or ()
        ):
            await self.move(move)
        await self.leave()

    async def give_up(self) -> None:
        await self._start({})
        await self.rush(20)
        if self.playing:
            await self.send("resign")
            await self.until(lambda: not self.playing)
        await self.leave()

    async def settle_in(self) -> None:
        """An account with four games, of which one is today's daily."""
        await self.sign_up()
        await self.open_page("/")
        await self.win(daily="today")
        await self.give_up()
        await self.win()
        await self.win()

    async def _start(self, asked: object) -> None:
        self.last_game = (await self.post("games", asked))["id"]
        await self.sit(f"games/{self.last_game}")

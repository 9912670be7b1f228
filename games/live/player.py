"""A player's own socket, which any page may open to hear of their inbox and their matches."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.events import Event
from core.refusals import Refusal
from games import news, signals
from games.live import messages, threads
from games.live.hub import Hub
from games.live.listener import Listener


class PlayerConsumer(Listener):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._is_stale = True
        self._told: list[dict[str, Any]] = []
        self._stamps: list[object] = []

    async def opened(self) -> None:
        await super().opened()
        self.presence.is_own = self.news_waits = True
        self.hub.enter(self)
        await self.arrive()
        await self.push()

    async def answer(self, text: str | None) -> None:
        try:
            if not isinstance(messages.parse(text), messages.Ping):
                raise Refusal("wrong_phase", _("That can be done only at a table."), 409)
            await self.tell({"type": "pong", "now": timezone.now()})
        except Refusal as refusal:
            await self.reject(refusal, text)
        await self.push()

    def hear(self, event: Event) -> None:
        self._is_stale |= isinstance(event, news.PlayerChanged)
        super().hear(event)

    def compare(self, stamps: list[object]) -> None:
        """Look again if the player's stamps have changed, in case the news was lost."""
        self._is_stale |= stamps != self._stamps
        self._stamps = stamps

    def has_news(self) -> bool:
        return self._is_stale

    async def push(self) -> None:
        while self.news_waits and not self.closing:
            self.news_waits = False
            try:
                await self.check_access()
                if self._is_stale:
                    await self._tell_what_is_new()
            except Refusal as refusal:
                self._is_stale = True
                if refusal.code != "unavailable":
                    await self.end(refusal)

    async def _tell_what_is_new(self) -> None:
        self._is_stale = False
        told, self._told = self._told, await threads.RACES.run(_greeting, self.admission.user_id)
        for message in self._told:
            if message not in told:
                await self.tell(message)


def stamps_of(user_ids: list[int]) -> dict[int | None, list[object]]:
    answers = signals.ask(signals.stamping, user_ids=user_ids)
    return {each: [stamps[each] for stamps in answers if each in stamps] for each in user_ids}


def _greeting(user_id: int | None) -> list[dict[str, Any]]:
    return [message for message in signals.ask(signals.greeting, user_id=user_id) if message]

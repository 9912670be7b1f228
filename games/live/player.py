"""A player's own socket, which any page may open to hear of their inbox and their matches."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.events import Event
from core.refusals import Refusal
from core.waiting import after_moves
from games.events import PlayerChanged
from games.live import messages, threads
from games.live.connection import Connection
from games.live.hub import Hub


class Push(NamedTuple):
    """A kind of message, which is sent on connecting and whenever it has changed."""

    message: Callable[[int], dict[str, Any] | None]
    versions: Callable[[list[int]], dict[int, object]]
    """By player, a value that changes with it, by which the heartbeat detects a dropped event."""


class PlayerConsumer(Connection):
    def __init__(self, hub: Hub, pushes: Sequence[Push]) -> None:
        super().__init__(hub)
        self._pushes, self._is_stale = pushes, True
        self._told: list[dict[str, Any]] = []
        self._versions: list[object] = []

    async def opened(self) -> None:
        self.presence.is_own = self.push_pending = True
        self.hub.enter(self)
        await self.arrive()

    async def answer(self, text: str | None) -> None:
        try:
            if not isinstance(messages.parse(text), messages.Ping):
                raise Refusal("wrong_phase", _("That can be done only at a table."), 409)
            await self.tell({"type": "pong", "now": timezone.now()})
        except Refusal as refusal:
            await self.reject(refusal, text)

    def hear(self, event: Event) -> None:
        self._is_stale |= isinstance(event, PlayerChanged)
        super().hear(event)

    def compare(self, versions: list[object]) -> None:
        self._is_stale |= versions != self._versions
        self._versions = versions

    def is_outdated(self) -> bool:
        return self._is_stale

    async def catch_up(self) -> None:
        if not self._is_stale:
            return
        self._is_stale = False
        try:
            told, self._told = (
                self._told,
                await threads.PLAYERS.run(after_moves, self._player_messages),
            )
        except Refusal:
            self._is_stale = True
            raise
        for message in self._told:
            if is_news(message, told):
                await self.tell(message)

    def _player_messages(self) -> list[dict[str, Any]]:
        user_id = self.admission.user_id or 0
        return [message for push in self._pushes if (message := push.message(user_id))]


def is_news(message: dict[str, Any], told: list[dict[str, Any]]) -> bool:
    return _without_clocks(message) not in map(_without_clocks, told)


def _without_clocks(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {name: _without_clocks(each) for name, each in value.items() if name != "ms_left"}


def player_versions(pushes: Sequence[Push], user_ids: list[int]) -> dict[int | None, list[object]]:
    found = [push.versions(user_ids) for push in pushes]
    return {user_id: [each.get(user_id) for each in found] for user_id in user_ids}

"""Limits on what one player or address may ask for. Each sits well above real play."""

import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import caches
from django.core.cache.backends.base import BaseCache
from redis import RedisError

from core.refusals import Refusal

MINUTE = 60
HOUR = 60 * MINUTE


@dataclass(frozen=True)
class Limit:
    """At most ``count`` in each window of ``seconds``, counted in the shared cache."""

    name: str
    count: int
    seconds: int
    message: str

    def spend(self, who: object) -> None:
        """Count one more for a player's id or an address, and refuse it if it is one too many."""
        if settings.RATE_LIMITS and self._add(who, 1) > self.count:
            raise self._refusal()

    def check(self, who: object) -> None:
        """Refuse if the limit is used up, counting nothing."""
        if settings.RATE_LIMITS and self._add(who, 0) >= self.count:
            raise self._refusal()

    def _add(self, who: object, amount: int) -> int:
        key = f"limit:{self.name}:{who}:{int(time.time()) // self.seconds}"
        try:
            return self._increase(caches["default"], key, amount)
        except RedisError:
            # Play goes on without Redis, with each process counting for itself.
            return self._increase(caches["local"], key, amount)

    def _increase(self, cache: BaseCache, key: str, amount: int) -> int:
        cache.add(key, 0, self.seconds)
        try:
            return cache.incr(key, amount)
        except ValueError:
            return amount  # Evicted between the two calls.

    def _refusal(self) -> Refusal:
        return too_many(self.message, self.seconds - int(time.time()) % self.seconds)


def too_many(message: str, retry_after: int) -> Refusal:
    return Refusal("rate_limited", message, 429, retry_after)


NEW_GUESTS = Limit("guests", 300, HOUR, "Too many new players from your network. Try again later.")
NEW_GAMES = Limit("games", 60, MINUTE, "That is a lot of new games. Wait a minute.")
NEW_GAMES_PER_ADDRESS = Limit(
    "address-games", 1000, 10 * MINUTE, "Too many new games from your network. Try again shortly."
)
CODE_GUESSES = Limit(
    "guesses", 100, 10 * MINUTE, "Too many race codes were wrong. Try again in a few minutes."
)
SOLVER_WORK = Limit(
    "solver", 600, 10 * MINUTE, "The solver has done a lot for your network. Try again shortly."
)
NEW_SOCKETS = Limit("sockets", 1200, MINUTE, "Too many connections from your network.")

MAX_OPEN_LOBBIES = 10
MAX_SOCKETS_PER_PLAYER = 20
MAX_SOCKETS_PER_ADDRESS = 400
MESSAGES_PER_SECOND = 30
MESSAGE_BURST = 400

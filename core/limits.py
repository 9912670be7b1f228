"""Limits on what one player or address may ask for. Each sits well above real play."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from core import redis_status
from core.refusals import Refusal

MINUTE = 60
HOUR = 60 * MINUTE

local_counters = FixedWindowRateLimiter(MemoryStorage())
# The library's own locks do not cover a counter's first hit, or reading it back.
_local_lock = threading.Lock()


@cache
def _shared_counters(url: str) -> FixedWindowRateLimiter:
    timeouts: dict[str, Any] = settings.REDIS_TIMEOUTS
    # A connection for each thread that asks. Past its default of 100, redis-py reports an outage.
    return FixedWindowRateLimiter(RedisStorage(url, max_connections=sys.maxsize, **timeouts))


@dataclass(frozen=True, eq=False)
class Limit:
    """At most ``count`` in each window of ``seconds``, counted in Redis when it is in use."""

    name: str
    count: int
    seconds: int
    message: StrOrPromise

    def spend(self, who: object) -> None:
        """Count one more for a player's id or an address, and refuse it if it is one too many."""
        self._enforce(FixedWindowRateLimiter.hit, who, time.time())

    def check(self, who: object) -> None:
        """Refuse if the limit is used up. A ``spend`` after this would let a burst through."""
        self._enforce(FixedWindowRateLimiter.test, who, time.time())

    def charge(self, who: object, cost: int) -> None:
        """For work whose cost is known only afterwards. A later ``check`` refuses."""
        self._ask(FixedWindowRateLimiter.hit, who, time.time(), cost)

    def judge_guess(self, who: object, is_right: bool) -> None:
        """For a guess that is already looked up. In one step, count it if wrong, or refuse it."""
        (self.check if is_right else self.spend)(who)

    def reserve(self, who: object, refunds: ExitStack) -> None:
        """Spend one ahead of slow work. Closing ``refunds`` gives it back, even if refused."""
        now = time.time()
        refunds.callback(self._ask, FixedWindowRateLimiter.hit, who, now, cost=-1)
        self._enforce(FixedWindowRateLimiter.hit, who, now)

    def _enforce(self, allows: Callable[..., bool], who: object, now: float) -> None:
        if not self._ask(allows, who, now):
            raise too_many(self.message, self.seconds - int(now) % self.seconds)

    def _ask(self, allows: Callable[..., bool], who: object, now: float, cost: int = 1) -> bool:
        """Each process counts for itself while Redis is away."""
        if not settings.RATE_LIMITS:
            return True
        # Windows follow the clock, so Retry-After is the same in every process and costs no query.
        window = int(now) // self.seconds
        counter = (RateLimitItemPerSecond(self.count, self.seconds), self.name, who, window)

        def locally() -> bool:
            with _local_lock:
                return allows(local_counters, *counter, cost=cost)

        if not (url := settings.REDIS_URL):
            return locally()
        return redis_status.attempt(
            lambda: allows(_shared_counters(url), *counter, cost=cost), locally
        )


def too_many(message: StrOrPromise, retry_after: int) -> Refusal:
    return Refusal("rate_limited", message, 429, retry_after)


NEW_GUESTS = Limit(
    "guests", 300, HOUR, _("Too many new players from your network. Try again later.")
)
NEW_GAMES = Limit("games", 60, MINUTE, _("That is a lot of new games. Wait a minute."))
NEW_GAMES_PER_ADDRESS = Limit(
    "address-games",
    1000,
    10 * MINUTE,
    _("Too many new games from your network. Try again shortly."),
)
CODE_GUESSES = Limit(
    "guesses", 100, 10 * MINUTE, _("Too many race codes were wrong. Try again in a few minutes.")
)
SOLVER_WORK = Limit(
    "solver",
    600,
    10 * MINUTE,
    _("We have worked out a lot of deals for your network. Try again shortly."),
)
# Practice's light asks after a move, so this is a move a second from each of thirty pupils.
HINTS = Limit(
    "hints", 18_000, 10 * MINUTE, _("That is a lot of hints for your network. Try again shortly.")
)
NEW_SOCKETS = Limit("sockets", 1200, MINUTE, _("Too many connections from your network."))

MAX_OPEN_LOBBIES = 10
MAX_SOCKETS_PER_PLAYER = 20
MAX_SOCKETS_PER_ADDRESS = 400
MESSAGES_PER_SECOND = 30
MESSAGE_BURST = 400

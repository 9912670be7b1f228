"""Whether Redis is worth waiting for. After one failure, nobody waits until it answers again."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from django.conf import settings
from kombu.exceptions import OperationalError
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

T = TypeVar("T")
PROBE_SECONDS = 1

_away: set[str] = set()
_lock = threading.Lock()


def attempt(work: Callable[[], T], otherwise: Callable[[], T]) -> T:
    """Do work that may need Redis or, while that is away, do without."""
    url = settings.REDIS_URL
    if url not in _away:
        try:
            return work()
        except (RedisError, OperationalError, TimeoutError) as fault:
            logger.warning("Redis did not answer, so this process does without it: %r", fault)
            with _lock:
                if url and url not in _away:
                    _away.add(url)
                    threading.Thread(target=_await_return, args=[url], daemon=True).start()
    return otherwise()


def _await_return(url: str) -> None:
    with Redis.from_url(url, **settings.REDIS_TIMEOUTS) as redis:
        while url in _away:
            time.sleep(PROBE_SECONDS)
            with suppress(RedisError):
                redis.ping()
                _away.discard(url)

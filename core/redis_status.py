"""Whether Redis is worth waiting for. After one failure, nobody waits until it answers again."""

import threading
import time
from contextlib import suppress

from django.conf import settings
from redis import Redis, RedisError

PROBE_SECONDS = 1

_away: set[str] = set()
_lock = threading.Lock()


def is_away() -> bool:
    return settings.REDIS_URL in _away


def report_failure() -> None:
    url = settings.REDIS_URL
    with _lock:
        if url and url not in _away:
            _away.add(url)
            threading.Thread(target=_await_return, args=[url], daemon=True).start()


def _await_return(url: str) -> None:
    with Redis.from_url(url, **settings.REDIS_TIMEOUTS) as redis:
        while url in _away:
            time.sleep(PROBE_SECONDS)
            with suppress(RedisError):
                redis.ping()
                _away.discard(url)

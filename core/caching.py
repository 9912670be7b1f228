"""What a process keeps of its pages. A key names all that its value depends on.

So nothing is ever invalidated, and processes need tell each other nothing.
"""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from typing import Any, TypeVar

from cachetools import TTLCache
from django.utils.translation import get_language

T = TypeVar("T")
Cache = MutableMapping[Hashable, Any]

KEPT_SECONDS = 300
# Counting a large board reads all of it, and a place in the thousands need not be of this second.
LARGE, LARGE_KEPT_SECONDS = 2000, 10

_lock = threading.Lock()
_values: Cache = TTLCache(4000, KEPT_SECONDS)
_html: Cache = TTLCache(12_000_000, KEPT_SECONDS, getsizeof=lambda text: len(text) + 500)
_counts: Cache = TTLCache(4000, LARGE_KEPT_SECONDS)


def value(key: Hashable, make: Callable[[], T]) -> T:
    """Threads share it, so it is never to be changed."""
    return _kept(_values, key, make)


def html(key: Hashable, make: Callable[[], T]) -> T:
    return _kept(_html, (key, get_language()), make)


def count(key: Hashable, make: Callable[[], T], size: Callable[[T], int]) -> T:
    """The one exception: a count of many rows may be a few seconds old."""
    return _kept(_counts, key, make, lambda made: size(made) >= LARGE)


def clear() -> None:
    with _lock:
        for cache in (_values, _html, _counts):
            cache.clear()


def _kept(
    cache: Cache,
    key: Hashable,
    make: Callable[[], T],
    is_worth_keeping: Callable[[T], bool] = lambda made: True,
) -> T:
    with _lock:
        try:
            found: T = cache[key]
        except KeyError:
            pass
        else:
            return found
    made = make()
    if is_worth_keeping(made):
        with _lock:
            cache[key] = made
    return made

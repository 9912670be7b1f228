"""How a request stays out of the way: of other requests while it waits, and of moves."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

end_turn: ContextVar[Callable[[], object]] = ContextVar("end_turn", default=lambda: None)

# At most, so that pages are served however busy play is.
GIVE_WAY_SECONDS = 0.01

_no_moves, _writers = threading.Event(), 0
_no_moves.set()


def make_way() -> None:
    """Let the next request start, and have the pooled connection. A later query takes another."""
    end_turn.get()()
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


@contextmanager
def storing_moves() -> Iterator[None]:
    """For the event loop."""
    global _writers
    _writers += 1
    _no_moves.clear()
    try:
        yield
    finally:
        _writers -= 1
        if not _writers:
            _no_moves.set()


def after_moves(work: Callable[[], T]) -> T:
    """Do it, pausing at each query while moves are stored, which need the GIL a dozen times."""

    def give_way(execute: Callable[..., object], sql: str, *rest: object) -> object:
        # Not with a lock in hand, as SQLite's is from before BEGIN and for a lone write.
        if sql.startswith("SELECT") and not connection.in_atomic_block:
            _no_moves.wait(GIVE_WAY_SECONDS)
        return execute(sql, *rest)

    _no_moves.wait(GIVE_WAY_SECONDS)
    with connection.execute_wrapper(give_way):
        return work()

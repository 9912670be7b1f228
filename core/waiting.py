"""What a request gives up before a long wait, so that the wait holds nobody else up."""

from collections.abc import Callable
from contextvars import ContextVar

from django.db import connection

end_turn: ContextVar[Callable[[], object]] = ContextVar("end_turn", default=lambda: None)


def make_way() -> None:
    """Let the next request start, and have the pooled connection. A later query takes another."""
    end_turn.get()()
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()

"""Runs database work off the event loop.

Channels would put all of it on one thread, where a slow query stalls every socket.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import connection

from core import database
from core.refusals import unavailable

KEEP_CONNECTION_SECONDS = 0.5
# A failure that took this long was a timeout, which all that is queued would wait for in turn.
SLOW_FAILURE_SECONDS = 2
# So that is refused at once, as is work that follows this closely, such as the next batch of moves.
REFUSAL_SECONDS = 0.2
_POOLED = connection.vendor != "sqlite"

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Threads:
    def __init__(self, name: str, count: int, keep_connection: bool = False) -> None:
        self._executor = ThreadPoolExecutor(count, name)
        self._keep_connection, self._own = keep_connection, threading.local()
        self._refuse_until = 0.0

    def run(self, work: Callable[[*Ts], T], *arguments: *Ts) -> asyncio.Future[T]:
        """A database that does not answer becomes the refusal ``unavailable``."""
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._executor, self._call, work, arguments, time.monotonic())

    def _call(self, work: Callable[[*Ts], T], arguments: tuple[*Ts], queued_at: float) -> T:
        if queued_at < self._refuse_until:
            raise unavailable()
        began = time.monotonic()
        # SQLite's connections are the thread's own. PostgreSQL's go back to the pool, which
        # checks them on the way out, unless the thread is too busy to pay for that.
        rested = began - getattr(self._own, "used_at", 0)
        try:
            if _POOLED and rested > KEEP_CONNECTION_SECONDS:
                connection.close()
            return work(*arguments)
        except database.OUTAGES as fault:
            database.report_outage(fault)
            if time.monotonic() - began > SLOW_FAILURE_SECONDS:
                self._refuse_until = time.monotonic() + REFUSAL_SECONDS
            connection.close()
            raise unavailable() from None
        finally:
            self._own.used_at = time.monotonic()
            if _POOLED and not self._keep_connection:
                connection.close()


# Few threads: more would only queue for the GIL, or SQLite's write lock, ahead of the moves.
MOVES = Threads("moves", 1, keep_connection=True)
LAST_MOVES = Threads("endings", 3 if _POOLED else 1, keep_connection=True)
# On PostgreSQL one may be waiting for a row that another process has locked.
RACES = Threads("races", 3 if _POOLED else 1, keep_connection=True)
# Who a socket is, and what a player's own is told: a crowd of those holds up no race.
PLAYERS = Threads("players", 1, keep_connection=True)
HEARTBEAT = Threads("heartbeat", 1)
# A rematch under other rules than classic may wait for the solver.
DEALING = Threads("dealing", 4)

"""Runs database work off the event loop.

Channels would put all of it on one thread, where a slow query stalls every socket.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import InterfaceError, OperationalError, connection

from core.refusals import unavailable

logger = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Threads:
    def __init__(self, name: str, count: int, keep_connection: bool = False) -> None:
        self._executor = ThreadPoolExecutor(count, name)
        self._keep_connection = keep_connection

    def run(self, work: Callable[[*Ts], T], *arguments: *Ts) -> asyncio.Future[T]:
        """A database that does not answer becomes the refusal ``unavailable``."""
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._executor, self._call, work, arguments)

    def _call(self, work: Callable[[*Ts], T], arguments: tuple[*Ts]) -> T:
        try:
            return work(*arguments)
        except (OperationalError, InterfaceError) as fault:
            logger.error("The database did not answer: %s", fault)
            connection.close()
            raise unavailable() from None
        finally:
            # PostgreSQL's connections go back to the pool; SQLite's are the thread's own.
            if connection.vendor != "sqlite" and not self._keep_connection:
                connection.close()


# One thread each: more would only queue for the GIL, ahead of the moves.
MOVES = Threads("moves", 1, keep_connection=True)
ENDINGS = Threads("endings", 1)
RACES = Threads("races", 1)
HEARTBEAT = Threads("heartbeat", 1)
# A rematch under other rules than classic may wait for the solver.
DEALING = Threads("dealing", 4)

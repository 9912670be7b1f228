"""Work done ahead of players: dailies, the stock of deals, best lines and deadlines."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from celery import shared_task
from django.conf import settings

from games import deadlines, solver
from games.deals import daily, pool, solver_pool

ROUND_SECONDS = 10

_preparing = threading.Lock()
_solving = threading.Lock()


@shared_task
def prepare_dailies() -> None:
    with _turn(_preparing) as mine:
        if mine:
            daily.prepare_ahead()


@shared_task
def solve_ahead() -> None:
    """Top up the stock of winnable deals, then find the best lines of deals that were dealt."""
    with _turn(_solving) as mine:
        if not mine:
            return
        if settings.DEAL_POOL_SIZE:
            solver_pool.AHEAD.run(solver.warm_up)
        until = time.monotonic() + ROUND_SECONDS
        while time.monotonic() < until and (pool.refill_next() or pool.search_next()):
            pass


@shared_task
def sweep_deadlines() -> None:
    """Web processes sweep too, each second; this covers a site that nobody is visiting."""
    deadlines.sweep()


@contextmanager
def _turn(lock: threading.Lock) -> Iterator[bool]:
    """Keeps slow rounds from piling up and taking all of a worker's threads."""
    mine = lock.acquire(blocking=False)
    try:
        yield mine
    finally:
        if mine:
            lock.release()

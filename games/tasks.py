"""Work done ahead of players: dailies, the pool of deals, best lines and deadlines."""

import threading
import time
from collections.abc import Callable
from functools import wraps

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from games import solver, stopping
from games.deals import daily, pool, solver_pool

ROUND_SECONDS = 10


def one_at_a_time(task: Callable[[], None]) -> Callable[[], None]:
    """Skips a run while another is going, so that slow ones cannot take all a worker's threads."""
    lock = threading.Lock()

    @wraps(task)
    def run() -> None:
        if lock.acquire(blocking=False):
            try:
                task()
            finally:
                lock.release()

    return run


@shared_task
@one_at_a_time
def prepare_dailies() -> None:
    daily.prepare_ahead()


@shared_task
@one_at_a_time
def solve_ahead() -> None:
    """Top up the pool of winnable deals, then find the best lines of deals that were dealt."""
    if settings.DEAL_POOL_SIZE:
        solver_pool.AHEAD.run(solver.warm_up)
    until = time.monotonic() + ROUND_SECONDS
    while time.monotonic() < until and (pool.refill_next() or pool.search_next()):
        pass


@shared_task
def sweep_deadlines() -> None:
    """Web processes sweep too, each second. Only they know whether a player could have moved."""
    stopping.sweep(up_since=timezone.now())

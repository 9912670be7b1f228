from contextlib import suppress

from celery import shared_task

from core.refusals import Refusal
from games.puzzles import losses, pool
from games.tasks import one_at_a_time


@shared_task
@one_at_a_time
def keep_pool() -> None:
    """One bounded round. Real mistakes come first, and generated puzzles make up the number."""
    losses.study_newest()
    with suppress(Refusal):  # The solver is busy or stopping. The next round goes on from here.
        losses.mine()
        pool.top_up()

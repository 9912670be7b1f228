import logging

from celery import shared_task
from kombu.exceptions import OperationalError

from games.review import reviews

logger = logging.getLogger(__name__)


@shared_task
def compute_review(game_id: int) -> None:
    reviews.compute(game_id)


def queue_review(game_id: int) -> None:
    """Hand a review to a worker, or compute it here and now if the broker is down."""
    try:
        compute_review.apply_async((game_id,), retry=False)
    except OperationalError as fault:
        logger.warning("A review could not be queued: %r", fault)
        reviews.compute(game_id)

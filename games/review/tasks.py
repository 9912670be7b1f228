from celery import shared_task

from core import background
from games.review import reviews


@shared_task
def compute_review(game_id: int) -> None:
    reviews.compute(game_id)


def queue_review(game_id: int) -> None:
    background.queue(compute_review, game_id)

from celery import shared_task

from leaderboard import upgrading


@shared_task
def catch_up_summaries() -> None:
    upgrading.catch_up()

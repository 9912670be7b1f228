from celery import shared_task

from games.players import purging


@shared_task
def purge_guests() -> None:
    purging.purge()

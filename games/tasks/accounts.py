from celery import shared_task

from games.players import deletion


@shared_task
def erase_closed_accounts() -> None:
    deletion.erase_closed_accounts()

import logging

from celery import shared_task
from kombu.exceptions import OperationalError

from games.players import deletion

logger = logging.getLogger(__name__)


@shared_task
def erase_closed_accounts() -> None:
    deletion.erase_closed_accounts()


def queue_erasing() -> None:
    """The task also runs every hour, so a broker that is down only delays it."""
    try:
        erase_closed_accounts.apply_async(retry=False)
    except OperationalError as fault:
        logger.warning("Erasing an account's games could not be queued: %r", fault)

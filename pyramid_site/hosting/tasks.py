import logging

from celery import shared_task
from django.conf import settings

from pyramid_site.hosting import backups

logger = logging.getLogger(__name__)


@shared_task
def back_up() -> None:
    """Runs hourly, so a night on which the site was down, or the disk full, is made up for."""
    if settings.NIGHTLY_BACKUPS:
        try:
            backups.back_up_tonight()
        except backups.BackupError as fault:
            logger.error("The nightly backup failed, and is tried again in an hour: %s", fault)

import logging
from subprocess import TimeoutExpired

from celery import shared_task
from django.conf import settings
from django.db import Error

from hosting import backups

logger = logging.getLogger(__name__)


@shared_task
def back_up() -> None:
    """Runs hourly, so a night on which the site was down, or the disk full, is made up for."""
    if settings.BACKUP_DIR:
        try:
            backups.back_up_tonight(settings.BACKUP_DIR, settings.BACKUPS_KEPT)
        except (Error, OSError, TimeoutExpired) as fault:
            logger.error("The nightly backup failed, and is tried again in an hour: %s", fault)

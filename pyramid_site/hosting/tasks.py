import logging
from contextlib import suppress

from celery import shared_task
from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from pyramid_site.hosting import backups

logger = logging.getLogger(__name__)

_FAULT_KEY = "backup-fault"


@shared_task
def back_up() -> None:
    """Runs hourly, so a night on which the site was down, or the disk full, is made up for."""
    if settings.NIGHTLY_BACKUPS:
        try:
            backups.back_up_tonight()
        except backups.BackupError as fault:
            logger.error("The nightly backup failed, and is tried again in an hour: %s", fault)
            _note(str(fault))
        else:
            _note("")


def last_fault() -> str:
    """Through the cache, since a web process may not see the worker's disk."""
    return str(cache.get(_FAULT_KEY, ""))


def _note(fault: str) -> None:
    with suppress(RedisError):
        cache.set(_FAULT_KEY, fault, None)

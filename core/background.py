"""Hands work to Celery, so that no request waits for it."""

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db import connection
from kombu.exceptions import OperationalError
from redis import RedisError

from core import redis_status

logger = logging.getLogger(__name__)

_stand_in = ThreadPoolExecutor(4, "stand-in-worker")


def queue(task: Any, *arguments: object) -> None:
    """While the broker is away, a thread of this process runs the task instead, once."""
    if not redis_status.is_away():
        try:
            # The arguments stay out of the worker's log, since mail holds reset links.
            task.apply_async(arguments, retry=False, argsrepr="(hidden)")
            return
        except (OperationalError, RedisError) as fault:
            logger.warning("%s could not be queued: %r", task.name, fault)
            redis_status.report_failure()
    _stand_in.submit(_run, task, arguments)


def _run(task: Any, arguments: tuple[object, ...]) -> None:
    try:
        task(*arguments)
    except Exception:
        logger.exception("%s failed", task.name)
    finally:
        connection.close()

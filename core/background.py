"""Hands work to Celery, so that no request waits for it."""

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db import connection

from core import redis_status

logger = logging.getLogger(__name__)

_fallback_executor = ThreadPoolExecutor(4, "fallback-worker")


def queue(task: Any, *arguments: object) -> None:
    """While the broker is away, a thread of this process runs the task instead, once."""
    redis_status.attempt(
        # The arguments stay out of the worker's log, since mail holds reset links.
        lambda: task.apply_async(arguments, retry=False, argsrepr="(hidden)"),
        otherwise=lambda: _fallback_executor.submit(_run, task, arguments),
    )


def _run(task: Any, arguments: tuple[object, ...]) -> None:
    try:
        task(*arguments)
    except Exception:
        logger.exception("%s failed", task.name)
    finally:
        connection.close()

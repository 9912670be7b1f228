"""Signs of life from Celery: how long tasks wait, and files for a container's health check.

The waits go into the shared cache for web processes to report, since a dead worker could not.
"""

import time
from contextlib import suppress
from typing import Any

from celery import signals
from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from pyramid_site.celery import app

MAX_IDLE_SECONDS = 120


def latest_starts() -> dict[str, tuple[float, float]]:
    """For each task that has run: when it last began, and how long it had been queued."""
    # A web process has not imported all that is scheduled.
    tasks = [*app.tasks, *settings.CELERY_BEAT_SCHEDULE]
    names = {_key(name): name for name in tasks if not name.startswith("celery.")}
    return {names[key]: start for key, start in cache.get_many(names).items()}


def is_idle() -> bool:
    """Several tasks are due every minute, so this means that the worker or beat has stopped."""
    return all(time.time() - began > MAX_IDLE_SECONDS for began, _ in latest_starts().values())


@signals.before_task_publish.connect
def _queued(headers: dict[str, Any], **_: Any) -> None:
    headers["queued_at"] = time.time()


@signals.task_prerun.connect
def _started(task: Any, **_: Any) -> None:
    now = time.time()
    with suppress(RedisError):
        cache.set(_key(task.name), (now, max(0, now - task.request.get("queued_at", now))), None)


@signals.heartbeat_sent.connect
def _mark_worker_alive(**_: Any) -> None:
    (settings.DATA_DIR / "worker-alive").touch()


@signals.beat_init.connect
def _watch_beat(**_: Any) -> None:
    if settings.REDIS_URL:
        signals.after_task_publish.connect(_mark_beat_alive)


def _mark_beat_alive(**_: Any) -> None:
    (settings.DATA_DIR / "beat-alive").touch()


def _key(task: str) -> str:
    return f"task-start:{task}"

"""What the admin's desk says is wrong with the machine."""

import time
from collections.abc import Iterator

from django.conf import settings
from redis import RedisError

from accounts.models import User
from pyramid_site.hosting import tasks
from pyramid_site.monitoring import task_watch

_STARTED = time.time()


def for_staff(reader: User) -> Iterator[str]:
    remedy = "Run “pyramid doctor”." if reader.is_superuser else "Tell whoever runs the site."
    try:
        is_idle, fault = task_watch.is_idle(), tasks.last_fault()
    except RedisError:
        yield f"Redis does not answer, so the worker has stopped. Play goes on. {remedy}"
        return
    # A worker inside this process begins after it.
    if is_idle and (settings.REDIS_URL or time.time() - _STARTED > task_watch.MAX_IDLE_SECONDS):
        yield f"The worker has stopped, so no dailies, backups or mail are being made. {remedy}"
    if fault and settings.NIGHTLY_BACKUPS:
        cause = f": {fault}" if reader.is_superuser else ""
        yield f"The nightly backup failed{cause}. It is tried again each hour. {remedy}"

"""Celery's real worker and beat, as threads of a server that has no Redis."""

import threading
from typing import Any

from celery.beat import EmbeddedService

from pyramid_site.celery import app


def start_celery() -> None:
    threading.Thread(target=_work, name="celery-worker", daemon=True).start()


def _work() -> None:
    controller: Any = app.WorkController
    worker = controller(
        pool="threads",
        # With a limit, a worker that is polled waits up to two seconds before taking more.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    beat: Any = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    beat.start()
    worker.start()

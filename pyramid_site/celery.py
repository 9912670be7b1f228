"""The Celery application: ``celery -A pyramid_site worker``, and ``beat``."""

import logging
import os
import sys
import time
from datetime import timedelta
from typing import Any

from celery import Celery, signals
from celery.beat import Scheduler
from django.conf import settings

from pyramid_site.database import schema, schema_watch, timeouts

logger = logging.getLogger(__name__)

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")

app = Celery("pyramid")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


@signals.celeryd_init.connect
def _prepare_worker(**_: Any) -> None:
    """It takes no task until the database is of its own version."""
    timeouts.limit_statements(settings.WORKER_STATEMENT_SECONDS)
    timeouts.limit_idle_transactions(settings.WORKER_IDLE_TRANSACTION_SECONDS)
    if schema_watch.look() == "unmigrated":
        logger.warning("Waiting for `pyramid migrate`.")
    while (state := schema_watch.last_seen) != "current":
        if state == "newer":
            sys.exit(schema.newer_refusal())
        time.sleep(schema_watch.EVERY_SECONDS)
        schema_watch.look()
    schema_watch.start()


class PromptScheduler(Scheduler):
    """Keeps no file, and runs everything once on starting, to catch up after downtime."""

    def setup_schedule(self) -> None:
        super().setup_schedule()
        entry: Any
        for entry in self.schedule.values():
            entry.last_run_at -= timedelta(days=1)

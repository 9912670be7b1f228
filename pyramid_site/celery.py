"""The Celery application: ``celery -A pyramid_site worker``, and ``beat``."""

import os
from datetime import timedelta
from typing import Any

from celery import Celery, signals
from celery.beat import Scheduler

from pyramid_site.database import timeouts

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")

app = Celery("pyramid")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


@signals.celeryd_init.connect
def _limit_statements(**_: Any) -> None:
    timeouts.limit_statements(timeouts.WORKER_SECONDS)


class PromptScheduler(Scheduler):
    """Keeps no file, and runs everything once on starting, to catch up after downtime."""

    def setup_schedule(self) -> None:
        super().setup_schedule()
        entry: Any
        for entry in self.schedule.values():
            entry.last_run_at -= timedelta(days=1)

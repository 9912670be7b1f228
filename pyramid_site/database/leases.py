"""What web processes' leases say of a database of any release. Its models may not be today's."""

import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Max
from django.utils import timezone

from games.live.presence import LEASE
from games.models import Process

# A process that has missed two renewals has stopped.
SILENCE = timedelta(seconds=2.5 * settings.REPAIR_SECONDS)


def last_renewal() -> datetime | None:
    if Process._meta.db_table not in connection.introspection.table_names():
        return None
    until: datetime | None = Process.objects.aggregate(latest=Max("lease_until"))["latest"]
    return until and until - LEASE


def is_being_served() -> bool:
    """A lease outlives its process, so this waits to see whether a fresh one is renewed."""
    if (renewed := last_renewal()) is None:
        return False
    deadline = time.monotonic() + min(SILENCE, renewed + SILENCE - timezone.now()).total_seconds()
    while time.monotonic() < deadline:
        time.sleep(0.2)
        if last_renewal() != renewed:
            return True
    return False

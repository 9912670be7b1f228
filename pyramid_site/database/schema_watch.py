"""Keeps a long-running process from working on the database of another version."""

import logging
import os
import signal
import threading
import time
from contextlib import suppress

from django.db import Error, connection

from pyramid_site.database import schema

logger = logging.getLogger(__name__)

EVERY_SECONDS = 2

# None until the database has answered.
last_seen: schema.State | None = None


def look() -> schema.State | None:
    global last_seen
    # An outage is reported by whoever has work for the database.
    with suppress(Error):
        last_seen = schema.state(connection)
    connection.close()
    return last_seen


def is_other_version() -> bool:
    return last_seen in ("unmigrated", "newer")


def start() -> None:
    threading.Thread(target=_stop_when_newer, name="schema-watch", daemon=True).start()


def _stop_when_newer() -> None:
    while look() != "newer":
        time.sleep(EVERY_SECONDS)
    logger.critical("Stopping. %s", schema.newer_refusal())
    os.kill(os.getpid(), signal.SIGTERM)

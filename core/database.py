"""What everything that uses the database does about its outages and its few connections."""

import logging
import time

from django.db import InterfaceError, InternalError, OperationalError, connection

logger = logging.getLogger(__name__)

# PostgreSQL's refusal to write while it is read-only is an InternalError.
OUTAGES = (OperationalError, InterfaceError, InternalError)
# Longer than the gap between a web process's renewals of its lease, which are writes.
UNWRITABLE_SECONDS = 6
# A full disk, a read-only one and a failing one: PostgreSQL's SQLSTATEs, then SQLite's names.
_STORAGE_FAULTS = ("53100", "25006", "58030", "SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR")

_unwritable_until = 0.0


def report_outage(fault: BaseException) -> None:
    global _unwritable_until
    logger.error("The database did not answer: %s", fault)
    cause = fault.__cause__
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
    if code.startswith(_STORAGE_FAULTS):
        _unwritable_until = time.monotonic() + UNWRITABLE_SECONDS


def is_unwritable() -> bool:
    """Whether the storage has just refused one of this process's writes."""
    return time.monotonic() < _unwritable_until


def release_connection() -> None:
    """Give this thread's connection back to the pool before a wait. A later query takes another."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()

"""What everything that uses the database does about its outages and its few connections."""

import logging
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from django.core.cache import caches
from django.db import InterfaceError, InternalError, OperationalError
from django.db.models import QuerySet

logger = logging.getLogger(__name__)

T = TypeVar("T")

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
    if _code_of(fault).startswith(_STORAGE_FAULTS):
        _unwritable_until = time.monotonic() + UNWRITABLE_SECONDS


def is_lost_reference(fault: BaseException) -> bool:
    """Whether a write named a row that another transaction had just deleted."""
    return _code_of(fault) in ("23503", "SQLITE_CONSTRAINT_FOREIGNKEY")


def _code_of(fault: BaseException) -> str:
    cause = fault.__cause__
    return str(getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", ""))


def is_unwritable() -> bool:
    """Whether the storage has just refused one of this process's writes."""
    return time.monotonic() < _unwritable_until


def kept(key: str, seconds: int, read: Callable[[], T], fallback: T) -> T:
    """From this process's cache, for a page that should still open while the database is away."""
    value: T | None = caches["local"].get(key)
    if value is None:
        try:
            value = read()
        except OUTAGES:
            value = fallback
        caches["local"].set(key, value, seconds)
    return value


def streamed(rows: "QuerySet[Any, T]") -> Iterator[T]:
    """For a long history. Each small fetch lets go of the GIL, which moves are waiting for."""
    return rows.iterator(chunk_size=25)

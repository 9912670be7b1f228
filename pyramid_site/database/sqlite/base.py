"""Django's SQLite backend, with a queue for the write lock.

A SQLite writer that finds the lock taken retries with a growing backoff, so on a busy site it can
starve for seconds. Here a process's threads queue on a lock of their own instead.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_WRITES = ("INSERT", "UPDATE", "DELETE")
_write_locks: dict[str, threading.Lock] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._held_lock: threading.Lock | None = None
        self.execute_wrappers.append(self._write_under_lock)

    def _start_transaction_under_autocommit(self) -> None:
        self._acquire_lock()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._release_lock()
            raise

    def _commit(self) -> None:
        # A commit that fails is rolled back, which releases the lock.
        super()._commit()  # type: ignore[misc]
        self._release_lock()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._release_lock()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._release_lock()

    def _write_under_lock(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._held_lock or not sql.startswith(_WRITES):
            return execute(sql, *rest)
        self._acquire_lock()
        try:
            return execute(sql, *rest)
        finally:
            self._release_lock()

    def _acquire_lock(self) -> None:
        lock = _write_locks.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
        if not lock.acquire(timeout=float(self.settings_dict["OPTIONS"].get("timeout", 5))):
            raise OperationalError("database is locked")
        self._held_lock = lock

    def _release_lock(self) -> None:
        lock, self._held_lock = self._held_lock, None
        if lock:
            lock.release()

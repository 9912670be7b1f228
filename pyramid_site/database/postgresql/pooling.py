"""PostgreSQL connections that give up on a frozen server, and recover from a restart at once."""

from contextlib import suppress
from typing import Any

import psycopg
from django import db
from psycopg.pq import TransactionStatus

from pyramid_site.database import timeouts

CHECK_SECONDS = 2
CANCEL_SECONDS = 1


class NoAnswer(psycopg.OperationalError):
    pass


class Connection(psycopg.Connection[Any]):
    _is_being_checked = False
    _idle_ms = 0

    def limit_idle_transactions(self) -> None:
        if self._idle_ms != timeouts.idle_transaction_ms:
            self._idle_ms = timeouts.idle_transaction_ms
            with self.cursor() as cursor:
                cursor.execute(f"SET idle_in_transaction_session_timeout = {self._idle_ms:d}")

    def wait(self, *args: Any, **kwargs: Any) -> Any:
        """Every exchange comes through here. The server's own timeouts would freeze with it."""
        seconds = CHECK_SECONDS if self._is_being_checked else timeouts.statement_seconds
        kwargs.setdefault("timeout", seconds)
        try:
            return super().wait(*args, **kwargs)
        except psycopg.OperationalError:
            if self.info.transaction_status != TransactionStatus.ACTIVE:
                raise
        # Or a statement that waits for a lock would keep its place among the server's connections.
        with suppress(psycopg.Error):
            self.cancel_safe(timeout=CANCEL_SECONDS)
        self.close()
        if not self._is_being_checked:
            database: Any = db.connection
            database.note_timeout()
        raise NoAnswer(f"PostgreSQL said nothing for {seconds} seconds.")

    def execute(self, *args: Any, **kwargs: Any) -> psycopg.Cursor[Any]:
        """Only the pool's health check calls this; Django itself goes through cursors.

        The pool backs off after each dead connection that it finds, so a full one would refuse
        work for twenty seconds. So the first dead connection triggers a check of all the others.
        """
        self._is_being_checked = True
        try:
            return super().execute(*args, **kwargs)
        except psycopg.OperationalError as fault:
            if not isinstance(fault, NoAnswer):
                database: Any = db.connection
                database.pool.check()
            raise
        finally:
            self._is_being_checked = False

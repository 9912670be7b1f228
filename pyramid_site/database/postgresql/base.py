"""A thread that has just waited in vain does not wait again.

Django reconnects on leaving a broken transaction, and again to draw an error page.
"""

import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from pyramid_site.database.postgresql.pooling import Connection

REST_SECONDS = 0.2


class DatabaseWrapper(base.DatabaseWrapper):
    _rest_until = 0.0

    def note_timeout(self) -> None:
        self._rest_until = time.monotonic() + REST_SECONDS

    def get_new_connection(self, conn_params: Any) -> Any:
        if time.monotonic() < self._rest_until:
            raise psycopg.OperationalError("PostgreSQL has just failed to answer in time.")
        try:
            connection = super().get_new_connection(conn_params)
        except PoolTimeout:
            self.note_timeout()
            raise
        # Django does without the pool to create a database.
        if isinstance(connection, Connection):
            connection.limit_idle_transactions()
        return connection

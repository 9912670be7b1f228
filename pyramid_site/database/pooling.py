"""Lets the pool of PostgreSQL connections get over a restart at once."""

from typing import Any

import psycopg
from django import db


class Connection(psycopg.Connection[Any]):
    """Only the pool's health check calls ``execute``; Django itself goes through cursors.

    The pool waits longer after each dead connection that it finds, so a full one would refuse
    work for twenty seconds. One being dead is reason enough to look at all the others now.
    """

    def execute(self, *args: Any, **kwargs: Any) -> psycopg.Cursor[Any]:
        try:
            return super().execute(*args, **kwargs)
        except psycopg.OperationalError:
            database: Any = db.connection
            database.pool.check()
            raise

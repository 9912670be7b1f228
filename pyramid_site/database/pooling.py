"""Lets the pool of PostgreSQL connections recover from a restart at once."""

from typing import Any

import psycopg
from django import db


class Connection(psycopg.Connection[Any]):
    """Only the pool's health check calls ``execute``; Django itself goes through cursors.

    The pool backs off after each dead connection that it finds, so a full one would refuse work
    for twenty seconds. So the first dead connection triggers a check of all the others.
    """

    def execute(self, *args: Any, **kwargs: Any) -> psycopg.Cursor[Any]:
        try:
            return super().execute(*args, **kwargs)
        except psycopg.OperationalError:
            database: Any = db.connection
            database.pool.check()
            raise

"""Plain SQL, for the few statements whose compiling by the ORM would cost more than a move."""

from datetime import UTC, datetime
from typing import Any

from django.db import connection

# SQLite needs no row locks, having one writer, and before 3.44 has its own name for string_agg.
_FOR_SQLITE = {"FOR NO KEY UPDATE": "", "SKIP LOCKED": "", "string_agg": "group_concat"}


def run(statement: str, *parameters: Any) -> list[Any]:
    """The rows of a statement that is written for PostgreSQL."""
    if connection.vendor == "sqlite":
        for words, instead in _FOR_SQLITE.items():
            statement = statement.replace(words, instead)
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        rows = cursor.fetchall() if cursor.description else []
    return [[_in_utc(value) for value in row] for row in rows]


def _in_utc(value: object) -> object:
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) and not value.tzinfo else value

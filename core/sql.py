"""Plain SQL, for the few statements whose compiling by the ORM would cost more than a move."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)

# SQLite needs no row locks, having one writer, and before 3.44 has its own name for string_agg.
_FOR_SQLITE = {"FOR NO KEY UPDATE": "", "SKIP LOCKED": "", "string_agg": "group_concat"}


def run(statement: str, *parameters: Any) -> list[Any]:
    """The rows of a statement that is written for PostgreSQL."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "sqlite":
        for words, instead in _FOR_SQLITE.items():
            statement = statement.replace(words, instead)
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        rows = cursor.fetchall() if cursor.description else []
    return [[_in_utc(value) for value in row] for row in rows]


def _in_utc(value: object) -> object:
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) and not value.tzinfo else value


def select(model: type[M], **among: Collection[object]) -> list[M]:
    """The rows that have one of the values given for each column."""
    columns = [field.column for field in model._meta.concrete_fields]
    where = " AND ".join(f'"{name}" IN {marks(values)}' for name, values in among.items())
    statement = f"SELECT {_quoted(columns)} FROM {model._meta.db_table} WHERE {where}"
    return [model(*row) for row in run(statement, *chain(*among.values()))]


def insert(rows: Sequence[Model], replacing: Collection[str] = ()) -> None:
    """Add rows of one model and give them their ids, or replace those with the same such key."""
    if not rows:
        return
    meta = rows[0]._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = [field.column for field in fields]
    lists = ",".join([marks(fields)] * len(rows))
    statement = f"INSERT INTO {meta.db_table} ({_quoted(columns)}) VALUES {lists}"
    if replacing:
        changes = ",".join(f'"{column}" = excluded."{column}"' for column in columns)
        statement += f" ON CONFLICT ({_quoted(replacing)}) DO UPDATE SET {changes}"
    db = connections[DEFAULT_DB_ALIAS]
    values = [f.get_db_prep_save(f.pre_save(row, True), db) for row in rows for f in fields]
    ids = run(statement + (" RETURNING id" if meta.auto_field else ""), *values)
    for row, (pk,) in zip(rows, sorted(ids), strict=False):
        row.pk = pk


def update(model: type[Model], pk: int | None, changes: Mapping[str, object]) -> None:
    db, meta = connections[DEFAULT_DB_ALIAS], model._meta
    if fields := [field for field in meta.concrete_fields if field.attname in changes]:
        columns = ",".join(f'"{field.column}" = %s' for field in fields)
        values = [field.get_db_prep_save(changes[field.attname], db) for field in fields]
        run(f"UPDATE {meta.db_table} SET {columns} WHERE {meta.pk.column} = %s", *values, pk)


def lock_name(name: str) -> None:
    """For what has no row to lock, until the transaction ends. SQLite has one writer anyway."""
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        run("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", name)


def time(moment: datetime) -> object:
    """A time as a statement's parameter."""
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(moment)


def marks(values: Collection[object]) -> str:
    return f"({','.join(['%s'] * len(values))})"


def _quoted(columns: Iterable[object]) -> str:
    return ",".join(f'"{column}"' for column in columns)

"""Backing up and restoring a PostgreSQL database, with its own client programs.

Django's pool is left alone, since a database that has connections cannot be renamed.
"""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
from django.db import connection
from django.utils import timezone
from psycopg.conninfo import make_conninfo
from psycopg.sql import SQL, Identifier

from core.data_files import DUMP_FILE

FILE = DUMP_FILE
FAULTS = (psycopg.Error, subprocess.TimeoutExpired)
MAX_DUMP_SECONDS = 3000
# A database cannot be renamed from inside itself.
_MAINTENANCE = "postgres"
_OTHER_CLIENTS = """SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND backend_type = 'client backend' AND pid != pg_backend_pid()"""


def size() -> int:
    """Of the tables, since a dump leaves out what is in the indexes."""
    ((tables,),) = _rows("SELECT coalesce(sum(pg_table_size(relid)), 0) FROM pg_stat_user_tables")
    return int(tables)


def has_tables() -> bool:
    return bool(_rows("SELECT 1 FROM pg_stat_user_tables"))


def copy_to(file: Path) -> None:
    dump = ("--format=custom", f"--file={file}", _address(_live()))
    _run("pg_dump", *dump, timeout=MAX_DUMP_SECONDS)


def check(file: Path) -> None:
    """Reading a dump through holds each table to its checksum."""
    _run("pg_restore", f"--file={os.devnull}", str(file), timeout=MAX_DUMP_SECONDS)


def is_in_use() -> bool:
    return bool(_rows(_OTHER_CLIENTS))


@contextmanager
def restored_beside(file: Path) -> Iterator[set[tuple[str, str]]]:
    """Restores and checks a backup in a place of its own, and gives its migrations."""
    beside = f"{_live()}_restoring"
    _administer("DROP DATABASE IF EXISTS {}", beside)
    _administer("CREATE DATABASE {} TEMPLATE template0 ENCODING 'UTF8'", beside)
    try:
        options = ("--single-transaction", "--no-owner", "--no-privileges")
        _run("pg_restore", *options, f"--dbname={_address(beside)}", str(file.absolute()))
        yield set(_rows("SELECT app, name FROM django_migrations", beside))
    finally:
        _administer("DROP DATABASE IF EXISTS {}", beside)


def swap(*, old_is_saved: bool) -> str:
    """Puts what was restored in the database's place. Gives the old one's, unless it is saved."""
    live, old = _live(), f"{_live()}_{timezone.now():%Y%m%d_%H%M%S}"
    # Statements that are sent together are one transaction.
    both = "ALTER DATABASE {0} RENAME TO {1}; ALTER DATABASE {2} RENAME TO {0}"
    _administer(both, live, old, f"{live}_restoring")
    if old_is_saved:
        # The restore has happened, whatever becomes of this.
        with suppress(psycopg.Error):
            _administer("DROP DATABASE {}", old)
    return f"the database {old}"


def _live() -> str:
    return str(connection.settings_dict["NAME"])


def _address(database: str) -> str:
    config = connection.settings_dict
    where = {name.lower(): config[name] for name in ("USER", "HOST", "PORT") if config[name]}
    known = {each.keyword.decode() for each in psycopg.pq.Conninfo.get_defaults()}
    options = {key: value for key, value in config["OPTIONS"].items() if key in known}
    return make_conninfo(dbname=database, **where | options)


def _connect(database: str) -> psycopg.Connection[Any]:
    password = connection.settings_dict["PASSWORD"] or None
    return psycopg.connect(_address(database), password=password, autocommit=True)


def _rows(query: str, database: str | None = None) -> list[Any]:
    with _connect(database or _live()) as opened:
        return opened.execute(query).fetchall()


def _administer(statement: str, *databases: str) -> None:
    with _connect(_MAINTENANCE) as server:
        server.execute(SQL(statement).format(*map(Identifier, databases)))


def _run(program: str, *arguments: str, timeout: float | None = None) -> None:
    if not shutil.which(program):
        raise OSError(f"{program} is missing: install PostgreSQL's client, of the server's version")
    # Other users of the machine can read a command's arguments.
    password = connection.settings_dict["PASSWORD"]
    done = subprocess.run(
        [program, "--no-password", *arguments],
        env=os.environ | ({"PGPASSWORD": password} if password else {}),
        capture_output=True,
        text=True,
        errors="replace",
        timeout=timeout,
    )
    if done.returncode:
        raise OSError(done.stderr or f"{program} ended with status {done.returncode}")

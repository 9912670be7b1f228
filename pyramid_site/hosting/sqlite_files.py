"""Backing up and restoring a SQLite database."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection
from django.utils import timezone

from core.data_files import SQLITE_FILE

FILE = SQLITE_FILE
FAULTS = (sqlite3.Error,)


def size() -> int:
    return sum(part.stat().st_size for part in _parts(_live()))


def has_tables() -> bool:
    # Connecting would create the file.
    return _live().is_file() and bool(connection.introspection.table_names())


def copy_to(file: Path) -> None:
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(file)])


def check(file: Path) -> None:
    with closing(sqlite3.connect(file)) as copy:
        (answer,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    if answer != "ok":
        raise sqlite3.DatabaseError(answer)


def is_in_use() -> bool:
    """SQLite leaves WAL mode only for its last connection."""
    if not _live().is_file():
        return False
    try:
        with closing(sqlite3.connect(_live(), timeout=0)) as live:
            live.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as fault:
        return fault.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


@contextmanager
def restored_beside(file: Path) -> Iterator[set[tuple[str, str]]]:
    """Restores and checks a backup in a place of its own, and gives its migrations."""
    try:
        _remove_log(_beside())
        for part in _parts(file):
            target = Path(f"{_beside()}{part.name.removeprefix(file.name)}")
            target.touch(mode=0o600)
            with shutil.copyfile(part, target).open("r+b") as written:
                os.fsync(written)
        check(_beside())
        with closing(sqlite3.connect(_beside())) as copy:
            migrations = set(copy.execute("SELECT app, name FROM django_migrations"))
        yield migrations
    finally:
        _beside().unlink(missing_ok=True)
        _remove_log(_beside())


def swap(*, old_is_saved: bool) -> str:
    """Puts what was restored in the database's place. Gives the old one's, unless it is saved."""
    connection.close()
    old = Path(f"{_live()}.{timezone.now():%Y%m%d-%H%M%S}")
    if not old_is_saved:
        for part in _parts(_live()):
            part.rename(f"{old}{part.name.removeprefix(_live().name)}")
    _remove_log(_live())
    _beside().replace(_live())
    return str(old)


def _live() -> Path:
    return Path(connection.settings_dict["NAME"])


def _beside() -> Path:
    return Path(f"{_live()}.restoring")


def _remove_log(file: Path) -> None:
    """SQLite would replay it into whatever database next has that name."""
    for suffix in ("-wal", "-shm"):
        Path(f"{file}{suffix}").unlink(missing_ok=True)


def _parts(file: Path) -> list[Path]:
    """After a crash, the newest moves are still in the write-ahead log."""
    return [part for part in (file, Path(f"{file}-wal")) if part.is_file()]

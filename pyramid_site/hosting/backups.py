"""Copies of the site: on request, each night, and before a migration or a restore."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from django.conf import settings
from django.db import Error, connection
from django.utils import timezone
from filelock import FileLock

from core.data_files import KEY_FILE

# Clear of the rush for the new daily at midnight.
NIGHT_BEGINS = timedelta(hours=3)
# Of those made before upgrades, and of those made before restores.
COPIES_KEPT = 5
SPARE_BYTES = 100_000_000
_DATE, _UNFINISHED = "[0-9]" * 4 + "-[0-9][0-9]" * 2, ".unfinished-"
_NIGHTLY = f"pyramid-{_DATE}"


class BackupError(Exception):
    """Its message is the cause, in one line."""


def engine() -> Any:
    """Imported late, so that a SQLite site never loads PostgreSQL's driver."""
    is_file = connection.vendor == "sqlite"
    return import_module(
        "pyramid_site.hosting.sqlite_files" if is_file else "pyramid_site.hosting.postgresql_dumps"
    )


@contextmanager
def explaining_faults() -> Iterator[None]:
    faults: tuple[type[Exception], ...] = (Error, OSError, *engine().FAULTS)
    try:
        yield
    except faults as fault:
        raise BackupError(" ".join(str(fault).split()).rstrip(".")) from fault


@explaining_faults()
def back_up(folder: Path, scratch_prefix: str = ".backup-") -> None:
    # Otherwise a wrong setting would give a fine backup of nothing.
    if not engine().has_tables():
        raise BackupError(f"there is no site at {connection.settings_dict['NAME']}")
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    require_room(folder.parent, engine().size())
    # Named only once it is whole and checked, so that a backup cut short cannot pass for one.
    with TemporaryDirectory(prefix=scratch_prefix, dir=folder.parent) as scratch:
        copy = Path(scratch).absolute() / "site"
        copy.mkdir(mode=0o700)
        (copy / engine().FILE).touch(mode=0o600)
        engine().copy_to(copy / engine().FILE)
        engine().check(copy / engine().FILE)
        write_key(copy, settings.SECRET_KEY)
        copy.rename(folder)


def write_key(folder: Path, key: str) -> None:
    (new := folder / f"{KEY_FILE}.new").touch(mode=0o600)
    with new.open("w") as file:
        print(key, end="", file=file, flush=True)
        os.fsync(file)
    new.replace(folder / KEY_FILE)


def require_room(folder: Path, size: int) -> None:
    """For a copy, and as much again for the site to grow or migrate in."""
    free, needed = shutil.disk_usage(folder).free, 2 * size + SPARE_BYTES
    if free < needed:
        raise BackupError(f"{folder} has {free / 1e6:.0f} MB free, and needs {needed / 1e6:.0f}")


def folder_for(night: date) -> Path:
    return Path(settings.BACKUP_DIR, f"pyramid-{night}")


def tonight() -> date:
    return (timezone.now() - NIGHT_BEGINS).date()


def nightly() -> list[Path]:
    return _ours(_NIGHTLY)


def back_up_tonight() -> None:
    """Does nothing if tonight's is there."""
    with _own_folder():
        if not (folder := folder_for(tonight())).exists():
            _add(folder, _NIGHTLY, settings.BACKUPS_KEPT)


def back_up_before(change: Literal["upgrade", "restore"]) -> Path:
    with _own_folder() as parent:
        moment = timezone.now()
        while (folder := parent / f"before-{change}-{moment:%Y-%m-%d-%H%M%S}").exists():
            moment += timedelta(seconds=1)
        _add(folder, f"before-{change}-{_DATE}-{'[0-9]' * 6}", COPIES_KEPT)
        return folder


@contextmanager
def _own_folder() -> Iterator[Path]:
    parent: Path = settings.BACKUP_DIR
    with explaining_faults():
        parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(parent / ".lock", mode=0o600):
            for left_by_a_crash in parent.glob(f"{_UNFINISHED}*"):
                shutil.rmtree(left_by_a_crash)
            yield parent


def _add(folder: Path, pattern: str, kept: int) -> None:
    """An old one goes only after a new one is whole."""
    back_up(folder, _UNFINISHED)
    for old in [each for each in _ours(pattern) if each <= folder][:-kept]:
        shutil.rmtree(old)


def _ours(pattern: str) -> list[Path]:
    """Oldest first. One that has been served where it lies has subfolders, and is a site."""
    return sorted(
        each
        for each in settings.BACKUP_DIR.glob(pattern)
        if (each / KEY_FILE).is_file() and not any(map(Path.is_dir, each.iterdir()))
    )

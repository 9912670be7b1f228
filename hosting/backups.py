"""Copies of the site: one on request, and one a night with the oldest removed."""

import os
import shutil
import subprocess
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection
from django.utils import timezone

from core.data_files import DUMP_FILE, KEY_FILE, SQLITE_FILE

# Clear of the rush for the new daily at midnight.
NIGHT_BEGINS = timedelta(hours=3)
MAX_DUMP_SECONDS = 3000
_NIGHTLY, _UNFINISHED = "pyramid-" + "[0-9]" * 4 + "-[0-9][0-9]" * 2, ".unfinished-"


def back_up(folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Named only once it is whole, so that a backup cut short cannot pass for one.
    with TemporaryDirectory(prefix=_UNFINISHED, dir=folder.parent) as scratch:
        copy = Path(scratch).absolute() / "site"
        copy.mkdir(mode=0o700)
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(copy / SQLITE_FILE)])
        else:
            _dump(copy / DUMP_FILE)
        (copy / KEY_FILE).touch(mode=0o600)
        (copy / KEY_FILE).write_text(settings.SECRET_KEY)
        copy.rename(folder)


def folder_for(night: date, parent: Path) -> Path:
    return parent / f"pyramid-{night}"


def tonight() -> date:
    return (timezone.now() - NIGHT_BEGINS).date()


def nightly(parent: Path) -> list[Path]:
    """Oldest first. Nothing else in the folder is ours to remove."""
    return sorted(each for each in parent.glob(_NIGHTLY) if (each / KEY_FILE).is_file())


def back_up_tonight(parent: Path, kept: int) -> None:
    """Does nothing if tonight's is there. An old one goes only after a new one is whole."""
    if (folder := folder_for(tonight(), parent)).exists():
        return
    for scratch in parent.glob(f"{_UNFINISHED}*"):
        if time.time() - scratch.stat().st_mtime > timedelta(days=1).total_seconds():
            shutil.rmtree(scratch)
    back_up(folder)
    for old in [each for each in nightly(parent) if each <= folder][:-kept]:
        shutil.rmtree(old)


def _dump(file: Path) -> None:
    from psycopg.conninfo import make_conninfo

    config = connection.settings_dict
    names = {"dbname": "NAME", "user": "USER", "host": "HOST", "port": "PORT"}
    where = {key: config[name] for key, name in names.items() if config[name]}
    tls = {key: value for key, value in config["OPTIONS"].items() if key.startswith("ssl")}
    command = ["pg_dump", "--no-password", "--format=custom", f"--file={file}"]
    done = subprocess.run(
        [*command, make_conninfo(**where, **tls)],
        # Other users of the machine can read a command's arguments.
        env=os.environ | {"PGPASSWORD": config["PASSWORD"]},
        capture_output=True,
        text=True,
        timeout=MAX_DUMP_SECONDS,
    )
    if done.returncode:
        raise OSError(" ".join(done.stderr.split()))

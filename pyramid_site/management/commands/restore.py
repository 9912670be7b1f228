import os
import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error
from filelock import FileLock

from core.data_files import KEY_FILE
from pyramid_site.database import schema
from pyramid_site.hosting import backups


class Command(BaseCommand):
    help = "Check a backup, and put it in place of a stopped site. What it replaces is kept."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path, help="A backup's folder, or the database in it.")

    def handle(self, *, backup: Path, **_: Any) -> None:
        try:
            with backups.explaining_faults(), FileLock(settings.DATA_DIR / "migrate.lock"):
                file = backup / backups.engine().FILE if backup.is_dir() else backup
                key_file = file.with_name(KEY_FILE)
                key = key_file.read_text().strip() if key_file.exists() else settings.SECRET_KEY
                if not (key and key.isprintable()):
                    raise backups.BackupError(f"{key_file} is damaged")
                replaced = _restore(file)
        except (backups.BackupError, UnicodeError) as fault:
            raise CommandError(f"Nothing was restored: {fault}.") from None
        self.stdout.write(f"Restored {backup}.")
        if replaced:
            self.stdout.write(f"What it replaced is kept in {replaced}.")
        if key == settings.SECRET_KEY:
            return
        if os.environ.get("SECRET_KEY"):
            self.stderr.write(
                f"Set SECRET_KEY to the text in {key_file} before serving. With another key, "
                "every player is logged out and guests lose their games."
            )
        else:
            shutil.copy(settings.DATA_DIR / KEY_FILE, settings.DATA_DIR / f"{KEY_FILE}.replaced")
            backups.write_key(settings.DATA_DIR, key)


def _restore(file: Path) -> str:
    """Gives the place of the site that was there, if there was one."""
    engine = backups.engine()
    if not file.is_file():
        raise backups.BackupError(f"there is no file {file}")
    backups.require_room(settings.DATA_DIR, file.stat().st_size)
    with engine.restored_beside(file) as migrations:
        if schema.state_after(migrations) == "newer":
            raise backups.BackupError("a later version made that backup. Install it first")
        if engine.is_in_use():
            raise backups.BackupError("the database is in use. Stop the site first")
        try:
            copy = str(backups.back_up_before("restore")) if engine.has_tables() else ""
        except (backups.BackupError, Error):
            # Damage is the usual reason to restore, so it must not stand in the way.
            return str(engine.swap(old_is_saved=False))
        engine.swap(old_is_saved=True)
    return copy

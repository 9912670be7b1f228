import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error, connection

from hosting.backups import back_up


class Command(BaseCommand):
    help = "Copy a SQLite site, even a running one, to a new folder that can be served as it is."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="It must not exist yet.")

    def handle(self, *args: Any, **options: Any) -> None:
        folder: Path = options["folder"]
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL. Back it up with pg_dump.")
        # Otherwise a wrong PYRAMID_DATA_DIR would give a fine backup of nothing.
        if not Path(source := connection.settings_dict["NAME"]).is_file():
            raise CommandError(f"There is no site at {source}.")
        if os.path.lexists(folder):
            raise CommandError(f"{folder} exists already. Name a new folder.")
        try:
            back_up(folder)
        except (Error, OSError) as fault:
            raise CommandError(f"The backup failed: {fault}") from None
        self.stdout.write(f"Backed up to {folder}.")

import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from pyramid_site.hosting import backups


class Command(BaseCommand):
    help = "Copy the database and the secret key to a new folder, even while the site runs."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="It must not exist yet.")

    def handle(self, *, folder: Path, **_: Any) -> None:
        if os.path.lexists(folder):
            raise CommandError(f"{folder} exists already. Name a new folder.")
        try:
            backups.back_up(folder)
        except backups.BackupError as fault:
            raise CommandError(f"The backup failed: {fault}.") from None
        self.stdout.write(f"Backed up to {folder}.")

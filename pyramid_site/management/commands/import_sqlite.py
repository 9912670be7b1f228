from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error

from pyramid_site.database.sqlite_import import CannotImport, import_site
from pyramid_site.environment import KEY_FILE, SQLITE_FILE


class Command(BaseCommand):
    help = "Copy a SQLite site into the empty PostgreSQL database that DATABASE_URL names."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, help="A backup, a data folder or a SQLite file.")

    def handle(self, *args: Any, **options: Any) -> None:
        source: Path = options["source"]
        try:
            path = source / SQLITE_FILE if source.is_dir() else source
            rows = import_site(path)
            key = path.with_name(KEY_FILE)
            same_key = not key.exists() or key.read_text().strip() == settings.SECRET_KEY
        except CannotImport as fault:
            raise CommandError(fault) from None
        except (Error, OSError) as fault:
            cause = str(fault).partition("\n")[0]
            raise CommandError(f"The site could not be copied: {cause}") from None
        self.stdout.write(f"Copied {rows} rows from {path}.")
        if not same_key:
            self.stderr.write(
                f"Set SECRET_KEY to the text in {key} before serving. With another key, "
                "every player is logged out and guests lose their games."
            )

from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.models.signals import pre_migrate
from filelock import FileLock

from pyramid_site.database import leases, schema
from pyramid_site.hosting import backups

# A file in the copy, for as long as the upgrade that it was made for has not succeeded.
UNFINISHED = "upgrade-unfinished"


class Command(migrate.Command):
    help = "Back up a site that has stopped, and then bring its database up to this version."
    stealth_options = ("say",)

    def handle(self, *args: Any, **options: Any) -> None:
        self._say: Callable[[str], None] = options.get("say", self.stdout.write)
        self._copy: Path | None = None
        # Django sends it once it has a plan, and not for --plan or --check.
        pre_migrate.connect(self._prepare, sender := apps.get_app_config("hosting"))
        try:
            with FileLock(settings.DATA_DIR / "migrate.lock"):
                super().handle(*args, **options)
        except Exception as fault:
            if self._copy is None:
                raise
            cause = str(fault).partition("\n")[0]
            raise CommandError(
                f"The migration failed ({type(fault).__name__}: {cause}). "
                f"To go back, run `pyramid restore {self._copy}`."
            ) from fault
        finally:
            pre_migrate.disconnect(self._prepare, sender)
        if self._copy:
            (self._copy / UNFINISHED).unlink(missing_ok=True)

    def _prepare(self, plan: list[Any], **_: Any) -> None:
        if schema.state(connection) == "newer":
            raise CommandError(schema.newer_refusal())
        if not plan or not connection.introspection.table_names():
            return
        if leases.is_being_served():
            raise CommandError(
                "Nothing was migrated, because the site is still running on this database. "
                "Stop its web processes, worker and beat, then try again."
            )
        try:
            self._copy = _copy_for_this_upgrade()
        except backups.BackupError as fault:
            raise CommandError(
                f"Nothing was migrated, because the database could not be copied first: {fault}. "
                "Mend that, or set PYRAMID_BACKUP_DIR to a folder with room, then try again."
            ) from None
        self._say(f"The database from before this upgrade is copied to {self._copy}.")


@backups.explaining_faults()
def _copy_for_this_upgrade() -> Path:
    """A retry keeps the first attempt's, or half-migrated copies would push out the good one.

    Once the site has been served again, that copy is out of date.
    """
    last_served = f"{connection.settings_dict['NAME']} {leases.last_renewal()}"
    for mark in settings.BACKUP_DIR.glob(f"before-upgrade-*/{UNFINISHED}"):
        if mark.read_text() == last_served:
            return Path(mark.parent)
    copy = backups.back_up_before("upgrade")
    (copy / UNFINISHED).touch(mode=0o600)
    (copy / UNFINISHED).write_text(last_served)
    return copy

from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error

from accounts.models import User
from leaderboard import checking


class Command(BaseCommand):
    help = "Make statistics, streaks and boards afresh from the results, wherever they differ."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        checked = mended = 0
        try:
            for batch in checking.batches(User.objects.all()):
                checked += len(batch)
                mended += checking.mend(batch)
        except Error as fault:
            cause = str(fault).partition("\n")[0]
            raise CommandError(f"The database is not usable: {cause}") from None
        self.stdout.write(f"Checked the summaries of {checked} players, and rebuilt {mended}.")

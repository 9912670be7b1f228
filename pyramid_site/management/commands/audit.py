from collections.abc import Iterable
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error

from games import audit
from leaderboard import checking
from pyramid_site.workflows import follow_ups
from pyramid_site.workflows.audit import other_findings


class Command(BaseCommand):
    help = "Replay every game, and list each game, race and summary that does not agree with it."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            games, bad_games = self._report(audit.audit_games())
            races, bad_races = self._report(audit.audit_races())
            players, bad_players = self._report(checking.audit_summaries(follow_ups.is_owed))
            bad_others = self._report(other_findings())[1]
        except Error as fault:
            cause = str(fault).partition("\n")[0]
            raise CommandError(f"The database is not usable: {cause}") from None
        faults = []
        if bad_games or bad_races:
            faults += [
                f"{bad_games} of {games} games and {bad_races} of {races} races are at fault."
            ]
        if bad_players:
            faults += [
                f"The summaries of {bad_players} of {players} players differ from their results.",
                "`pyramid rebuild_summaries` mends those.",
            ]
        if bad_others:
            faults += [f"{bad_others} other records are at fault."]
        if faults:
            raise CommandError(" ".join(faults))
        self.stdout.write(f"Checked {games} games and {races} races: all agree with their moves.")

    def _report(self, findings: Iterable[audit.Finding]) -> tuple[int, int]:
        checked = at_fault = 0
        for subject, faults in findings:
            checked += 1
            if faults:
                at_fault += 1
                self.stdout.write(f"{subject}: {'; '.join(faults)}")
        return checked, at_fault

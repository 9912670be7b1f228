import logging
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.core.validators import validate_email

from pyramid_site.database import timeouts
from pyramid_site.hosting.doctor import address, machine, services
from pyramid_site.hosting.doctor.finding import Finding


class Command(BaseCommand):
    help = "Check the address, proxy, database, Redis, mail, disk, backups and clock."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--mail-to", metavar="ADDRESS", help="Also send a test message.")

    def handle(self, *, mail_to: str | None, **_: Any) -> None:
        try:
            if mail_to is not None:
                validate_email(mail_to := mail_to.strip())
        except ValidationError:
            raise CommandError("--mail-to takes an email address.", returncode=2) from None
        timeouts.limit_statements(settings.WORKER_STATEMENT_SECONDS)
        # The pool logs each failure to connect, which the database's line tells once.
        logging.getLogger("psycopg.pool").setLevel(logging.CRITICAL)
        faults = []
        for name, finding in _findings(mail_to):
            self.stdout.write(f"{finding.state:6}{name:9}{finding.text}")
            self.stdout.flush()
            faults += [name] * (finding.state == "FAULT")
        if faults:
            raise CommandError(f"To mend: {', '.join(faults)}.")


def _findings(mail_to: str | None) -> Iterator[tuple[str, Finding]]:
    yield from zip(("address", "proxy"), address.address_and_proxy(), strict=True)
    yield "database", (database := services.database())
    yield "redis", services.redis()
    yield "mail", services.mail(mail_to)
    yield "disk", machine.disk()
    yield "backups", machine.nightly_backups()
    yield "clock", machine.clock(has_database=database.state == "ok")

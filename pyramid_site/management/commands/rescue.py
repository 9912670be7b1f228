from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from accounts.models import User
from accounts.resetting import reset_path
from accounts.second_factor import factors
from moderation.history import log


class Command(BaseCommand):
    help = "Remove an account's second factors, and print a link that resets its password."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="The account's name, in any case.")

    def handle(self, *, name: str, **_: Any) -> None:
        account = User.objects.named(name)
        if account is None or not account.has_profile:
            raise CommandError(f"No account is named {name}.")
        with transaction.atomic():
            if had_one := factors.remove_all(account):
                log(account, "Removed the second factor", "pyramid rescue was run", account)
        self.stdout.write(
            f"{account.username} {'no longer has a' if had_one else 'has no'} second factor.\n"
            "If the password is lost too, or known to someone else, reset it at this address:\n"
            f"{settings.SITE_URL or 'http://127.0.0.1:8000'}{reset_path(account)}"
        )

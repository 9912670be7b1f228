from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from games.engine import commitment, shuffle
from games.management.standalone import StandaloneCommand, add_rules_option


class Command(StandaloneCommand):
    help = "Print the deck that a seed deals, and check the seed against its commitment."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("seed", metavar="SEED", help="64 hex digits, shown after the game")
        parser.add_argument("--commitment", metavar="C", help="the hash shown before the game")
        add_rules_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        seed, claimed = options["seed"].strip().lower(), options["commitment"]
        try:
            actual = commitment(seed)
        except ValueError as fault:
            raise CommandError(str(fault)) from None
        if claimed is not None:
            _check(claimed.strip().lower(), actual)
            self.stderr.write("The commitment matches this seed.", style_func=str)
        self.say(" ".join(map(str, shuffle(seed, options["rules"].packs))))


def _check(claimed: str, actual: str) -> None:
    if len(claimed) != len(actual):
        raise CommandError(
            f"All {len(actual)} digits of the commitment are needed, and this has {len(claimed)}. "
            "The table shows only the first 8; its menu has them all."
        )
    if claimed != actual:
        raise CommandError(f"The commitment does not match: this seed's is {actual}.")

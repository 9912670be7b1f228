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
        if claimed is not None and claimed.strip().lower() != actual:
            raise CommandError(f"The commitment does not match: this seed's is {actual}.")
        self.say(" ".join(map(str, shuffle(seed, options["rules"].packs))))

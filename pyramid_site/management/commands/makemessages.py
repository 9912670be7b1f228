from typing import Any

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages

NOT_FOR_PLAYERS = ["benchmarks", "build", "eslint.config.js", "node_modules", "tests"]


class Command(makemessages.Command):
    """Django's, set so that a catalogue changes only when its messages do."""

    # A sentence that has changed is translated again, and not guessed from one like it.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        usual: dict[str, Any] = {"add_location": "file", "no_obsolete": True, "no_wrap": True}
        parser.set_defaults(ignore_patterns=list(NOT_FOR_PLAYERS), **usual)

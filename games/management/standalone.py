"""What the commands that need no database share: plain errors, options and a progress bar."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser, OutputWrapper

from games.engine import RULE_SETS, Rules

MAX_JOBS = 1024
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class StandaloneCommand(BaseCommand):
    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        def refuse(message: str) -> NoReturn:
            raise CommandError(message, returncode=2)

        parser = super().create_parser(prog_name, subcommand, **kwargs)
        # Argparse would print the usage too.
        parser.error = refuse  # type: ignore[method-assign]
        return parser

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            options = vars(self.create_parser(argv[0], argv[1]).parse_args(argv[2:]))
            self.execute(**options)
            sys.stdout.flush()
        except CommandError as fault:
            _exit(fault.returncode, str(fault))
        except KeyboardInterrupt:
            _exit(_INTERRUPTED, "Interrupted.")
        except BrokenPipeError:
            _exit(_PIPE_CLOSED)
        except OSError as fault:
            _exit(1, f"{fault.strerror or fault}.")

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()

    @contextmanager
    def progress_bar(
        self, unit: str, total: Callable[[], int | None], *, hidden: bool = False
    ) -> Iterator[Callable[[int], None]]:
        """Gives a function that advances a bar, which is drawn only on a terminal."""
        if hidden or not self.stderr.isatty():
            yield lambda steps: None
            return
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        # Rich keeps the bar below what is printed, but would also divert output meant for a file.
        shared = self.stdout.isatty()
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        console = Console(stderr=True, soft_wrap=True)
        with Progress(*columns, console=console, transient=True, redirect_stdout=shared) as bar:
            task = bar.add_task(unit, total=total())
            if shared:
                self.stdout = OutputWrapper(sys.stdout)
            yield lambda steps: bar.advance(task, steps)
        if shared:
            self.stdout = OutputWrapper(sys.stdout)


def add_rules_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=_rules,
        default="classic",
        metavar="R",
        help=f"{', '.join(RULE_SETS)}; house rules follow a comma (default: classic)",
    )


def add_jobs_option(parser: ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parser.add_argument(
        "--jobs",
        type=count_up_to(MAX_JOBS),
        default=cores or 1,
        metavar="N",
        help="cores to use (default: all)",
    )


def count_up_to(maximum: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if 1 <= int(text) <= maximum:
                return int(text)
        raise ArgumentTypeError(f"{text[:30]!r} is not a whole number from 1 to {maximum:,}.")

    return read


def _rules(text: str) -> Rules:
    try:
        return Rules.parse(text)
    except ValueError as fault:
        raise ArgumentTypeError(str(fault)) from None


def _exit(status: int, message: str = "") -> NoReturn:
    """Exit at once. A normal exit would wait for threads that are searching or compiling."""
    with suppress(OSError):
        sys.stdout.flush()
    if message:
        with suppress(OSError):
            print(" ".join(message.splitlines()), file=sys.stderr, flush=True)
    os._exit(status)

import json
import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from games.management.standalone import (
    StandaloneCommand,
    add_jobs_option,
    add_rules_option,
    count_up_to,
)
from games.solver import WinRate, win_rate
from games.solver.survey import MAX_DEALS, STRATEGIES


class Command(StandaloneCommand):
    help = "Play random deals, and report the share that are won."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_rules_option(parser)
        parser.add_argument(
            "--deals",
            type=count_up_to(MAX_DEALS),
            default=10_000,
            metavar="N",
            help="how many to play (default: 10000)",
        )
        parser.add_argument(
            "--strategy",
            choices=STRATEGIES,
            default="perfect",
            metavar="S",
            help=f"{', '.join(STRATEGIES)} (default: perfect)",
        )
        parser.add_argument(
            "--seed", type=int, metavar="N", help="repeats a run's deals (default: random)"
        )
        add_jobs_option(parser)
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        rules, deals, strategy = options["rules"], options["deals"], options["strategy"]
        seed = secrets.randbits(32) if options["seed"] is None else options["seed"]
        jobs = options["jobs"]
        with self.progress_bar("Deals", lambda: deals) as advance:
            try:
                found = win_rate(
                    rules, deals, strategy=strategy, seed=seed, jobs=jobs, progress=advance
                )
            except ValueError as fault:
                raise CommandError(str(fault), returncode=2) from None
        if options["json"]:
            shares = {"rate": found.rate, "low": found.low, "high": found.high}
            self.say(json.dumps(found._asdict() | shares | {"seed": seed}))
        else:
            counts = _describe(found, can_bury=rules.matching == "thirteens")
            self.say(f"Rules    {rules}\nStrategy {strategy}\nSeed     {seed}\n{counts}")


def _describe(found: WinRate, *, can_bury: bool) -> str:
    share = f".{2 if found.deals < 1_000_000 else 3}%"
    interval = f"95% interval {found.low:{share}} to {found.high:{share}}"
    buried = f"Buried   {found.buried:,} ({found.buried / found.deals:{share}} have a buried card)"
    return (
        f"Deals    {found.deals:,}\n"
        f"Won      {found.won:,} ({found.rate:{share}}, {interval})\n"
        f"Unknown  {found.unknown:,}"
    ) + (f"\n{buried}" if can_bury else "")

"""Runs the measurements on both set-ups, and prints a table for each."""

import argparse
import asyncio
import gc
import resource
from pathlib import Path

from rich.console import Console
from rich.table import Column, Table

from benchmarks import bots, sites
from benchmarks.load import classroom, neighbours
from benchmarks.load.trials import Rows, Trials
from tests.servers import ROOT

SET_UPS = {"sqlite": "SQLite", "services": "PostgreSQL + Redis"}
# In the order they run, on one site.
PARTS = (
    "reviews",
    "visit",
    "pages",
    "rush",
    "growth",
    "saturated",
    "idle",
    "neighbours",
    "paced",
    "bystander",
    "rooms",
    "event",
    "capacity",
)
LONGEST_PART_SECONDS = 1200


def parse_options() -> argparse.Namespace:
    shows_defaults = argparse.ArgumentDefaultsHelpFormatter
    parser = argparse.ArgumentParser("python -m benchmarks.load", formatter_class=shows_defaults)
    add = parser.add_argument
    add("--against", type=Path, metavar="PATH", help="another checkout, to measure beside this one")
    add(
        "--parts",
        nargs="+",
        choices=[*PARTS, "classroom"],
        default=["saturated", "paced", "bystander"],
    )
    add("--set-ups", nargs="+", choices=SET_UPS, default=list(SET_UPS))
    add("--neighbours", nargs="+", choices=neighbours.ALL, default=list(neighbours.ALL))
    add("--million", action="store_true", help="start from a million results, on SQLite")
    add("--saturated", type=int, default=50, help="races at full speed")
    add("--rounds", type=int, default=2, help="of the saturated races, and of the event")
    add("--entrants", type=int, default=200, help="in the event")
    add("--races", type=int, default=500, help="races at a move a second")
    add("--seconds", type=float, default=20, help="over which those are measured")
    add("--seats", type=int, default=40, help="in each of the rooms that hold as many players")
    add("--step", type=int, default=250, help="races added at a time, to find the capacity")
    add("--least", type=int, default=250, help="races at which that search begins")
    add("--most", type=int, default=1500, help="races at which that search ends")
    add("--rush", type=int, default=300, help="players who open the daily within 10 s")
    add("--idle", type=int, default=2000, help="idle sockets")
    add("--games", type=int, default=10_000, help="games over which memory may grow")
    add("--reviews", type=int, default=50, help="games to review, at least two")
    add("--pause", type=float, default=0, help="seconds that each of those lasts")
    options = parser.parse_args()
    if options.against and not (options.against / "manage.py").exists():
        parser.error(f"{options.against} is not a checkout of this project")
    return options


async def measure(site: sites.Site, echo: sites.Web, options: argparse.Namespace) -> Rows:
    rows: Rows = {}
    async with bots.client() as http:
        trials = Trials(site, echo, http, options)
        for part in sorted(set(options.parts).intersection(PARTS), key=PARTS.index):
            rows |= await asyncio.wait_for(getattr(trials, part)(), LONGEST_PART_SECONDS)
    return rows


def print_table(title: str, ours: Rows, theirs: Rows | None) -> None:
    headings = ["This"] if theirs is None else ["This", "Other", "Ratio"]
    table = Table(title, *(Column(heading, justify="right") for heading in headings))
    for label in ours | (theirs or {}):
        this, other = ours.get(label), (theirs or {}).get(label)
        values = [this, other, this / other if this is not None and other else None]
        shown = ("" if v is None else f"{v:,.0f}" if v >= 100 else f"{v:.3g}" for v in values)
        table.add_row(label, *list(shown)[: len(headings)])
    Console(width=120).print(table)


def main() -> None:
    options = parse_options()
    other = options.against and options.against.resolve()
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 65536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # The bots' own pauses would be counted as the server's.
    gc.set_threshold(1_000_000)

    def run(checkout: Path, set_up: str) -> Rows:
        gc.collect()
        rows: Rows = {}
        if "classroom" in options.parts:  # It needs a new installation to itself.
            with sites.Site(checkout, with_services=set_up == "services") as site:
                rows |= asyncio.run(classroom.measure(site))
        if set(options.parts).intersection(PARTS):
            with sites.Site(checkout, with_services=set_up == "services") as site:
                rows |= asyncio.run(measure(site, echo, options))
        return rows

    with sites.echo() as echo:
        for set_up in options.set_ups:
            print_table(SET_UPS[set_up], run(ROOT, set_up), other and run(other, set_up))


if __name__ == "__main__":
    main()

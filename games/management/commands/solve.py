import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from games.decks import Deck, DeckFileError, as_text, read_decks
from games.engine import Move, Position, Rules
from games.management.standalone import StandaloneCommand, add_jobs_option, add_rules_option
from games.solver import Solution, solve
from games.solver.parallel import map_in_order
from games.solver.solution import as_json

STANDARD_INPUT = "-"


class Command(StandaloneCommand):
    help = "Decide whether each deck can be won, and show how."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            default=STANDARD_INPUT,
            metavar="FILE",
            help="decks such as '8D AH QH ...', top row first (default: standard input)",
        )
        add_rules_option(parser)
        parser.add_argument("--shortest", action="store_true", help="find the fewest moves")
        add_jobs_option(parser)
        parser.add_argument("--json", action="store_true", help="print a line of JSON a deck")

    def handle(self, *args: Any, **options: Any) -> None:
        name, rules, shortest = options["file"], options["rules"], options["shortest"]

        def decide(deck: Deck) -> tuple[Deck, Solution]:
            return deck, solve(Position.deal(deck.cards, rules), shortest=shortest)

        # A bar would overwrite decks as they are typed.
        typed = name == STANDARD_INPUT and sys.stdin is not None and sys.stdin.isatty()
        with self.progress_bar("Decks", lambda: _count(name, rules), hidden=typed) as advance:
            answers = map_in_order(decide, _decks(name, rules), options["jobs"])
            for number, (deck, solution) in enumerate(answers, 1):
                if options["json"]:
                    self.say(json.dumps(as_json(solution)))
                else:
                    self.say(f"Deck {number}: {_verdict(solution, shortest)}")
                    if solution.moves:
                        self.say("\n".join(_steps(deck, solution.moves, rules)) + "\n\n")
                advance(1)


def _decks(name: str, rules: Rules) -> Iterator[Deck]:
    is_file = name != STANDARD_INPUT
    source = name if is_file else "standard input"
    try:
        with open(name if is_file else 0, "rb", closefd=is_file) as stream, as_text(stream) as text:
            yield from read_decks(text, rules)
    except OSError as fault:
        raise CommandError(f"Cannot read {source}: {fault.strerror}.") from None
    except DeckFileError as fault:
        raise CommandError(str(fault)) from None


def _count(name: str, rules: Rules) -> int | None:
    """How many decks there are, if that is quick to learn and the file can be read twice."""
    with suppress(OSError, CommandError):
        if (
            name != STANDARD_INPUT
            and Path(name).is_file()
            and Path(name).stat().st_size < 2_000_000
        ):
            return sum(1 for _ in _decks(name, rules))
    return None


def _verdict(solution: Solution, shortest_asked: bool) -> str:
    if solution.verdict == "unknown":
        return "unknown; the search ran out of budget"
    if solution.moves is None:
        return solution.verdict
    verdict = f"winnable in {len(solution.moves)} moves"
    if solution.shortest:
        return f"{verdict}, the fewest possible"
    return f"{verdict}; the search for fewer ran out of budget" if shortest_asked else verdict


def _steps(deck: Deck, moves: tuple[Move, ...], rules: Rules) -> Iterator[str]:
    number, verb = 1, "Remove" if rules.matching == "thirteens" else "Play"
    for move, run in groupby(moves):
        times = len(list(run))
        if move.positions:
            step = f"{verb} the " + " and the ".join(
                _name(deck, at, rules) for at in move.positions
            )
        else:
            step = move.kind.capitalize() + (f" {times} times" if times > 1 else "")
        yield f"{number:5}. {step}"
        number += times


def _name(deck: Deck, at: int, rules: Rules) -> str:
    """A card that was given no suit is known by its place."""
    name, slots = deck.cards[at].name, rules.layout.slots
    if deck.has_suits:
        return name
    if at >= len(slots):
        place = f"stock card {at - rules.first_draw + 1}"
    elif at >= rules.layout.pyramid_size:
        place = f"column {slots[at].x // 2 + 1}"
    else:
        row = slots[at].row
        place = f"row {row + 1}, card {sum(slot.row == row for slot in slots[: at + 1])}"
    return f"{name.partition(' of ')[0]} ({place})"

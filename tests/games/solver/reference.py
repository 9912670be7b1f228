"""Random decks whose verdicts and fewest moves were found by plain breadth-first search."""

import csv
from pathlib import Path
from typing import NamedTuple

from games.engine import Card, Position, Rules


class Known(NamedTuple):
    rules: str
    verdict: str
    fewest_moves: str
    deck: str

    @property
    def position(self):
        cards = [Card.parse(text) for text in self.deck.split()]
        return Position.deal(cards, Rules.parse(self.rules))


with (Path(__file__).parent / "reference.tsv").open() as table:
    KNOWN = [Known(**row) for row in csv.DictReader(table, delimiter="\t")]
CLASSIC = [known for known in KNOWN if known.rules == "classic"]
